#include "engine/handwritten.h"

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
