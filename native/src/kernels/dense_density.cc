#include "kernels/dense_density.h"

#include <mutex>

#include "kernels/blocks.h"

namespace crestline {
namespace {

// One thread's means to count the neighbours between a tile and ranges of rows.
class DenseCounter {
 public:
  DenseCounter(const Vectors& columns, const PackedRows& rows, double threshold, const Job& job)
      : tile_(columns, rows, job), threshold_(threshold), job_(job) {}

  void LoadTile(size_t first, size_t count) {
    tile_.Load(first, count);
    for (size_t column = 0; column < count; column++) {
      low_[column] = tile_.Bar(column, threshold_ * (1 - DenseTile::kMargin));
      high_[column] = tile_.Bar(column, threshold_ * (1 + DenseTile::kMargin));
    }
  }

  // Counts each pair for its row, and returns the counts of the columns. `row_counts` has kBatch
  // spare elements.
  ColumnCounts Count(size_t first, size_t end, uint32_t* row_counts) {
    ColumnCounts column_counts{};
    Mask hits[kBatch]{};
    for (size_t at = first; at < end; at += kBatch) {
      const size_t count = std::min(kBatch, end - at);
      for (size_t panel = 0; panel < tile_.panels(); panel++) Match(panel, at, count, hits);
      std::fill(hits + count, hits + kBatch, Mask{});
      job_.simd.tally(hits, row_counts + at, column_counts);
    }
    return column_counts;
  }

 private:
  void Match(size_t panel, size_t first, size_t count, Mask* hits) {
    tile_.Multiply(panel, first, count);
    tile_.Exceed(high_, hits);
    tile_.Exceed(low_, possible_);
    for (size_t i = 0; i < count; i++) {
      uint64_t& word = hits[i].words[panel];
      Mask::ForEachBit(possible_[i].words[panel] & ~word, [&](size_t bit) {
        word |= uint64_t{tile_.Cosine(first + i, panel * kPanelColumns + bit) > threshold_} << bit;
      });
    }
  }

  DenseTile tile_;
  Bars low_, high_;
  Mask possible_[kBatch];
  const double threshold_;
  const Job& job_;
};

}  // namespace

void Density(const Vectors& rows, const std::optional<Vectors>& against, double threshold,
             Span<uint32_t> counts, const Job& job) {
  const Vectors& columns = against ? *against : rows;
  CheckVectors(rows, columns);
  Require(threshold >= 0 && threshold <= 1, "a threshold from 0 to 1");
  Require(counts.size == rows.count(), "one count a row");
  std::fill(counts.begin(), counts.end(), 0);

  const PackedRows packed(rows, job);
  const std::vector<Block> plan = PlanBlocks(columns.count(), rows.count(), !against);
  std::mutex counts_mutex;
  Share(job, plan.size(), [&](Tasks& tasks) {
    DenseCounter counter(columns, packed, threshold, job);
    std::vector<uint32_t> found(counts.size + kBatch);
    for (size_t i; tasks.Next(i);) {
      const auto [column, first, end] = plan[i];
      const size_t width = std::min(kColumns, columns.count() - column);
      counter.LoadTile(column, width);
      const ColumnCounts of_columns = counter.Count(first, end, found.data());
      if (!against) of_columns.AddTo(&found[column]);
      // Against its own rows a tile sees each pair from both ends, so only one end counts.
      if (!against && column < first + kBlockRows) {
        counter.Count(column, column + width, found.data());
      }
      job.Report(static_cast<double>(i), static_cast<double>(plan.size()));
    }
    const std::lock_guard lock(counts_mutex);
    for (size_t row = 0; row < counts.size; row++) counts[row] += found[row];
  });

  if (against || threshold == 1) return;
  // Each row but a zero vector has also met itself.
  for (size_t row = 0; row < counts.size; row++) counts[row] -= packed.Square(row) > 0;
}

}  // namespace crestline
