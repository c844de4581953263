// The network's forward pass for WebAssembly without SIMD, where vectors compile to very slow code.
// It gives the same scores as forward.h.
#pragma once

#include "engine/network.h"

#include <string.h>

// The first layer is summed four weights at a time, in the lanes of a word (SWAR).
enum { LANES = 4, LANE_BITS = 16 };
static const uint64_t EVEN_LANES = 0x0000ffff0000ffff;

typedef struct {
    const Network *network;
    const int16_t *rows[MAX_ACTIVE_FEATURES];
    int count;
} ActiveRows;

ALWAYS_INLINE void note_feature(int feature, void *context) {
    ActiveRows *active = context;
    active->rows[active->count++] = active->network->first[feature];
}

// The even lanes are also summed alone, so that what they carry can be taken out of the odd ones.
ALWAYS_INLINE uint64_t sum_lanes(const ActiveRows *active, int first_unit) {
    uint64_t all = 0;
    uint64_t even = 0;
    for (int i = 0; i < active->count; i++) {
        uint64_t weights;
        memcpy(&weights, active->rows[i] + first_unit, sizeof weights);
        all += weights;
        even += weights & EVEN_LANES;
    }
    return (even & EVEN_LANES) | ((all - even) & ~EVEN_LANES);
}

ALWAYS_INLINE int forward(const Network *network, const View *view, int stage) {
    ActiveRows active = {.network = network};
    features_visit(view, stage, note_feature, &active);

    int32_t second[SECOND_LAYER];
    memcpy(second, network->second_bias, sizeof second);
    for (int first_unit = 0; first_unit < FIRST_LAYER; first_unit += LANES) {
        uint64_t sums = sum_lanes(&active, first_unit);
        for (int unit = first_unit; unit < first_unit + LANES; unit++, sums >>= LANE_BITS) {
            int input = least((int16_t)sums, ONE);
            if (input <= 0)
                continue;
#pragma GCC unroll 16
            for (int i = 0; i < SECOND_LAYER; i++)
                second[i] += input * network->second[unit / 2][i][unit % 2];
        }
    }

    int output = network->last_bias;
    for (int i = 0; i < SECOND_LAYER; i++)
        output += least(greatest(second[i] >> ONE_BITS, 0), ONE) * network->last[i];
    return score_of_output(view, output);
}
