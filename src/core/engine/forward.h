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
#if defined(WITH_AVX2)
    return (Shorts)_mm256_max_epi16(_mm256_min_epi16((__m256i)values, _mm256_set1_epi16(most)),
                                    _mm256_setzero_si256());
#elif defined(__wasm_simd128__)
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

ALWAYS_INLINE int sum_of_lanes(Ints values) {
    int sum = 0;
    for (int i = 0; i < INTS; i++)
        sum += values[i];
    return sum;
}

enum { STONE_VECTORS = STONE_UNITS / SHORTS, HIDDEN_VECTORS = HIDDEN_UNITS / INTS };

// Sums the first layer over the stones from `stone` up to `end`.
ALWAYS_INLINE void pool_stones(const Network *network, const Features *features, const Stone *stone,
                               const Stone *end, Shorts pooled[STONE_VECTORS]) {
    Shorts total[STONE_VECTORS] = {0};
    for (; stone < end; stone++) {
        const int16_t(*rows)[STONE_UNITS] = network->first[stone->viewpoint];
        Shorts sums[STONE_VECTORS];
#pragma GCC unroll 8
        for (int i = 0; i < STONE_VECTORS; i++)
            sums[i] = ((const Shorts *)rows[stone->state])[i];
        for (int other = 0; other < features->count; other++) {
            const Shorts *row =
                (const Shorts *)rows[features->stones[other].placings[stone->symmetry]];
#pragma GCC unroll 8
            for (int i = 0; i < STONE_VECTORS; i++)
                sums[i] += row[i];
        }
#pragma GCC unroll 8
        for (int i = 0; i < STONE_VECTORS; i++)
            total[i] += clip_shorts(sums[i], MOST_FOR_STONE);
    }
#pragma GCC unroll 8
    for (int i = 0; i < STONE_VECTORS; i++)
        pooled[i] = total[i];
}

ALWAYS_INLINE int forward(const Network *network, const View *view, int stage) {
    Features features;
    features_of(view, stage, &features);
    union {
        Shorts sides[2][STONE_VECTORS];
        int32_t pairs[POOLED_UNITS / 2];
    } pooled;
    const Stone *enemies = features.stones + features.own;
    pool_stones(network, &features, features.stones, enemies, pooled.sides[0]);
    pool_stones(network, &features, enemies, features.stones + features.count, pooled.sides[1]);

    const Head *head = &network->heads[features.phase];
    Ints hidden[HIDDEN_VECTORS] = {0};
#pragma GCC unroll 4
    for (int pair = 0; pair < POOLED_UNITS / 2; pair++) {
        Shorts inputs = (Shorts)((Ints){0} + pooled.pairs[pair]);
#pragma GCC unroll 8
        for (int i = 0; i < HIDDEN_VECTORS; i++)
            hidden[i] += multiply_pairs(inputs, ((const Shorts *)head->hidden[pair])[i]);
    }

    Ints products = {0};
#pragma GCC unroll 8
    for (int i = 0; i < HIDDEN_VECTORS; i++) {
        Ints sums = (hidden[i] + ONE / 2) >> ONE_BITS;
#pragma GCC unroll 8
        for (int j = 0; j < ACTIVE_GLOBALS; j++)
            sums += ((const Ints *)network->globals[features.globals[j]])[i];
        products += clip_ints(sums, MOST_FOR_HIDDEN) * ((const Ints *)head->last)[i];
    }
    return score_of_output(view, head->last_bias + sum_of_lanes(products));
}

ALWAYS_INLINE Guess forward_exchange(const ExchangeNetwork *network, const View *view) {
    enum { VECTORS = EXCHANGE_UNITS / SHORTS };
    Bitboard planes[PLANES];
    planes_of(view, planes);
    Shorts sums[VECTORS];
#pragma GCC unroll 8
    for (int i = 0; i < VECTORS; i++)
        sums[i] = ((const Shorts *)network->biases)[i];
#pragma GCC unroll 8
    for (int plane = 0; plane < PLANES; plane++) {
        for (Bitboard left = planes[plane]; left;) {
            const Shorts *row = (const Shorts *)network->first[plane][pop_point(&left)];
#pragma GCC unroll 8
            for (int i = 0; i < VECTORS; i++)
                sums[i] += row[i];
        }
    }
    int outputs[EXCHANGE_OUTPUTS];
#pragma GCC unroll 2
    for (int output = 0; output < EXCHANGE_OUTPUTS; output++) {
        Ints products = {0};
#pragma GCC unroll 8
        for (int i = 0; i < VECTORS; i++)
            products += multiply_pairs(clip_shorts(sums[i], MOST_FOR_EXCHANGE),
                                       ((const Shorts *)network->last[output])[i]);
        outputs[output] = sum_of_lanes(products);
    }
    return guess_of_outputs(view, outputs);
}
