#include "simd/instruction_set.h"

#ifdef CRESTLINE_X86

#include <immintrin.h>

#include <cstring>

#include "simd/target.h"

namespace crestline {
namespace {

CRESTLINE_BEGIN_TARGET("avx512f,avx512vpopcntdq,avx512vnni")

using Vector = uint64_t __attribute__((vector_size(64)));

Vector Xor3(Vector a, Vector b, Vector c) {
  return Vector(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), 0x96));
}

Vector Majority(Vector a, Vector b, Vector c) {
  return Vector(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), 0xe8));
}

Vector CountBits(Vector v) { return Vector(_mm512_popcnt_epi64(__m512i(v))); }

uint64_t SumLanes(Vector v) {
  using Half = uint64_t __attribute__((vector_size(32)));
  using Quarter = uint64_t __attribute__((vector_size(16)));
  const Half half = Half{v[0], v[1], v[2], v[3]} + Half{v[4], v[5], v[6], v[7]};
  const Quarter quarter = Quarter{half[0], half[1]} + Quarter{half[2], half[3]};
  return quarter[0] + quarter[1];
}

constexpr size_t kRealLanes = 8;

unsigned RelaxLanes(double* cell, const double* lighter, double value) {
  const __m512d without = _mm512_loadu_pd(cell);
  const __m512d with = _mm512_loadu_pd(lighter) + _mm512_set1_pd(value);
  const __mmask8 take = _mm512_cmp_pd_mask(with, without, _CMP_GE_OQ);
  _mm512_storeu_pd(cell, _mm512_mask_blend_pd(take, without, with));
  return take;
}

using Sums = int32_t __attribute__((vector_size(64)));
constexpr size_t kSumsAtOnce = 4;
constexpr Packing kPacking{4, 128};

Sums MultiplyAdd(Sums sums, Sums columns, Sums row) {
  return Sums(_mm512_dpbusd_epi32(__m512i(sums), __m512i(columns), __m512i(row)));
}

unsigned GreaterLanes(const int32_t* sums, float scale, const float* bars) {
  const __m512 reals = __builtin_convertvector(Sums(_mm512_load_si512(sums)), __m512);
  return _mm512_cmp_ps_mask(reals * scale, _mm512_load_ps(bars), _CMP_GT_OQ);
}

#include "simd/loops.inc"

CRESTLINE_END_TARGET

}  // namespace

const InstructionSet kAvx512{"avx512", Match,    Tally,  Relax, Largest,
                             kPacking, Multiply, Exceed, Weigh};

}  // namespace crestline

#endif
