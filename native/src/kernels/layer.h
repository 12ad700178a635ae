#pragma once

#include <cstdint>

#include "kernels/job.h"
#include "kernels/span.h"

namespace crestline {

// One layer of a perceptron: sums = max(rows * weights + biases, floor). `weights` has a line for
// each input and then one of biases, and a line has a multiple of kUnitsAtOnce units.
void Layer(Span<const float> rows, uint32_t inputs, Span<const double> weights, double floor,
           Span<float> sums, const Job& job);

}  // namespace crestline
