#include "kernels/layer.h"

#include <algorithm>

namespace crestline {

void Layer(Span<const float> rows, uint32_t inputs, Span<const double> weights, double floor,
           Span<float> sums, const Job& job) {
  Require(inputs > 0 && rows.size % inputs == 0, "whole rows");
  const size_t lines = size_t{inputs} + 1, units = weights.size / lines, count = rows.size / inputs;
  Require(units > 0 && units % kUnitsAtOnce == 0 && weights.size % lines == 0, "whole lines");
  Require(sums.size % units == 0 && sums.size / units == count, "a sum for each row and unit");
  constexpr size_t kRowsPerStep = 384;
  for (size_t row = 0; row < count; row += kRowsPerStep) {
    job.ThrowIfCancelled();
    job.simd.weigh(&rows[row * inputs], std::min(kRowsPerStep, count - row), inputs, weights.data,
                   units, floor, &sums[row * units]);
  }
}

}  // namespace crestline
