// The network's arithmetic. It is compiled once for each set of instructions.
#pragma once

#include "engine/network.h"
#include "engine/simd.h"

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
    return STONE * lead_of(view) + output / (ONE * ONE / OUTPUT_SCORE);
}
