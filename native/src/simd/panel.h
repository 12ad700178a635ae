#pragma once

#include <cstddef>
#include <cstdint>

namespace crestline {

// How an instruction set wants signed bytes laid out in 32-bit words, to multiply them.
struct Packing {
  size_t values_per_word;
  // Added to each value of a panel, for an instruction that takes one side unsigned.
  int32_t panel_bias;
};

// A panel holds this many vectors, turned on their side. Their bits fill one word of a Mask.
constexpr size_t kPanelColumns = 64;

// One number for each column of a panel.
template <typename T>
struct alignas(64) PanelLine {
  T columns[kPanelColumns];
};

// Vectors meet a panel this many at a time, so an array of them is padded to a multiple.
constexpr size_t kRowsAtOnce = 4;

// Consecutive packed vectors of `width` words. Their sums start at `offsets`, to undo the bias.
struct PackedBatch {
  const int32_t* words;
  size_t width;
  const int32_t* offsets;
  size_t count;
};

}  // namespace crestline
