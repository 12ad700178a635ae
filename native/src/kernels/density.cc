#include "kernels/density.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

#include "kernels/blocks.h"

namespace crestline {
namespace {

// The fewest shared terms that make rows of these two sizes neighbours.
size_t Need(double threshold, size_t a, size_t b) {
  const double bar = threshold * std::sqrt(static_cast<double>(a) * static_cast<double>(b));
  return static_cast<size_t>(bar) + 1;
}

// One thread's means to count the neighbours between a tile and ranges of rows.
class PairCounter {
 public:
  PairCounter(size_t vocabulary, double threshold, const Job& job)
      : tile_(vocabulary), threshold_(threshold), job_(job) {
    std::iota(picks_, picks_ + kBatch, 0);
  }

  void LoadTile(const SortedRows& rows, size_t first) {
    first_column_ = first;
    column_groups_ = rows.Groups(first, first + kColumns);
    std::vector<Span<const uint32_t>> columns;
    columns.reserve(kColumns);
    for (const SizeGroup& group : column_groups_) {
      for (size_t at = group.first; at < group.end; at++) {
        columns.push_back({group.At(at), group.size});
      }
    }
    tile_.Load(columns);
  }

  // Counts each pair for its row, and for its column unless `column_counts` is null. Both are
  // indexed by position, and `row_counts` has kBatch spare elements.
  void Count(const std::vector<SizeGroup>& groups, uint32_t* row_counts, uint32_t* column_counts) {
    ColumnCounts sliced{};
    for (const SizeGroup& group : groups) CountGroup(group, row_counts, sliced);
    if (column_counts != nullptr) sliced.AddTo(column_counts + first_column_);
  }

 private:
  void CountGroup(const SizeGroup& group, uint32_t* row_counts, ColumnCounts& column_counts) {
    Quorum quorum(std::min(group.size, Need(threshold_, group.size, column_groups_.back().size)));
    for (const SizeGroup& columns : column_groups_) {
      const size_t need = Need(threshold_, group.size, columns.size);
      if (need > std::min(group.size, columns.size)) continue;
      quorum.Set(columns.first - first_column_, columns.end - first_column_, need);
    }
    if (!quorum.active.Any()) return;

    Mask hits[kBatch];
    for (size_t at = group.first; at < group.end; at += kBatch) {
      job_.ThrowIfCancelled();
      const size_t count = std::min(kBatch, group.end - at);
      job_.simd.match(tile_, quorum, {group.At(at), group.size, picks_, count}, hits);
      std::fill(hits + count, hits + kBatch, Mask{});
      job_.simd.tally(hits, row_counts + at, column_counts);
    }
  }

  Tile tile_;
  std::vector<SizeGroup> column_groups_;
  size_t first_column_ = 0;
  uint32_t picks_[kBatch];
  const double threshold_;
  const Job& job_;
};

// Adds to `counts` the neighbours of each row of `own`, which is `tiled`, `streamed` or both.
void CountPairs(const SortedRows& tiled, const SortedRows& streamed, const SortedRows& own,
                size_t vocabulary, double threshold, Span<uint32_t> counts, const Job& job) {
  const bool within = &tiled == &streamed;
  const std::vector<Block> plan = PlanBlocks(tiled.count(), streamed.count(), within);
  std::mutex counts_mutex;
  Share(job, plan.size(), [&](Tasks& tasks) {
    PairCounter counter(vocabulary, threshold, job);
    std::vector<uint32_t> of_rows(streamed.count() + kBatch);
    std::vector<uint32_t> of_columns(within ? 0 : tiled.count());
    for (size_t i; tasks.Next(i);) {
      const auto [column, first, end] = plan[i];
      counter.LoadTile(tiled, column);
      counter.Count(streamed.Groups(first, end), of_rows.data(),
                    (within ? of_rows : of_columns).data());
      // Against its own rows a tile sees each pair from both ends, so only one end counts.
      if (within && column < first + kBlockRows) {
        counter.Count(streamed.Groups(column, column + kColumns), of_rows.data(), nullptr);
      }
      job.Report(static_cast<double>(i), static_cast<double>(plan.size()));
    }
    const std::vector<uint32_t>& found = &own == &streamed ? of_rows : of_columns;
    const std::lock_guard lock(counts_mutex);
    for (size_t at = 0; at < own.count(); at++) counts[own.RowAt(at)] += found[at];
  });
}

void DensityWithin(const Rows& rows, double threshold, Span<uint32_t> counts, const Job& job) {
  const CompactRows compact({rows}, job);
  const SortedRows own(compact.side(0), compact.vocabulary(), job);
  CountPairs(own, own, own, compact.vocabulary(), threshold, counts, job);
  for (const SizeGroup& group : own.Groups(0, own.count())) {
    const bool met_itself = Need(threshold, group.size, group.size) <= group.size;
    for (size_t at = group.first; at < group.end; at++) counts[own.RowAt(at)] -= met_itself;
  }
}

// The side with fewer rows becomes the tiles, since a tile costs more to build than to meet.
void DensityAcross(const Rows& rows, const Rows& against, double threshold, Span<uint32_t> counts,
                   const Job& job) {
  const CompactRows compact({rows, against}, job);
  const SortedRows own(compact.side(0), compact.vocabulary(), job);
  const SortedRows other(compact.side(1), compact.vocabulary(), job);
  const bool tile_own = own.count() < other.count();
  CountPairs(tile_own ? own : other, tile_own ? other : own, own, compact.vocabulary(), threshold,
             counts, job);
}

}  // namespace

void Density(const Rows& rows, const std::optional<Rows>& against, double threshold,
             Span<uint32_t> counts, const Job& job) {
  Require(threshold >= 0 && threshold <= 1, "a threshold from 0 to 1");
  Require(counts.size + 1 == rows.offsets.size, "one count a row");
  std::fill(counts.begin(), counts.end(), 0);
  if (against) {
    DensityAcross(rows, *against, threshold, counts, job);
  } else {
    DensityWithin(rows, threshold, counts, job);
  }
}

}  // namespace crestline
