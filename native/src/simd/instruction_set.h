#pragma once

#include <cstdint>
#include <vector>

#include "simd/mask.h"
#include "simd/panel.h"
#include "simd/quorum.h"
#include "simd/tile.h"

#if defined(__GNUC__) && defined(__x86_64__)
#define CRESTLINE_X86
#elif defined(__GNUC__) && defined(__aarch64__) && defined(__ARM_NEON)
#define CRESTLINE_NEON
#endif

namespace crestline {

// Rows meet a tile this many at a time.
constexpr size_t kBatchBits = 6;
constexpr size_t kBatch = 1 << kBatchBits;

// Up to kBatch rows of one size. Row i starts at terms + picks[i] * size.
struct Batch {
  const uint32_t* terms;
  size_t size;
  const uint32_t* picks;
  size_t count;
};

// A count for each column: bit p of every count lies in plane p.
struct ColumnCounts {
  static constexpr size_t kPlanes = 19;
  static constexpr size_t kLimit = (size_t{1} << kPlanes) - 1;

  Mask planes[kPlanes];

  void AddTo(uint32_t* counts) const {
    for (size_t p = 0; p < kPlanes; p++) {
      planes[p].ForEach(0, [&](size_t column) { counts[column] += 1u << p; });
    }
  }
};

// A layer has a multiple of this many units.
constexpr size_t kUnitsAtOnce = 4;

// The inner loops. loops.inc defines them once, and each instruction set compiles its own copy.
struct InstructionSet {
  const char* name;
  // Sets hits[i] to the columns whose quorum row i meets.
  void (*match)(const Tile& tile, const Quorum& quorum, const Batch& batch, Mask* hits);
  // Adds kBatch masks up both ways: along each row, and down each column.
  void (*tally)(const Mask* hits, uint32_t* row_counts, ColumnCounts& column_counts);
  // best[r] = max(best[r], best[r - weight] + value) for each r in the octets [first, end), using
  // the old values. Bit r of `taken` says that the second was at least the first.
  void (*relax)(double* best, size_t first, size_t end, size_t weight, double value,
                uint8_t* taken);
  uint32_t (*largest)(const uint32_t* numbers, size_t count);

  Packing packing;
  // Sets dots[i] to the dot products of vector i with a panel, whose line w holds each word w.
  void (*multiply)(const PanelLine<int32_t>* panel, const PackedBatch& batch,
                   PanelLine<int32_t>* dots);
  // Sets that word of hits[i] to the columns where dots[i] * scales[i] exceeds the column's bar.
  void (*exceed)(const PanelLine<int32_t>* dots, const float* scales, size_t count,
                 const PanelLine<float>& bars, Mask* hits, size_t word);

  // `count` rows through a layer: see kernels/layer.h.
  void (*weigh)(const float* rows, size_t count, size_t inputs, const double* weights, size_t units,
                double floor, float* sums);
};

extern const InstructionSet kAvx512, kAvx2, kNeon, kPortable;

// Those that this processor runs, fastest first.
std::vector<const InstructionSet*> SupportedInstructionSets();

}  // namespace crestline
