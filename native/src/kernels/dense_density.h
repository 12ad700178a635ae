#pragma once

#include <optional>

#include "kernels/job.h"
#include "kernels/vectors.h"

namespace crestline {

// counts[i] = the number of vectors whose cosine with row i exceeds `threshold`. They are those of
// `against` if there is one, and otherwise the other rows.
void Density(const Vectors& rows, const std::optional<Vectors>& against, double threshold,
             Span<uint32_t> counts, const Job& job);

}  // namespace crestline
