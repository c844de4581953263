#include "train/model.h"

#include <math.h>

enum { PARAMETERS = sizeof(Weights) / sizeof(float) };

float expected_share(const Model *model, float score) {
    return 1 / (1 + expf(-fmaxf(score / model->scale, -20)));
}

static float clipped(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

static void randomise(float *weights, int count, float reach, Rng *rng) {
    for (int i = 0; i < count; i++)
        weights[i] = reach * (float)(rng_draw(rng, 2001) - 1000) / 1000;
}

void model_randomise(Model *model, Rng *rng) {
    Weights *weights = &model->weights;
    for (int i = 0; i < FEATURES; i++)
        randomise(weights->first[i], FIRST_LAYER, 0.1F, rng);
    for (int i = 0; i < SECOND_LAYER; i++) {
        randomise(weights->second[i], FIRST_LAYER, 0.2F, rng);
        weights->second_bias[i] = 0.3F;
    }
    randomise(weights->last, SECOND_LAYER, 0.3F, rng);
}

static void add_scaled(float *restrict sums, const float *restrict values, float scale) {
    for (int i = 0; i < FIRST_LAYER; i++)
        sums[i] += scale * values[i];
}

typedef struct {
    float first[FIRST_LAYER];
    float second[SECOND_LAYER];
} Activations;

static float predict(const Model *model, const Example *example, Activations *active) {
    const Weights *weights = &model->weights;
    float sums[FIRST_LAYER] = {0};
    for (int i = 0; i < example->count; i++)
        add_scaled(sums, weights->first[example->features[i]], 1);
    for (int i = 0; i < FIRST_LAYER; i++)
        active->first[i] = clipped(sums[i], 0, 1);
    float output = weights->last_bias;
    for (int j = 0; j < SECOND_LAYER; j++) {
        float sum = weights->second_bias[j];
        for (int i = 0; i < FIRST_LAYER; i++)
            sum += weights->second[j][i] * active->first[i];
        active->second[j] = clipped(sum, 0, 1);
        output += weights->last[j] * active->second[j];
    }
    return expected_share(model, (float)example->material + OUTPUT_SCORE * output);
}

static void learn(Model *model, const Example *example, const Activations *active, float slope) {
    Weights *gradient = &model->gradient;
    float first_slopes[FIRST_LAYER] = {0};
    gradient->last_bias += slope;
    for (int j = 0; j < SECOND_LAYER; j++) {
        gradient->last[j] += slope * active->second[j];
        bool moves = (active->second[j] > 0) & (active->second[j] < 1);
        float second_slope = (float)moves * slope * model->weights.last[j];
        gradient->second_bias[j] += second_slope;
        add_scaled(gradient->second[j], active->first, second_slope);
        add_scaled(first_slopes, model->weights.second[j], second_slope);
    }
    for (int i = 0; i < FIRST_LAYER; i++)
        first_slopes[i] = ((active->first[i] > 0) & (active->first[i] < 1)) ? first_slopes[i] : 0;
    for (int i = 0; i < example->count; i++)
        add_scaled(gradient->first[example->features[i]], first_slopes, 1);
}

float model_try(Model *model, const Example *example, bool learning) {
    Activations active;
    float share = predict(model, example, &active);
    float miss = share - example->target;
    // This is the slope of the cross-entropy, which still teaches where the game is nearly won.
    if (learning)
        learn(model, example, &active, miss);
    return miss * miss;
}

void model_step(Model *model, float rate) {
    float *weights = (float *)&model->weights;
    float *gradient = (float *)&model->gradient;
    float *momentum = (float *)&model->momentum;
    float *variance = (float *)&model->variance;
    const float most = (float)MAX_WEIGHT / ONE;
    for (int i = 0; i < PARAMETERS; i++) {
        momentum[i] += 0.1F * (gradient[i] - momentum[i]);
        variance[i] += 0.002F * (gradient[i] * gradient[i] - variance[i]);
        float step = momentum[i] / (sqrtf(variance[i]) + 1e-3F) + 0.01F * weights[i];
        weights[i] = clipped(weights[i] - rate * step, -most, most);
        gradient[i] = 0;
    }
}

static int16_t quantised(float weight) {
    return (int16_t)lrintf(weight * ONE);
}

void model_quantise(const Model *model, Network *network) {
    const Weights *weights = &model->weights;
    for (int i = 0; i < FIRST_LAYER; i++) {
        for (int feature = 0; feature < FEATURES; feature++)
            network->first[feature][i] = quantised(weights->first[feature][i]);
        for (int j = 0; j < SECOND_LAYER; j++)
            network->second[i / 2][j][i % 2] = quantised(weights->second[j][i]);
    }
    for (int j = 0; j < SECOND_LAYER; j++) {
        // Half a unit more turns the engine's shift into rounding.
        network->second_bias[j] = (int32_t)lrintf(weights->second_bias[j] * ONE * ONE) + ONE / 2;
        network->last[j] = quantised(weights->last[j]);
    }
    network->last_bias = (int32_t)lrintf(weights->last_bias * ONE * ONE);
}
