#include <cstring>

#include "simd/instruction_set.h"
#include "simd/target.h"

namespace crestline {
namespace {

#ifdef __GNUC__
using Vector = uint64_t __attribute__((vector_size(16)));
uint64_t SumLanes(Vector v) { return v[0] + v[1]; }
#else
using Vector = uint64_t;
uint64_t SumLanes(Vector v) { return v; }
#endif

Vector Xor3(Vector a, Vector b, Vector c) { return a ^ (b ^ c); }

Vector Majority(Vector a, Vector b, Vector c) { return (a & (b ^ c)) | (b & c); }

// Adds neighbouring fields of 1, 2, 4, 8, 16 and 32 bits.
Vector CountBits(Vector v) {
  v = v - ((v >> 1) & 0x5555555555555555);
  v = (v & 0x3333333333333333) + ((v >> 2) & 0x3333333333333333);
  v = (v + (v >> 4)) & 0x0f0f0f0f0f0f0f0f;
  v = v + (v >> 8);
  v = v + (v >> 16);
  return (v + (v >> 32)) & 0x7f;
}

constexpr size_t kRealLanes = 1;

unsigned RelaxLanes(double* cell, const double* lighter, double value) {
  const double without = *cell;
  const double with = *lighter + value;
  *cell = with > without ? with : without;
  return with >= without;
}

#ifdef __GNUC__
using Sums = int32_t __attribute__((vector_size(16)));
#else
using Sums = int32_t;
#endif
constexpr size_t kSumsAtOnce = 2;
constexpr Packing kPacking{1, 0};

Sums MultiplyAdd(Sums sums, Sums columns, Sums row) { return sums + columns * row; }

unsigned GreaterLanes(const int32_t* sums, float scale, const float* bars) {
  unsigned bits = 0;
  for (size_t i = 0; i < sizeof(Sums) / sizeof(int32_t); i++) {
    bits |= unsigned{static_cast<float>(sums[i]) * scale > bars[i]} << i;
  }
  return bits;
}

#include "simd/loops.inc"

}  // namespace

const InstructionSet kPortable{"portable", Match,    Tally,  Relax, Largest,
                               kPacking,   Multiply, Exceed, Weigh};

}  // namespace crestline
