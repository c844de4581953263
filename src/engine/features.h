// What the network is told about a position in which no capture is due. The trainer uses the same.
#pragma once

#include "engine/score.h"
#include "engine/view.h"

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
