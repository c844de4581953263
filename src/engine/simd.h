// The few SIMD operations that the network needs, at the widest that this file is compiled for.
#pragma once

#include "rules/capture.h"

#if defined(WITH_AVX2)
#include <immintrin.h>
enum { VECTOR_BYTES = 32 };
#else
#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif
enum { VECTOR_BYTES = 16 };
#endif

enum { SHORTS = VECTOR_BYTES / 2, INTS = VECTOR_BYTES / 4 };

typedef int16_t Shorts __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t Ints __attribute__((vector_size(VECTOR_BYTES), may_alias));

// Multiplies lane by lane, and adds each pair of products.
ALWAYS_INLINE Ints multiply_pairs(Shorts a, Shorts b) {
#if defined(WITH_AVX2)
    return (Ints)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
    return (Ints)_mm_madd_epi16((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
    return (Ints)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#elif defined(__aarch64__)
    return (Ints)vpaddq_s32(vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b)),
                            vmull_high_s16((int16x8_t)a, (int16x8_t)b));
#else
    Ints sums;
    for (int i = 0; i < INTS; i++)
        sums[i] = a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1];
    return sums;
#endif
}

// Clipped ReLU: to between 0 and `most`.
ALWAYS_INLINE Shorts clip_shorts(Shorts values, int16_t most) {
#if defined(__wasm_simd128__)
    return (Shorts)wasm_i16x8_max(wasm_i16x8_min((v128_t)values, wasm_i16x8_splat(most)),
                                  wasm_i16x8_splat(0));
#else
    Shorts over = values > most;
    return ((values & ~over) | (most & over)) & (values > 0);
#endif
}

ALWAYS_INLINE Ints clip_ints(Ints values, int32_t most) {
    Ints over = values > most;
    return ((values & ~over) | (most & over)) & (values > 0);
}
