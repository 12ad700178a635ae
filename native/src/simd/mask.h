#pragma once

#include <cstddef>
#include <cstdint>

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace crestline {

// A tile holds this many rows, each as one bit column.
constexpr size_t kColumns = 512;
constexpr size_t kWords = kColumns / 64;

// One bit for each column: a cache line.
struct alignas(64) Mask {
  uint64_t words[kWords];

  bool Has(size_t column) const { return (words[column / 64] >> (column % 64)) & 1; }

  bool Any() const {
    uint64_t any = 0;
    for (uint64_t word : words) any |= word;
    return any != 0;
  }

  // Calls `visit` with each set column from `first` on.
  template <typename Visit>
  void ForEach(size_t first, Visit visit) const {
    uint64_t wanted = ~uint64_t{0} << (first % 64);
    for (size_t w = first / 64; w < kWords; w++, wanted = ~uint64_t{0}) {
      ForEachBit(words[w] & wanted, [&](size_t bit) { visit(w * 64 + bit); });
    }
  }

  template <typename Visit>
  static void ForEachBit(uint64_t bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(LowestBit(bits));
  }

 private:
  static size_t LowestBit(uint64_t bits) {
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward64(&index, bits);
    return index;
#else
    return static_cast<size_t>(__builtin_ctzll(bits));
#endif
  }
};

}  // namespace crestline
