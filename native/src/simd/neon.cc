#include "simd/instruction_set.h"

#ifdef CRESTLINE_NEON

#include <arm_neon.h>

#include <cstring>

#include "simd/target.h"

namespace crestline {
namespace {

using Vector = uint64x2_t;

Vector Xor3(Vector a, Vector b, Vector c) { return a ^ (b ^ c); }

Vector Majority(Vector a, Vector b, Vector c) { return vbslq_u64(b ^ c, a, b); }

Vector CountBits(Vector v) {
  return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(v)))));
}

uint64_t SumLanes(Vector v) { return vaddvq_u64(v); }

constexpr size_t kRealLanes = 2;

unsigned RelaxLanes(double* cell, const double* lighter, double value) {
  const float64x2_t without = vld1q_f64(cell);
  const float64x2_t with = vaddq_f64(vld1q_f64(lighter), vdupq_n_f64(value));
  vst1q_f64(cell, vmaxq_f64(with, without));
  return static_cast<unsigned>(vaddvq_u64(vcgeq_f64(with, without) & Vector{1, 2}));
}

using Sums = int32x4_t;
constexpr size_t kSumsAtOnce = 4;
constexpr Packing kPacking{4, 0};

Sums MultiplyAdd(Sums sums, Sums columns, Sums row) {
  const int8x16_t a = vreinterpretq_s8_s32(columns), b = vreinterpretq_s8_s32(row);
#ifdef __ARM_FEATURE_DOTPROD
  return vdotq_s32(sums, a, b);
#else
  const int16x8_t low = vmull_s8(vget_low_s8(a), vget_low_s8(b));
  return sums + vpaddq_s32(vpaddlq_s16(low), vpaddlq_s16(vmull_high_s8(a, b)));
#endif
}

unsigned GreaterLanes(const int32_t* sums, float scale, const float* bars) {
  const float32x4_t scaled = vmulq_n_f32(vcvtq_f32_s32(vld1q_s32(sums)), scale);
  return vaddvq_u32(vcgtq_f32(scaled, vld1q_f32(bars)) & uint32x4_t{1, 2, 4, 8});
}

#include "simd/loops.inc"

}  // namespace

const InstructionSet kNeon{"neon", Match, Tally, Relax, Largest, kPacking, Multiply, Exceed, Weigh};

}  // namespace crestline

#endif
