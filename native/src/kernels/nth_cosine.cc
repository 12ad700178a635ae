#include "kernels/nth_cosine.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace crestline {
namespace {

constexpr size_t kTileRows = 64;

// The highest bin that `count` of the cosines so far reach.
class Quantile {
 public:
  explicit Quantile(uint32_t count) : count_(count), bin_(count == 0 ? kCosineBins : 1) {}

  uint32_t bin() const { return bin_; }

  void Add(double cosine) {
    // Rounds without a sum, which a compiler might fuse with the product.
    const uint32_t bin = (static_cast<uint32_t>(2 * kCosineBins * cosine) + 1) / 2;
    histogram_[bin]++;
    reached_ += bin >= bin_;
  }

  void Raise() {
    while (bin_ < kCosineBins && reached_ - histogram_[bin_] >= count_) {
      reached_ -= histogram_[bin_++];
    }
  }

 private:
  const uint32_t count_;
  uint32_t bin_;
  uint64_t reached_ = 0;
  uint64_t histogram_[kCosineBins + 1]{};
};

// How many terms a row shares with each row of a tile. `holders` has, for each term, a bit for each
// of those that hold it.
class Overlaps {
 public:
  Overlaps(Span<const uint32_t> terms, const std::vector<uint64_t>& holders)
      : terms_(terms), holders_(holders) {
    for (uint32_t term : terms) {
      for (size_t k = kLevels - 1; k > 0; k--) more_than_[k] |= more_than_[k - 1] & holders[term];
      more_than_[0] |= holders[term];
    }
  }

  // The rows that share more than `count` terms, and perhaps some others.
  uint64_t MoreThan(size_t count) const { return more_than_[std::min(count, kLevels - 1)]; }

  uint64_t With(size_t bit) const {
    uint64_t shared = 0;
    for (uint64_t rows : more_than_) shared += (rows >> bit) & 1;
    if (shared < kLevels) return shared;
    shared = 0;
    for (uint32_t term : terms_) shared += (holders_[term] >> bit) & 1;
    return shared;
  }

 private:
  static constexpr size_t kLevels = 7;

  const Span<const uint32_t> terms_;
  const std::vector<uint64_t>& holders_;
  uint64_t more_than_[kLevels]{};
};

}  // namespace

// Each row meets a tile of earlier ones at once, and only the pairs that may count are measured.
uint32_t NthCosine(const Rows& rows, uint32_t count, const Job& job) {
  const CompactRows compact({rows}, job);
  const SortedRows sorted(compact.side(0), compact.vocabulary(), job);
  const auto terms_at = [&](size_t position) { return compact.side(0)[sorted.RowAt(position)]; };
  std::vector<double> scales(sorted.count());
  for (size_t row = 0; row < scales.size(); row++) {
    scales[row] = 1 / std::sqrt(static_cast<double>(terms_at(row).size));
  }
  std::vector<uint64_t> holders(compact.vocabulary());
  Quantile quantile(count);
  for (size_t first = 0; first < scales.size(); first += kTileRows) {
    job.ThrowIfCancelled();
    const size_t end = std::min(first + kTileRows, scales.size());
    for (size_t row = first; row < scales.size(); row++) {
      const Overlaps overlaps(terms_at(row), holders);
      // A tile's first row is its shortest.
      const double too_few = (quantile.bin() - 0.6) / (kCosineBins * scales[row] * scales[first]);
      Mask::ForEachBit(overlaps.MoreThan(static_cast<size_t>(too_few)), [&](size_t bit) {
        quantile.Add(static_cast<double>(overlaps.With(bit)) * (scales[row] * scales[first + bit]));
      });
      quantile.Raise();
      if (row >= end) continue;
      for (uint32_t term : terms_at(row)) holders[term] |= uint64_t{1} << (row - first);
    }
    for (size_t row = first; row < end; row++) {
      for (uint32_t term : terms_at(row)) holders[term] = 0;
    }
  }
  return quantile.bin();
}

}  // namespace crestline
