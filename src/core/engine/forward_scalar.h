// The network's forward pass for WebAssembly without SIMD, where vectors compile to very slow code.
// It gives the same scores as forward.h.
#pragma once

#include "engine/network.h"

#include <string.h>

// The first layer is summed four weights at a time, in the lanes of a word (SWAR).
enum { LANES = 4, LANE_BITS = 16 };
static const uint64_t EVEN_LANES = 0x0000ffff0000ffff;

// The even lanes are also summed alone, so that what they carry can be taken out of the odd ones.
ALWAYS_INLINE uint64_t sum_lanes(const int16_t *const *rows, int count, int first_unit) {
    uint64_t all = 0;
    uint64_t even = 0;
    for (int i = 0; i < count; i++) {
        uint64_t weights;
        memcpy(&weights, rows[i] + first_unit, sizeof weights);
        all += weights;
        even += weights & EVEN_LANES;
    }
    return (even & EVEN_LANES) | ((all - even) & ~EVEN_LANES);
}

ALWAYS_INLINE void pool_stone(const Network *network, const Features *features, const Stone *stone,
                              int pooled[STONE_UNITS]) {
    const int16_t *rows[2 * MAX_STONES + 1];
    for (int i = 0; i < features->count; i++)
        rows[i] = network->first[stone->viewpoint][features->stones[i].placings[stone->symmetry]];
    rows[features->count] = network->first[stone->viewpoint][stone->state];
    for (int first_unit = 0; first_unit < STONE_UNITS; first_unit += LANES) {
        uint64_t sums = sum_lanes(rows, features->count + 1, first_unit);
        for (int unit = first_unit; unit < first_unit + LANES; unit++, sums >>= LANE_BITS)
            pooled[unit] += least(greatest((int16_t)sums, 0), MOST_FOR_STONE);
    }
}

ALWAYS_INLINE int forward(const Network *network, const View *view, int stage) {
    Features features;
    features_of(view, stage, &features);
    int pooled[POOLED_UNITS] = {0};
    for (int i = 0; i < features.count; i++)
        pool_stone(network, &features, &features.stones[i],
                   i < features.own ? pooled : pooled + STONE_UNITS);

    const Head *head = &network->heads[features.phase];
    int hidden[HIDDEN_UNITS] = {0};
    for (int unit = 0; unit < POOLED_UNITS; unit++) {
        if (pooled[unit] == 0)
            continue;
#pragma GCC unroll 32
        for (int i = 0; i < HIDDEN_UNITS; i++)
            hidden[i] += pooled[unit] * head->hidden[unit / 2][i][unit % 2];
    }

    int output = head->last_bias;
    for (int i = 0; i < HIDDEN_UNITS; i++) {
        int sum = (hidden[i] + ONE / 2) >> ONE_BITS;
        for (int j = 0; j < ACTIVE_GLOBALS; j++)
            sum += network->globals[features.globals[j]][i];
        output += least(greatest(sum, 0), MOST_FOR_HIDDEN) * head->last[i];
    }
    return score_of_output(view, output);
}

ALWAYS_INLINE Guess forward_exchange(const ExchangeNetwork *network, const View *view) {
    Bitboard planes[PLANES];
    planes_of(view, planes);
    const int16_t *rows[4 * BOARD_POINTS + 1];
    rows[0] = network->biases;
    int count = 1;
    for (int plane = 0; plane < PLANES; plane++)
        while (planes[plane])
            rows[count++] = network->first[plane][pop_point(&planes[plane])];
    int outputs[EXCHANGE_OUTPUTS] = {0};
    for (int first_unit = 0; first_unit < EXCHANGE_UNITS; first_unit += LANES) {
        uint64_t sums = sum_lanes(rows, count, first_unit);
        for (int unit = first_unit; unit < first_unit + LANES; unit++, sums >>= LANE_BITS)
            for (int output = 0; output < EXCHANGE_OUTPUTS; output++)
                outputs[output] += least(greatest((int16_t)sums, 0), MOST_FOR_EXCHANGE) *
                                   network->last[output][unit];
    }
    return guess_of_outputs(view, outputs);
}
