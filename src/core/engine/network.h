// The learned evaluation: a small network that corrects the count of stones. Its first layer runs
// once for each stone, and the results are summed for each side. It is all integer arithmetic, so
// every build gives the same scores.
#pragma once

#include "base/error.h"
#include "engine/exchange.h"
#include "engine/features.h"
#include "engine/score.h"

#include <stdalign.h>

enum { STONE_UNITS = 32, POOLED_UNITS = 2 * STONE_UNITS, HIDDEN_UNITS = 32 };

// Weights and activations are in units of 1 / ONE. No weight is beyond MAX_WEIGHT, which keeps the
// first layer's sums within 16 bits. Activations are clipped to between 0 and their layer's most.
enum { ONE_BITS = 8, ONE = 1 << ONE_BITS, MAX_WEIGHT = 2 * ONE };
enum { MOST_FOR_STONE = ONE, MOST_FOR_HIDDEN = 8 * ONE };

// The score that an output of 1 stands for.
enum { OUTPUT_SCORE = 256 };

ALWAYS_INLINE int score_of_output(const View *view, int output) {
    return STONE * lead_of(view) + output / (ONE * ONE / OUTPUT_SCORE);
}

ALWAYS_INLINE Guess guess_of_outputs(const View *view, const int outputs[EXCHANGE_OUTPUTS]) {
    enum { PER_SCORE = EXCHANGE_ONE * LAST_EXCHANGE_ONE / STONE };
    return (Guess){STONE * lead_of(view) + outputs[GAIN] / PER_SCORE,
                   greatest(STONE * FIRST_DOUBT + outputs[DOUBT] / PER_SCORE, STONE / 4)};
}

typedef struct {
    char magic[20];
    uint32_t version;
} WeightsHeader;

extern const WeightsHeader WEIGHTS_HEADER;

// The layers after the first, for one phase of the game.
typedef struct {
    // Inputs are paired, as the instruction that multiplies and adds wants them.
    alignas(64) int16_t hidden[POOLED_UNITS / 2][HIDDEN_UNITS][2];
    int32_t last[HIDDEN_UNITS];
    int32_t last_bias; // in units of 1 / ONE²
} Head;

// A weights file is this struct, little-endian, with zeros for its padding.
typedef struct {
    WeightsHeader header;
    alignas(64) int16_t first[VIEWPOINTS][STONE_FEATURES][STONE_UNITS];
    int32_t globals[GLOBAL_FEATURES][HIDDEN_UNITS];
    Head heads[NETWORK_HEADS];
    ExchangeNetwork exchange;
} Network;

// Whether these bytes are a weights file of this version.
bool weights_check(const void *bytes, size_t length, Error *error);

// NULL for a rule set that has none.
const Network *network_for(const Rules *rules);

int network_score(const Network *network, const View *view, int stage);
Guess exchange_guess(const Network *network, const View *view);

// The same, for a processor with BMI2_AND_AVX2.
int network_score_avx2(const Network *network, const View *view, int stage);
Guess exchange_guess_avx2(const Network *network, const View *view);
