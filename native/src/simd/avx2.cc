#include "simd/instruction_set.h"

#ifdef CRESTLINE_X86

#include <immintrin.h>

#include <cstring>

#include "simd/target.h"

namespace crestline {
namespace {

CRESTLINE_BEGIN_TARGET("avx2")

using Vector = uint64_t __attribute__((vector_size(32)));

Vector Xor3(Vector a, Vector b, Vector c) { return a ^ (b ^ c); }

Vector Majority(Vector a, Vector b, Vector c) { return (a & (b ^ c)) | (b & c); }

// Looks up the bits of each half byte, then sums the bytes of each lane.
Vector CountBits(Vector v) {
  const __m256i table =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  const __m256i low = _mm256_shuffle_epi8(table, __m256i(v & 0x0f0f0f0f0f0f0f0f));
  const __m256i high = _mm256_shuffle_epi8(table, __m256i((v >> 4) & 0x0f0f0f0f0f0f0f0f));
  return Vector(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()));
}

uint64_t SumLanes(Vector v) { return (v[0] + v[2]) + (v[1] + v[3]); }

constexpr size_t kRealLanes = 4;

unsigned RelaxLanes(double* cell, const double* lighter, double value) {
  const __m256d without = _mm256_loadu_pd(cell);
  const __m256d with = _mm256_loadu_pd(lighter) + _mm256_set1_pd(value);
  _mm256_storeu_pd(cell, _mm256_max_pd(with, without));
  return static_cast<unsigned>(_mm256_movemask_pd(_mm256_cmp_pd(with, without, _CMP_GE_OQ)));
}

using Sums = int32_t __attribute__((vector_size(32)));
constexpr size_t kSumsAtOnce = 2;
// The instruction for bytes saturates, so the values take 16 bits each.
constexpr Packing kPacking{2, 0};

Sums MultiplyAdd(Sums sums, Sums columns, Sums row) {
  return sums + Sums(_mm256_madd_epi16(__m256i(columns), __m256i(row)));
}

unsigned GreaterLanes(const int32_t* sums, float scale, const float* bars) {
  const __m256 reals = _mm256_cvtepi32_ps(*reinterpret_cast<const __m256i*>(sums));
  const __m256 greater = _mm256_cmp_ps(reals * scale, _mm256_load_ps(bars), _CMP_GT_OQ);
  return static_cast<unsigned>(_mm256_movemask_ps(greater));
}

#include "simd/loops.inc"

CRESTLINE_END_TARGET

}  // namespace

const InstructionSet kAvx2{"avx2", Match, Tally, Relax, Largest, kPacking, Multiply, Exceed, Weigh};

}  // namespace crestline

#endif
