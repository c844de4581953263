#include "rules/instructions.h"

#include <stdbool.h>

Instructions best_instructions(void) {
#ifdef __x86_64__
    // AMD's processors before Zen 3 have BMI2, but run its pext very slowly.
    bool slow_pext = __builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h");
    if (__builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2") && !slow_pext)
        return BMI2_AND_AVX2;
#endif
    return PORTABLE_INSTRUCTIONS;
}
