// The learned evaluation: a small NNUE-style network that corrects the count of stones. Its
// accumulator is summed afresh for each position. It is all integer arithmetic, so every build
// gives the same scores.
#pragma once

#include "engine/evaluation.h"
#include "engine/score.h"

#include <stdalign.h>

// The input features, for a position in which no capture is due. The trainer uses the same.
enum {
    BOARD_BITS = RANKS * RANK_STRIDE,
    STONE_KINDS = 6, // free or stuck, for each of: own, own and threatened, enemy
    FEW_STONES = 8,
    WIDEST_LEAD = 8,
    SAFE_COUNTS = 16,
    CLOCK_STAGES = 16,
};

// Where each group of features begins.
enum {
    STONE_FEATURES = 0,
    COUNT_FEATURES = STONE_FEATURES + STONE_KINDS * BOARD_BITS,
    LEAD_FEATURES = COUNT_FEATURES + FEW_STONES * FEW_STONES,
    OWN_MOBILITY_FEATURES = LEAD_FEATURES + 2 * WIDEST_LEAD + 1,
    ENEMY_MOBILITY_FEATURES = OWN_MOBILITY_FEATURES + SAFE_COUNTS,
    CLOCK_FEATURES = ENEMY_MOBILITY_FEATURES + SAFE_COUNTS,
    FEATURES = CLOCK_FEATURES + CLOCK_STAGES,
};

enum { MAX_ACTIVE_FEATURES = 2 * MAX_STONES + 5 };

ALWAYS_INLINE int lead_of(const View *view) {
    return count_points(view->own) - count_points(view->enemies);
}

// Finer towards the end, where the count comes to decide. Other clocks mean little to a position.
ALWAYS_INLINE int clock_stage(const Rules *rules, int clock) {
    if (rules->clock != COUNTS_STEPS)
        return 0;
    int left = rules->clock_limit - clock;
    return left < 32 ? left / 4 : least(7 + left / 32, CLOCK_STAGES - 1);
}

typedef void FeatureVisitor(int feature, void *context);

ALWAYS_INLINE void features_visit(const View *view, int stage, FeatureVisitor *visit,
                                  void *context) {
    Bitboard own_safe_steps = beside(view->empty & ~view->own_danger, view->own);
    Bitboard enemy_safe_steps = beside(view->empty & ~view->enemy_danger, view->enemies);
    int own = least(count_points(view->own), FEW_STONES);
    int enemies = least(count_points(view->enemies), FEW_STONES);
    visit(COUNT_FEATURES + (own - 1) * FEW_STONES + enemies - 1, context);
    visit(LEAD_FEATURES + WIDEST_LEAD + least(greatest(lead_of(view), -WIDEST_LEAD), WIDEST_LEAD),
          context);
    visit(OWN_MOBILITY_FEATURES + least(count_points(own_safe_steps), SAFE_COUNTS - 1), context);
    visit(ENEMY_MOBILITY_FEATURES + least(count_points(enemy_safe_steps), SAFE_COUNTS - 1),
          context);
    visit(CLOCK_FEATURES + stage, context);

    Bitboard free = beside(view->own, own_safe_steps) | beside(view->enemies, enemy_safe_steps);
    Bitboard threatened = view->own & view->own_danger;
    for (Bitboard stones = view->own | view->enemies; stones;) {
        Point point = pop_point(&stones);
        int kind = has_point(free, point) + 2 * has_point(threatened, point) +
                   4 * has_point(view->enemies, point);
        visit(STONE_FEATURES + kind * BOARD_BITS + point, context);
    }
}

enum { FIRST_LAYER = 128, SECOND_LAYER = 16 };

// Weights and activations are in units of 1 / ONE. An activation is clipped to between 0 and ONE.
// No weight is beyond MAX_WEIGHT, which keeps the first layer's sums within 16 bits.
enum { ONE_BITS = 8, ONE = 1 << ONE_BITS, MAX_WEIGHT = 2 * ONE };

// The score that an output of 1 stands for.
enum { OUTPUT_SCORE = 256 };

ALWAYS_INLINE int score_of_output(const View *view, int output) {
    return STONE * lead_of(view) + output / (ONE * ONE / OUTPUT_SCORE);
}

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
