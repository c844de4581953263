// Which of the processor's instructions the fast code may use. Every build gives the same results.
#pragma once

typedef enum { PORTABLE_INSTRUCTIONS, BMI2_AND_AVX2 } Instructions;

// The fastest that this processor has.
Instructions best_instructions(void);

// Marks a function that is compiled for BMI2_AND_AVX2.
#ifdef __x86_64__
#define MODERN_X86 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#else
#define MODERN_X86
#endif
