#include "solver/cost_network.h"

#include "base/numbers.h"
#include "rules/capture.h"
#include "rules/instructions.h"

enum { LANES = 8, FIRST_VECTORS = COST_FIRST / LANES, SECOND_VECTORS = COST_SECOND / LANES };

typedef float Floats __attribute__((vector_size(LANES * sizeof(float)), may_alias));

// Where each group of inputs begins, among those of one side to move.
enum {
    BOARD_BITS = RANKS * RANK_STRIDE,
    STONE_KINDS = 16,
    FEW = 13,
    WIDEST_LEAD = 10,
    STEP_COUNTS = 24,
    NEAR_LIMIT = 24
};
enum {
    COUNT_INPUTS = STONE_KINDS * BOARD_BITS,
    BALANCE_SIZE = FEW * FEW + 2 * WIDEST_LEAD + 1,
    STEP_INPUTS = COUNT_INPUTS + 2 * BALANCE_SIZE,
    CLOCK_INPUTS = STEP_INPUTS + 2 * STEP_COUNTS,
};
_Static_assert(2 * (CLOCK_INPUTS + NEAR_LIMIT + 1) <= COST_INPUTS, "the inputs fit");

// Costs span many powers of two, and only the lower ones need be exact. So the output is
// ln(1 + log2(cost) / 4).
static const float BITS_SCALE = 4;
static const float MOST_BITS = 64;

// Errors beyond this pull no harder (the Huber loss).
static const float HUBER = 0.25F;

static float output_of_bits(float bits) {
    return logf(1 + (bits < MOST_BITS ? bits : MOST_BITS) / BITS_SCALE);
}

typedef struct {
    int inputs[2 * MAX_STONES + 7];
    int count;
    int head;
    float prior;
    alignas(32) float first[COST_FIRST];
    alignas(32) float second[COST_SECOND];
} Pass;

ALWAYS_INLINE void list_inputs(const Claim *claim, const Position *position, Exchange exchange,
                               Pass *pass) {
    const Bitboard *stones = position->stones;
    Bitboard empty = empty_points(claim->rules, position);
    bool prover_moves = position->side == claim->prover;
    int base = prover_moves * COST_INPUTS / 2;
    int *input = pass->inputs;
    for (int defends = 0; defends < 2; defends++) {
        Side side = defends ? other_side(claim->prover) : claim->prover;
        Bitboard danger = points_in_reach(stones[other_side(side)], empty);
        Bitboard safe_steps = beside(empty & ~danger, stones[side]);
        Bitboard unstuck = beside(stones[side], safe_steps);
        Bitboard capturing = capturing_stones(stones[side], empty, stones[other_side(side)]);
        if (side == position->side)
            pass->head = 2 * prover_moves + (capturing != 0);
        *input++ = base + STEP_INPUTS + defends * STEP_COUNTS +
                   least(count_points(safe_steps), STEP_COUNTS - 1);
        for (Bitboard rest = stones[side]; rest;) {
            Point point = pop_point(&rest);
            int kind = 8 * defends + 4 * has_point(capturing, point) +
                       2 * has_point(danger, point) + has_point(unstuck, point);
            *input++ = base + kind * BOARD_BITS + point;
        }
    }
    // The balance of stones now, and then after the exchange, which the prior goes by.
    const Exchange balances[2] = {{{count_points(stones[WHITE]), count_points(stones[BLACK])}},
                                  exchange};
    for (int later = 0; later < 2; later++) {
        int own = balances[later].stones[claim->prover];
        int other = balances[later].stones[other_side(claim->prover)];
        int lead = least(greatest(own - other, -WIDEST_LEAD), WIDEST_LEAD);
        int first = base + COUNT_INPUTS + later * BALANCE_SIZE;
        *input++ = first + least(own, FEW - 1) * FEW + least(other, FEW - 1);
        *input++ = first + FEW * FEW + WIDEST_LEAD + lead;
        pass->prior = 1 + 0.05F * (float)least(other, FEW) - 0.1F * (float)least(lead, 6);
    }
    int left =
        position->clock == ANY_CLOCK ? NEAR_LIMIT : claim->rules->clock_limit - position->clock;
    *input++ = base + CLOCK_INPUTS + least(left, NEAR_LIMIT);
    pass->count = (int)(input - pass->inputs);
}

ALWAYS_INLINE float rectified(float value) {
    return value > 0 ? value : 0;
}

ALWAYS_INLINE float last_layer(const CostHead *head, const Pass *pass) {
    Floats products = {0};
    for (int k = 0; k < SECOND_VECTORS; k++)
        products += ((const Floats *)pass->second)[k] * ((const Floats *)head->last)[k];
    float output = pass->prior;
    for (int lane = 0; lane < LANES; lane++)
        output += products[lane];
    return output;
}

ALWAYS_INLINE float forward(const CostWeights *network, Pass *pass) {
    // Half at a time, which fits in the registers.
    enum { HALF = FIRST_VECTORS / 2, CHAINS = 4 };
    for (int from = 0; from < FIRST_VECTORS; from += HALF) {
        Floats sums[HALF] = {0};
        for (int i = 0; i < pass->count; i++) {
#pragma GCC unroll 8
            for (int k = 0; k < HALF; k++)
                sums[k] += ((const Floats *)network->first[pass->inputs[i]])[from + k];
        }
#pragma GCC unroll 8
        for (int k = 0; k < HALF; k++)
            ((Floats *)pass->first)[from + k] = sums[k];
    }
    for (int unit = 0; unit < COST_FIRST; unit++)
        pass->first[unit] = rectified(pass->first[unit]);
    const CostHead *head = &network->heads[pass->head];
    Floats sums[CHAINS][SECOND_VECTORS] = {0};
    for (int unit = 0; unit < COST_FIRST; unit += CHAINS)
#pragma GCC unroll 4
        for (int chain = 0; chain < CHAINS; chain++)
#pragma GCC unroll 2
            for (int k = 0; k < SECOND_VECTORS; k++)
                sums[chain][k] +=
                    pass->first[unit + chain] * ((const Floats *)head->second[unit + chain])[k];
    for (int k = 0; k < SECOND_VECTORS; k++)
        ((Floats *)pass->second)[k] = ((const Floats *)head->second_bias)[k] + sums[0][k] +
                                      sums[1][k] + sums[2][k] + sums[3][k];
    for (int unit = 0; unit < COST_SECOND; unit++)
        pass->second[unit] = rectified(pass->second[unit]);
    return last_layer(head, pass);
}

// The copy's units are 1 / FIRST_ONE and 1 / SECOND_ONE, and these limits keep its sums in range.
enum {
    FIRST_ONE = 512,
    SECOND_ONE = 1024,
    MOST_FIRST = 640,
    MOST_ACTIVE = 4096,
    MOST_SECOND = 4000
};

typedef int16_t Shorts __attribute__((vector_size(32), may_alias));

ALWAYS_INLINE float quantised_forward(const Claim *claim, const Position *position) {
    const CostNetwork *network = claim->network;
    Pass pass;
    list_inputs(claim, position, exchange_in(claim->rules, position), &pass);
    enum { VECTORS = COST_FIRST * sizeof(int16_t) / sizeof(Shorts) };
    Shorts sums[VECTORS] = {0};
    for (int i = 0; i < pass.count; i++)
#pragma GCC unroll 8
        for (int k = 0; k < VECTORS; k++)
            sums[k] += ((const Shorts *)network->first[pass.inputs[i]])[k];
    alignas(32) int16_t first[COST_FIRST];
#pragma GCC unroll 8
    for (int k = 0; k < VECTORS; k++) {
        Shorts over = sums[k] > MOST_ACTIVE;
        ((Shorts *)first)[k] = ((sums[k] & ~over) | (MOST_ACTIVE & over)) & (sums[k] > 0);
    }
    int32_t second[COST_SECOND];
    for (int unit = 0; unit < COST_SECOND; unit++) {
        int32_t sum = 0;
        for (int i = 0; i < COST_FIRST; i++)
            sum += first[i] * network->second[pass.head][unit][i];
        second[unit] = sum;
    }
    const CostHead *head = &network->weights.heads[pass.head];
    for (int unit = 0; unit < COST_SECOND; unit++)
        pass.second[unit] =
            rectified(head->second_bias[unit] + (float)second[unit] / (FIRST_ONE * SECOND_ONE));
    return last_layer(head, &pass);
}

MODERN_X86 static float quantised_forward_modern(const Claim *claim, const Position *position) {
    return quantised_forward(claim, position);
}

float cost_guess(const Claim *claim, const Position *position) {
    float output = best_instructions() == BMI2_AND_AVX2 ? quantised_forward_modern(claim, position)
                                                        : quantised_forward(claim, position);
    float bits = BITS_SCALE * (expf(rectified(output)) - 1);
    return bits < MOST_BITS ? exp2f(bits) : HIGHEST_GUESS;
}

static int16_t quantised(float weight, int one, int most) {
    return (int16_t)least(greatest((int)(weight * (float)one + (float)most + 0.5F) - most, -most),
                          most);
}

void cost_network_quantise(CostNetwork *network) {
    const CostWeights *weights = &network->weights;
    for (int input = 0; input < COST_INPUTS; input++)
        for (int unit = 0; unit < COST_FIRST; unit++)
            network->first[input][unit] =
                quantised(weights->first[input][unit], FIRST_ONE, MOST_FIRST);
    for (int head = 0; head < COST_HEADS; head++)
        for (int i = 0; i < COST_FIRST * COST_SECOND; i++)
            network->second[head][i % COST_SECOND][i / COST_SECOND] =
                quantised(weights->heads[head].second[i / COST_SECOND][i % COST_SECOND], SECOND_ONE,
                          MOST_SECOND);
}

ALWAYS_INLINE void backward(CostWeights *network, const Pass *pass, float step) {
    CostHead *head = &network->heads[pass->head];
    alignas(32) float second[COST_SECOND];
    alignas(32) float first[COST_FIRST];
    for (int unit = 0; unit < COST_SECOND; unit++) {
        second[unit] = pass->second[unit] > 0 ? step * head->last[unit] : 0;
        head->last[unit] += step * pass->second[unit];
        head->second_bias[unit] += second[unit];
    }
    int active[COST_FIRST];
    int count = 0;
    for (int unit = 0; unit < COST_FIRST; unit++) {
        first[unit] = 0;
        active[count] = unit;
        count += pass->first[unit] > 0;
    }
    for (int i = 0; i < count; i++) {
        Floats *weights = (Floats *)head->second[active[i]];
        Floats sum = {0};
        for (int k = 0; k < SECOND_VECTORS; k++) {
            sum += weights[k] * ((const Floats *)second)[k];
            weights[k] += pass->first[active[i]] * ((const Floats *)second)[k];
        }
        first[active[i]] =
            ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
    }
    for (int i = 0; i < pass->count; i++)
        for (int k = 0; k < FIRST_VECTORS; k++)
            ((Floats *)network->first[pass->inputs[i]])[k] += ((const Floats *)first)[k];
}

ALWAYS_INLINE void train(CostWeights *weights, const Claim *claim, const CostSample *sample,
                         float rate) {
    Pass pass;
    list_inputs(claim, &sample->position, sample->exchange, &pass);
    float error = output_of_bits(log2f(sample->cost)) - forward(weights, &pass);
    if (sample->cost < HIGHEST_GUESS || error > 0)
        backward(weights, &pass, rate * (error > HUBER ? HUBER : error < -HUBER ? -HUBER : error));
}

MODERN_X86 static void train_modern(CostWeights *weights, const Claim *claim,
                                    const CostSample *sample, float rate) {
    train(weights, claim, sample, rate);
}

void cost_train(CostWeights *weights, const Claim *claim, const CostSample *sample, float rate) {
    if (best_instructions() == BMI2_AND_AVX2)
        train_modern(weights, claim, sample, rate);
    else
        train(weights, claim, sample, rate);
}

static void scatter(float *weights, int count, float widest, Rng *rng) {
    for (int i = 0; i < count; i++)
        weights[i] = widest * (float)(rng_draw(rng, 2001) - 1000) / 1000;
}

void cost_network_start(CostNetwork *network, uint64_t seed) {
    Rng rng = {seed};
    for (int input = 0; input < COST_INPUTS; input++)
        scatter(network->weights.first[input], COST_FIRST, 0.03F, &rng);
    for (CostHead *head = network->weights.heads; head < network->weights.heads + COST_HEADS;
         head++) {
        for (int unit = 0; unit < COST_FIRST; unit++)
            scatter(head->second[unit], COST_SECOND, 0.15F, &rng);
        for (int unit = 0; unit < COST_SECOND; unit++) {
            head->second_bias[unit] = 0.1F;
            head->last[unit] = unit % 2 ? 0.25F : -0.25F;
        }
    }
    cost_network_quantise(network);
}
