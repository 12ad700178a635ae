#include "kernels/vectors.h"

#include <cstring>
#include <numeric>

namespace crestline {
namespace {

size_t WidthOf(const Vectors& vectors, const Job& job) {
  return CeilDivide(vectors.dimensions, job.simd.packing.values_per_word);
}

int32_t SquareOf(Span<const int8_t> vector) {
  return std::inner_product(vector.begin(), vector.end(), vector.begin(), 0);
}

template <typename Value>
void PackAs(Span<const int8_t> vector, int32_t bias, int32_t* words) {
  char* const bytes = reinterpret_cast<char*>(words);
  for (size_t i = 0; i < vector.size; i++) {
    const auto value = static_cast<Value>(vector[i] + bias);
    std::memcpy(bytes + i * sizeof value, &value, sizeof value);
  }
}

// Writes value + bias for each value. Whatever the last word has to spare is left alone.
void Pack(Span<const int8_t> vector, int32_t bias, const Packing& packing, int32_t* words) {
  if (packing.values_per_word == 4) return PackAs<uint8_t>(vector, bias, words);
  if (packing.values_per_word == 2) return PackAs<uint16_t>(vector, bias, words);
  PackAs<uint32_t>(vector, bias, words);
}

}  // namespace

void CheckVectors(const Vectors& a, const Vectors& b) {
  Require(a.dimensions >= 1 && a.dimensions <= Vectors::kMaxDimensions, "dimensions in range");
  Require(a.dimensions == b.dimensions, "equal dimensions");
  Require(a.values.size % a.dimensions == 0 && b.values.size % b.dimensions == 0, "whole rows");
  Require(std::max(a.count(), b.count()) <= INT32_MAX, "rows that an index can name");
}

PackedRows::PackedRows(const Vectors& vectors, const Job& job)
    : width_(WidthOf(vectors, job)),
      words_((vectors.count() + kRowsAtOnce) * width_),
      offsets_(vectors.count() + kRowsAtOnce),
      squares_(vectors.count()),
      inverse_lengths_(vectors.count()) {
  for (size_t row = 0; row < count(); row++) {
    job.ThrowIfCancelled();
    const Span<const int8_t> vector = vectors[row];
    Pack(vector, 0, job.simd.packing, &words_[row * width_]);
    offsets_[row] = -job.simd.packing.panel_bias * std::accumulate(vector.begin(), vector.end(), 0);
    squares_[row] = SquareOf(vector);
    inverse_lengths_[row] = static_cast<float>(1 / std::sqrt(std::max(1.0, Square(row))));
  }
}

DenseTile::DenseTile(const Vectors& vectors, const PackedRows& rows, const Job& job)
    : vectors_(vectors), rows_(rows), job_(job), width_(WidthOf(vectors, job)) {}

void DenseTile::Load(size_t first, size_t count, const uint32_t* picks) {
  const Packing& packing = job_.simd.packing;
  count_ = count;
  lines_.resize(panels() * width_);
  std::vector<int32_t> words(width_);
  const std::vector<int8_t> zeros(vectors_.dimensions);
  for (size_t column = 0; column < panels() * kPanelColumns; column++) {
    // Zero vectors fill the last panel. They exceed no bar.
    Span<const int8_t> vector{zeros.data(), zeros.size()};
    if (column < count) vector = vectors_[picks ? picks[first + column] : first + column];
    squares_[column] = SquareOf(vector);
    Pack(vector, packing.panel_bias, packing, words.data());
    PanelLine<int32_t>* const panel = &lines_[column / kPanelColumns * width_];
    for (size_t w = 0; w < width_; w++) panel[w].columns[column % kPanelColumns] = words[w];
  }
}

void DenseTile::Multiply(size_t panel, size_t first, size_t count) {
  job_.ThrowIfCancelled();
  panel_ = panel;
  first_row_ = first;
  row_count_ = count;
  job_.simd.multiply(&lines_[panel * width_], rows_.Batch(first, count), dots_);
}

}  // namespace crestline
