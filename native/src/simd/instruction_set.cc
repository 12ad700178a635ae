#include "simd/instruction_set.h"

namespace crestline {

std::vector<const InstructionSet*> SupportedInstructionSets() {
  std::vector<const InstructionSet*> supported;
#if defined(CRESTLINE_X86)
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vpopcntdq") &&
      __builtin_cpu_supports("avx512vnni")) {
    supported.push_back(&kAvx512);
  }
  if (__builtin_cpu_supports("avx2")) supported.push_back(&kAvx2);
#elif defined(CRESTLINE_NEON)
  supported.push_back(&kNeon);
#endif
  supported.push_back(&kPortable);
  return supported;
}

}  // namespace crestline
