#pragma once

#include <optional>

#include "kernels/job.h"
#include "kernels/neighbours.h"
#include "kernels/rows.h"

namespace crestline {

// For each row in `only`, or for every row, the denser row with the highest cosine; -1 and 0 if
// none shares a term. Equal counts and equal cosines both go to the earlier row.
void NearestDenser(const Rows& rows, Span<const uint32_t> counts,
                   const std::optional<Span<const uint32_t>>& only, Neighbours nearest,
                   const Job& job);

}  // namespace crestline
