#include "engine/evaluation.h"

#include "engine/score.h"

enum { ON_STRONG_POINT = 4, INSIDE = 3, SAFE_STEP = 3, STUCK = 8, THREATENED = 15, TRADING = 400 };

#define INNER_POINTS BITBOARD(0, 0x0FE, 0x0FE, 0x0FE, 0)

static int placing(Bitboard stones, Bitboard safe) {
    Bitboard safe_steps = beside(safe, stones);
    return ON_STRONG_POINT * count_points(stones & STRONG_POINTS) +
           INSIDE * count_points(stones & INNER_POINTS) + SAFE_STEP * count_points(safe_steps) -
           STUCK * count_points(stones & ~beside(stones, safe_steps));
}

int handwritten_score(const View *view) {
    int own = count_points(view->own);
    int enemies = count_points(view->enemies);
    // A lead is worth more as the board empties, so the side ahead trades.
    int material = (own - enemies) * STONE + TRADING * (own - enemies) / (own + enemies);
    return material + placing(view->own, view->empty & ~view->own_danger) -
           placing(view->enemies, view->empty & ~view->enemy_danger) -
           (view->own & view->own_danger ? THREATENED : 0);
}

enum { PER_STONE_IN_REACH = 20, PER_STONE_NEARBY = 5 };

static int evaluate_for_eater(const Rules *rules, const Position *position) {
    Bitboard eaters = position->stones[rules->eater];
    Bitboard food = position->stones[other_side(rules->eater)];
    Bitboard empty = empty_points(rules, position);
    Bitboard reach = points_in_reach(eaters, empty);
    // The stones that have yet to be eaten are as good as gone.
    return STONE * (count_points(eaters) - STONES_AFTER_VELA) +
           PER_STONE_IN_REACH * count_points(food & reach) +
           PER_STONE_NEARBY * count_points(beside(food, empty & reach));
}

int vela_score(const Rules *rules, const Position *position) {
    return (position->side == rules->eater ? 1 : -1) * evaluate_for_eater(rules, position);
}
