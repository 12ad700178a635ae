#pragma once

#include <optional>

#include "kernels/job.h"
#include "kernels/neighbours.h"
#include "kernels/vectors.h"

namespace crestline {

// For each row, `count` slots with the vectors of the highest positive cosine, best first. They are
// those of `against` if there is one, and otherwise the other rows. The earlier of equals wins.
void NearestNeighbours(const Vectors& rows, const std::optional<Vectors>& against, size_t count,
                       Neighbours nearest, const Job& job);

// For each row in `only`, or for every row, the denser row with the highest positive cosine. Equal
// counts and equal cosines both go to the earlier row.
void NearestDenser(const Vectors& rows, Span<const uint32_t> counts,
                   const std::optional<Span<const uint32_t>>& only, Neighbours nearest,
                   const Job& job);

// cosines[i * against.count() + j] = the cosine of row i with vector j of `against`.
void Cosines(const Vectors& rows, const Vectors& against, Span<double> cosines, const Job& job);

}  // namespace crestline
