#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "kernels/job.h"
#include "kernels/span.h"

namespace crestline {

// Row i is values[i * dimensions .. (i + 1) * dimensions).
struct Vectors {
  // With more, a dot product might not fit 32 bits.
  static constexpr size_t kMaxDimensions = 1 << 15;

  Span<const int8_t> values;
  size_t dimensions;

  size_t count() const { return values.size / dimensions; }
  Span<const int8_t> operator[](size_t row) const {
    return {values.data + row * dimensions, dimensions};
  }
};

// Throws unless both are whole rows of one width.
void CheckVectors(const Vectors& a, const Vectors& b);

// Vectors as the instruction set streams them past a tile.
class PackedRows {
 public:
  PackedRows(const Vectors& vectors, const Job& job);

  size_t count() const { return squares_.size(); }
  double Square(size_t row) const { return squares_[row]; }
  const float* InverseLengths(size_t first) const { return inverse_lengths_.data() + first; }
  PackedBatch Batch(size_t first, size_t count) const {
    return {words_.data() + first * width_, width_, offsets_.data() + first, count};
  }

 private:
  const size_t width_;
  std::vector<int32_t> words_;
  std::vector<int32_t> offsets_;
  std::vector<int32_t> squares_;
  std::vector<float> inverse_lengths_;
};

// A cosine for each column of a tile, scaled by the column's length.
struct Bars {
  PanelLine<float> panels[kWords]{};

  float& operator[](size_t column) {
    return panels[column / kPanelColumns].columns[column % kPanelColumns];
  }
};

// Up to kColumns vectors in panels, and their dot products with the latest batch of rows.
//
// A cosine is dot / √(|a|² · |b|²) in doubles, which every back end computes alike. `Exceed` works
// in floats, so a kernel sets its bars a margin away from the cosine that it cares about, and asks
// `Cosine` about the few pairs that the margin leaves in doubt.
class DenseTile {
 public:
  static constexpr double kMargin = 1e-6;

  DenseTile(const Vectors& vectors, const PackedRows& rows, const Job& job);

  // Column i becomes vector first + i, or picks[first + i] if there are picks.
  void Load(size_t first, size_t count, const uint32_t* picks = nullptr);

  size_t count() const { return count_; }
  size_t panels() const { return CeilDivide(count_, kPanelColumns); }

  float Bar(size_t column, double cosine) const {
    return static_cast<float>(cosine * std::sqrt(squares_[column]));
  }

  // Multiplies one panel by the rows [first, first + count), at most kBatch of them.
  void Multiply(size_t panel, size_t first, size_t count);

  // Sets that panel's word of hits[i] to the columns whose bar row first + i exceeds.
  void Exceed(const Bars& bars, Mask* hits) const {
    job_.simd.exceed(dots_, rows_.InverseLengths(first_row_), row_count_, bars.panels[panel_], hits,
                     panel_);
  }

  // The exact cosine of a row and a column that were multiplied last. It is 0 for a zero vector.
  double Cosine(size_t row, size_t column) const {
    const int32_t dot = dots_[row - first_row_].columns[column % kPanelColumns];
    return dot / std::sqrt(std::max(1.0, rows_.Square(row) * squares_[column]));
  }

 private:
  const Vectors& vectors_;
  const PackedRows& rows_;
  const Job& job_;
  const size_t width_;
  std::vector<PanelLine<int32_t>> lines_;
  double squares_[kColumns];
  size_t count_ = 0;

  PanelLine<int32_t> dots_[kBatch];
  size_t panel_ = 0;
  size_t first_row_ = 0;
  size_t row_count_ = 0;
};

}  // namespace crestline
