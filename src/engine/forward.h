// The network's forward pass, and the few SIMD operations that it needs. It is compiled once for
// each set of instructions.
#pragma once

#include "engine/network.h"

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

enum { FIRST_VECTORS = FIRST_LAYER / SHORTS, SECOND_VECTORS = SECOND_LAYER / INTS };

typedef struct {
    Shorts sums[FIRST_VECTORS];
    const Network *network;
} Accumulator;

ALWAYS_INLINE void add_feature(int feature, void *context) {
    Accumulator *accumulator = context;
    const Shorts *weights = (const Shorts *)accumulator->network->first[feature];
#pragma GCC unroll 16
    for (int i = 0; i < FIRST_VECTORS; i++)
        accumulator->sums[i] += weights[i];
}

ALWAYS_INLINE int forward(const Network *network, const View *view, int stage) {
    Accumulator first = {.network = network};
    features_visit(view, stage, add_feature, &first);
    union {
        Shorts vectors[FIRST_VECTORS];
        int32_t pairs[FIRST_LAYER / 2];
    } active;
#pragma GCC unroll 16
    for (int i = 0; i < FIRST_VECTORS; i++)
        active.vectors[i] = clip_shorts(first.sums[i], ONE);

    Ints second[SECOND_VECTORS];
    for (int i = 0; i < SECOND_VECTORS; i++)
        second[i] = ((const Ints *)network->second_bias)[i];
#pragma GCC unroll 4
    for (int pair = 0; pair < FIRST_LAYER / 2; pair++) {
        Shorts inputs = (Shorts)((Ints){0} + active.pairs[pair]);
#pragma GCC unroll 16
        for (int i = 0; i < SECOND_VECTORS; i++)
            second[i] += multiply_pairs(inputs, ((const Shorts *)network->second[pair])[i]);
    }

    Ints products = {0};
    for (int i = 0; i < SECOND_VECTORS; i++)
        products += clip_ints(second[i] >> ONE_BITS, ONE) * ((const Ints *)network->last)[i];
    int output = network->last_bias;
    for (int i = 0; i < INTS; i++)
        output += products[i];
    return score_of_output(view, output);
}
