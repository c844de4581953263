// Guesses how many expansions a claim's proof will take from a position: a proof cost network. It
// only steers the search, so no error in it can make a proof wrong.
#pragma once

#include "base/rng.h"
#include "solver/claim.h"
#include "solver/exchange.h"

#include <stdalign.h>

enum { COST_INPUTS = 2 * 1280, COST_FIRST = 128, COST_SECOND = 16, COST_HEADS = 4 };

// The layers after the first. There is a head for each side to move, with and without a capture.
typedef struct {
    float second[COST_FIRST][COST_SECOND];
    float second_bias[COST_SECOND];
    float last[COST_SECOND];
} CostHead;

// It is all floats, and may be averaged as an array of them.
typedef struct {
    alignas(64) float first[COST_INPUTS][COST_FIRST];
    CostHead heads[COST_HEADS];
} CostWeights;

// Training moves the floats. Guessing uses a quantised copy, which is three times as fast.
struct CostNetwork {
    CostWeights weights;
    alignas(64) int16_t first[COST_INPUTS][COST_FIRST];
    int16_t second[COST_HEADS][COST_SECOND][COST_FIRST];
};

// No guess is higher.
#define HIGHEST_GUESS 1.8e19F

// Until it is trained, it goes by the count of stones.
void cost_network_start(CostNetwork *network, uint64_t seed);

// Brings the copy up to date.
void cost_network_quantise(CostNetwork *network);

float cost_guess(const Claim *claim, const Position *position);

typedef struct {
    Position position;
    Exchange exchange;
    float cost;
} CostSample;

// One step of stochastic gradient descent.
void cost_train(CostWeights *weights, const Claim *claim, const CostSample *sample, float rate);
