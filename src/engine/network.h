// The learned evaluation: a small NNUE-style network that corrects the count of stones. Its
// accumulator is summed afresh for each position. It is all integer arithmetic, so every build
// gives the same scores.
#pragma once

#include "engine/features.h"

#include <stdalign.h>

enum { FIRST_LAYER = 128, SECOND_LAYER = 16 };

// Weights and activations are in units of 1 / ONE. An activation is clipped to between 0 and ONE.
// No weight is beyond MAX_WEIGHT, which keeps the first layer's sums within 16 bits.
enum { ONE_BITS = 8, ONE = 1 << ONE_BITS, MAX_WEIGHT = 2 * ONE };

// The score that an output of 1 stands for.
enum { OUTPUT_SCORE = 256 };

// A weights file is this struct, little-endian.
typedef struct {
    alignas(32) int16_t first[FEATURES][FIRST_LAYER];
    // Inputs are paired, as the instruction that multiplies and adds wants them.
    int16_t second[FIRST_LAYER / 2][SECOND_LAYER][2];
    int32_t second_bias[SECOND_LAYER]; // in units of 1 / ONE², as is the last bias
    int32_t last[SECOND_LAYER];
    int32_t last_bias;
} Network;

// NULL for a rule set that has none.
const Network *network_for(const Rules *rules);

int network_score(const Network *network, const View *view, int stage);

// The same, for a processor with BMI2_AND_AVX2.
int network_score_avx2(const Network *network, const View *view, int stage);
