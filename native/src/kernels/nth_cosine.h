#pragma once

#include <cstdint>

#include "kernels/job.h"
#include "kernels/rows.h"

namespace crestline {

constexpr uint32_t kCosineBins = 1000;

// The highest cosine, rounded to thousandths, that `count` pairs of rows reach. It is 1 thousandth
// if there are too few.
uint32_t NthCosine(const Rows& rows, uint32_t count, const Job& job);

}  // namespace crestline
