// The engine's network in floating point, for training.
#pragma once

#include "base/rng.h"
#include "engine/network.h"

typedef struct {
    float first[FEATURES][FIRST_LAYER];
    float second[SECOND_LAYER][FIRST_LAYER];
    float second_bias[SECOND_LAYER];
    float last[SECOND_LAYER];
    float last_bias;
} Weights;

typedef struct {
    Weights weights;
    Weights gradient;
    Weights momentum;
    Weights variance;
    float scale; // see odds_scale
} Model;

typedef struct {
    int count;
    int features[MAX_ACTIVE_FEATURES];
    int material;
    float target; // the expected share of the points, from 0 to 1
} Example;

// The share of the points that a score stands for.
float expected_share(const Model *model, float score);

void model_randomise(Model *model, Rng *rng);

// Gives the squared error. When learning, it also adds to the gradient.
float model_try(Model *model, const Example *example, bool learning);

// One step of Adam, which also clears the gradient.
void model_step(Model *model, float rate);

void model_quantise(const Model *model, Network *network);
