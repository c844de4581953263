#include "train/exchange_model.h"

#include "train/learning.h"

enum { PARAMETERS = sizeof(ExchangeWeights) / sizeof(float) };

static const float CEILING = (float)MOST_FOR_EXCHANGE / EXCHANGE_ONE;

// Huber's loss: an error teaches no more for being larger than this.
static const float STEEPEST = 1.5F;

// The gain matters more than the doubt, and they share the first layer.
static const float DOUBT_SHARE = 0.5F;

void exchange_model_randomise(ExchangeModel *model, Rng *rng) {
    randomise((float *)&model->weights, PARAMETERS, 0, 0.1F, rng);
    randomise(model->weights.biases, EXCHANGE_UNITS, 0.3F, 0, rng);
}

float exchange_model_learn(ExchangeModel *model, const ExchangeSample *sample) {
    const ExchangeWeights *weights = &model->weights;
    View view = view_of(&TRADITIONAL_RULES, &(Position){.stones = {sample->own, sample->enemies}});
    Bitboard planes[PLANES];
    planes_of(&view, planes);
    float units[EXCHANGE_UNITS] = {0};
    add_scaled(units, weights->biases, 1, EXCHANGE_UNITS);
    for (int plane = 0; plane < PLANES; plane++)
        for (Bitboard left = planes[plane]; left;)
            add_scaled(units, weights->first[plane][pop_point(&left)], 1, EXCHANGE_UNITS);
    float miss = -sample->gain;
    float doubt = FIRST_DOUBT;
    for (int i = 0; i < EXCHANGE_UNITS; i++) {
        units[i] = clipped(units[i], 0, CEILING);
        miss += units[i] * weights->last[GAIN][i];
        doubt += units[i] * weights->last[DOUBT][i];
    }

    float gain_slope = clipped(miss, -STEEPEST, STEEPEST);
    float doubt_slope = DOUBT_SHARE * (doubt - fabsf(miss));
    add_scaled(model->gradient.last[GAIN], units, gain_slope, EXCHANGE_UNITS);
    add_scaled(model->gradient.last[DOUBT], units, doubt_slope, EXCHANGE_UNITS);
    float slopes[EXCHANGE_UNITS];
    for (int i = 0; i < EXCHANGE_UNITS; i++)
        slopes[i] = slope_through(units[i], CEILING,
                                  gain_slope * weights->last[GAIN][i] +
                                      doubt_slope * weights->last[DOUBT][i]);
    add_scaled(model->gradient.biases, slopes, 1, EXCHANGE_UNITS);
    for (int plane = 0; plane < PLANES; plane++)
        for (Bitboard left = planes[plane]; left;)
            add_scaled(model->gradient.first[plane][pop_point(&left)], slopes, 1, EXCHANGE_UNITS);
    return fabsf(miss);
}

void exchange_model_step(ExchangeModel *model, float rate) {
    adam_step((Parameters){(float *)&model->weights, (float *)&model->gradient,
                           (float *)&model->momentum, (float *)&model->variance, PARAMETERS},
              rate, (float)MAX_EXCHANGE_WEIGHT / EXCHANGE_ONE);
}

static void quantise_row(const float *weights, int one, int16_t *row) {
    for (int i = 0; i < EXCHANGE_UNITS; i++)
        row[i] = (int16_t)lrintf(weights[i] * (float)one);
}

void exchange_model_quantise(const ExchangeModel *model, ExchangeNetwork *network) {
    const ExchangeWeights *weights = &model->weights;
    for (int plane = 0; plane < PLANES; plane++)
        for (int point = 0; point < RANKS * RANK_STRIDE; point++)
            quantise_row(weights->first[plane][point], EXCHANGE_ONE, network->first[plane][point]);
    quantise_row(weights->biases, EXCHANGE_ONE, network->biases);
    for (int output = 0; output < EXCHANGE_OUTPUTS; output++)
        quantise_row(weights->last[output], LAST_EXCHANGE_ONE, network->last[output]);
}
