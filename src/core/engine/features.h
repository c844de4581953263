// What the network is told of a position in which no capture is due. The trainer uses the same.
//
// Each stone is a viewpoint, as the king is in chess's HalfKP. The board is mirrored until that
// stone stands in the quarter of a1, and its features are then where every stone stands.
#pragma once

#include "base/numbers.h"
#include "engine/evaluation.h"
#include "rules/symmetry.h"

enum { BOARD_POINTS = RANKS * MAX_FILES, QUARTER_FILES = 5, QUARTER_POINTS = 3 * QUARTER_FILES };

// Those of the side to move come first, in both.
enum { VIEWPOINTS = 2 * QUARTER_POINTS, PLACINGS = 2 * BOARD_POINTS };

// A viewpoint has a feature for each placing, and then one for each state of its own stone.
enum { HAS_SAFE_STEP = 1, IS_THREATENED = 2, STONE_FEATURES = PLACINGS + 4 };

typedef struct {
    uint8_t placings[SYMMETRIES]; // its feature for other stones, by how they mirror the board
    uint8_t symmetry;
    uint8_t viewpoint;
    uint16_t state; // its feature for itself
} Stone;

// By whether it is the enemy's, and by its point.
extern const Stone STONE_AT_POINT[2][RANKS * RANK_STRIDE];

// The features of the whole position, by where each group begins.
enum { FEW_STONES = 8, WIDEST_LEAD = 8, SAFE_COUNTS = 16, CLOCK_STAGES = 16 };
enum {
    COUNT_FEATURES = 0,
    LEAD_FEATURES = COUNT_FEATURES + FEW_STONES * FEW_STONES,
    OWN_MOBILITY_FEATURES = LEAD_FEATURES + 2 * WIDEST_LEAD + 1,
    ENEMY_MOBILITY_FEATURES = OWN_MOBILITY_FEATURES + SAFE_COUNTS,
    CLOCK_FEATURES = ENEMY_MOBILITY_FEATURES + SAFE_COUNTS,
    GLOBAL_FEATURES = CLOCK_FEATURES + CLOCK_STAGES,
};

enum { ACTIVE_GLOBALS = 5, NETWORK_HEADS = 9 };

typedef struct {
    int own; // how many of the stones, from the first
    int count;
    int phase;
    int globals[ACTIVE_GLOBALS];
    Stone stones[2 * MAX_STONES];
} Features;

// Finer towards the end, where the count comes to decide. Other clocks mean little to a position.
ALWAYS_INLINE int clock_stage(const Rules *rules, int clock) {
    if (rules->clock != COUNTS_STEPS)
        return 0;
    int left = rules->clock_limit - clock;
    return left < 32 ? left / 4 : least(7 + left / 32, CLOCK_STAGES - 1);
}

// Up to 5 stones, then 6, 7 and 8, then up to 10, 12, 15 and 18, and more.
ALWAYS_INLINE int phase_of(int stones) {
    return least(greatest(stones - 5, 0), 4) + (stones > 10) + (stones > 12) + (stones > 15) +
           (stones > 18);
}

ALWAYS_INLINE void features_of(const View *view, int stage, Features *features) {
    Bitboard own_safe_steps = beside(view->empty & ~view->own_danger, view->own);
    Bitboard enemy_safe_steps = beside(view->empty & ~view->enemy_danger, view->enemies);
    int own = count_points(view->own);
    int enemies = count_points(view->enemies);
    features->own = own;
    features->count = own + enemies;
    features->phase = phase_of(own + enemies);

    int *global = features->globals;
    *global++ =
        COUNT_FEATURES + (least(own, FEW_STONES) - 1) * FEW_STONES + least(enemies, FEW_STONES) - 1;
    *global++ =
        LEAD_FEATURES + WIDEST_LEAD + least(greatest(own - enemies, -WIDEST_LEAD), WIDEST_LEAD);
    *global++ = OWN_MOBILITY_FEATURES + least(count_points(own_safe_steps), SAFE_COUNTS - 1);
    *global++ = ENEMY_MOBILITY_FEATURES + least(count_points(enemy_safe_steps), SAFE_COUNTS - 1);
    *global = CLOCK_FEATURES + stage;

    Bitboard free = beside(view->own, own_safe_steps) | beside(view->enemies, enemy_safe_steps);
    Bitboard threatened = view->own & view->own_danger;
    Stone *stone = features->stones;
    for (int enemy = 0; enemy < 2; enemy++) {
        for (Bitboard left = enemy ? view->enemies : view->own; left; stone++) {
            Point point = pop_point(&left);
            *stone = STONE_AT_POINT[enemy][point];
            stone->state = (uint16_t)(PLACINGS + HAS_SAFE_STEP * has_point(free, point) +
                                      IS_THREATENED * has_point(threatened, point));
        }
    }
}
