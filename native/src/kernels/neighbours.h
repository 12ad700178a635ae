#pragma once

#include <cstdint>

#include "kernels/span.h"

namespace crestline {

// Rows and their cosines. An empty slot holds -1 and 0.
struct Neighbours {
  Span<int32_t> index;
  Span<double> similarity;
};

}  // namespace crestline
