#pragma once

#include <algorithm>
#include <vector>

#include "kernels/job.h"

namespace crestline {

// Every tile meets one block of rows before any meets the next, so the block stays in the cache.
constexpr size_t kBlockRows = 1 << 17;
static_assert(kBlockRows <= ColumnCounts::kLimit && kBlockRows % kColumns == 0);

// One tile, from `column` on, against the rows [first, end).
struct Block {
  size_t column;
  size_t first;
  size_t end;
};

// Within one set a tile meets only the rows before it, so that each pair is seen once. Long blocks
// come first, so that the threads end together.
inline std::vector<Block> PlanBlocks(size_t columns, size_t rows, bool within) {
  std::vector<Block> plan;
  for (size_t first = 0; first < rows; first += kBlockRows) {
    for (size_t tile = CeilDivide(columns, kColumns); tile-- > 0;) {
      const size_t column = tile * kColumns;
      const size_t end = std::min({first + kBlockRows, rows, within ? column : rows});
      if (end >= first) plan.push_back({column, first, end});
    }
  }
  return plan;
}

}  // namespace crestline
