// The exchange network in floating point, for training.
#pragma once

#include "train/exchanges.h"

typedef struct {
    alignas(64) float first[PLANES][RANKS * RANK_STRIDE][EXCHANGE_UNITS];
    float biases[EXCHANGE_UNITS];
    float last[EXCHANGE_OUTPUTS][EXCHANGE_UNITS];
} ExchangeWeights;

typedef struct {
    ExchangeWeights weights;
    ExchangeWeights gradient;
    ExchangeWeights momentum;
    ExchangeWeights variance;
} ExchangeModel;

void exchange_model_randomise(ExchangeModel *model, Rng *rng);

// Adds to the gradient, and gives the size of the error in stones.
float exchange_model_learn(ExchangeModel *model, const ExchangeSample *sample);

void exchange_model_step(ExchangeModel *model, float rate);
void exchange_model_quantise(const ExchangeModel *model, ExchangeNetwork *network);
