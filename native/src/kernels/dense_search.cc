#include "kernels/dense_search.h"

namespace crestline {
namespace {

// Puts a candidate among the `count` sorted slots from `first` on, behind its equals, and drops
// the last. The caller knows that it beats the last.
void Insert(Neighbours nearest, size_t first, size_t count, size_t candidate, double cosine) {
  size_t slot = first + count - 1;
  for (; slot > first && nearest.similarity[slot - 1] < cosine; slot--) {
    nearest.index[slot] = nearest.index[slot - 1];
    nearest.similarity[slot] = nearest.similarity[slot - 1];
  }
  nearest.index[slot] = static_cast<int32_t>(candidate);
  nearest.similarity[slot] = cosine;
}

// Fills `count` slots for each query, or each of `picks`, with the nearest candidates that
// `accepts(query, candidate)`. Queries form the tiles, and each one's bar rises as its slots fill.
template <typename Accepts>
void Search(const Vectors& queries, const Span<const uint32_t>* picks, const Vectors& candidates,
            size_t count, Accepts accepts, Neighbours nearest, const Job& job) {
  const size_t asked = picks ? picks->size : queries.count();
  Require(count > 0 && nearest.index.size == asked * count, "the same slots for each row");
  Require(nearest.similarity.size == nearest.index.size, "a similarity for each slot");
  std::fill(nearest.index.begin(), nearest.index.end(), -1);
  std::fill(nearest.similarity.begin(), nearest.similarity.end(), 0);

  const PackedRows rows(candidates, job);
  const size_t tiles = CeilDivide(asked, kColumns);
  Share(job, tiles, [&](Tasks& tasks) {
    DenseTile tile(queries, rows, job);
    Mask hits[kBatch];
    for (size_t task; tasks.Next(task);) {
      const size_t start = task * kColumns;
      tile.Load(start, std::min(kColumns, asked - start), picks ? picks->data : nullptr);
      Bars bars;
      const auto offer = [&](size_t row, size_t column) {
        const size_t query = start + column;
        if (!accepts(picks ? (*picks)[query] : query, row)) return;
        const double cosine = tile.Cosine(row, column);
        const double& last = nearest.similarity[(query + 1) * count - 1];
        if (cosine <= last) return;
        Insert(nearest, query * count, count, row, cosine);
        // Nothing beats a cosine of 1, so a pile of copies costs no more than any other.
        bars[column] = tile.Bar(column, last == 1 ? 2 : last * (1 - DenseTile::kMargin));
      };
      for (size_t first = 0; first < rows.count(); first += kBatch) {
        const size_t batch = std::min(kBatch, rows.count() - first);
        for (size_t panel = 0; panel < tile.panels(); panel++) {
          tile.Multiply(panel, first, batch);
          tile.Exceed(bars, hits);
          for (size_t i = 0; i < batch; i++) {
            Mask::ForEachBit(hits[i].words[panel],
                             [&](size_t bit) { offer(first + i, panel * kPanelColumns + bit); });
          }
        }
      }
      job.Report(static_cast<double>(task), static_cast<double>(tiles));
    }
  });
}

}  // namespace

void NearestNeighbours(const Vectors& rows, const std::optional<Vectors>& against, size_t count,
                       Neighbours nearest, const Job& job) {
  const Vectors& candidates = against ? *against : rows;
  CheckVectors(rows, candidates);
  const auto is_other = [&](size_t row, size_t candidate) { return against || row != candidate; };
  Search(rows, nullptr, candidates, count, is_other, nearest, job);
}

void NearestDenser(const Vectors& rows, Span<const uint32_t> counts,
                   const std::optional<Span<const uint32_t>>& only, Neighbours nearest,
                   const Job& job) {
  CheckVectors(rows, rows);
  Require(counts.size == rows.count(), "one count a row");
  for (uint32_t row : only.value_or(Span<const uint32_t>{})) Require(row < counts.size, "a row");
  const auto is_denser = [&](size_t row, size_t candidate) {
    return counts[candidate] > counts[row] || (counts[candidate] == counts[row] && candidate < row);
  };
  Search(rows, only ? &*only : nullptr, rows, 1, is_denser, nearest, job);
}

void Cosines(const Vectors& rows, const Vectors& against, Span<double> cosines, const Job& job) {
  CheckVectors(rows, against);
  const size_t columns = against.count();
  Require(cosines.size == rows.count() * columns, "one cosine a pair");
  const PackedRows packed(rows, job);
  const size_t panels = CeilDivide(columns, kPanelColumns);
  Share(job, panels, [&](Tasks& tasks) {
    DenseTile tile(against, packed, job);
    for (size_t task; tasks.Next(task);) {
      const size_t start = task * kPanelColumns;
      tile.Load(start, std::min(kPanelColumns, columns - start));
      for (size_t first = 0; first < packed.count(); first += kBatch) {
        const size_t end = std::min(first + kBatch, packed.count());
        tile.Multiply(0, first, end - first);
        for (size_t row = first; row < end; row++) {
          double* const line = &cosines[row * columns + start];
          for (size_t c = 0; c < tile.count(); c++) line[c] = tile.Cosine(row, c);
        }
      }
      job.Report(static_cast<double>(task), static_cast<double>(panels));
    }
  });
}

}  // namespace crestline
