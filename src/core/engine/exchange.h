// A second, far smaller network, for positions in which a capture is due. It guesses how the
// exchange will end, and how far out that guess may be.
#pragma once

#include "engine/evaluation.h"

// With fewer stones, where they stand says more than their count, and exchanges are short.
enum { FEWEST_FOR_GUESS = 10 };

// Its inputs are sets of points. Chains are followed for all stones at once, so only roughly.
enum {
    OWN_STONES,
    ENEMY_STONES,
    FIRST_LANDINGS,
    FIRST_VICTIMS,
    SECOND_VICTIMS,
    THIRD_VICTIMS,
    FIRST_LOSSES,
    SECOND_LOSSES,
    PLANES
};

ALWAYS_INLINE void planes_of(const View *view, Bitboard planes[PLANES]) {
    Bitboard empty = view->empty;
    Bitboard first = capture_landings(view->own, empty, view->enemies);
    Bitboard second = capture_landings(first, empty, view->enemies);
    planes[OWN_STONES] = view->own;
    planes[ENEMY_STONES] = view->enemies;
    planes[FIRST_LANDINGS] = first;
    planes[FIRST_VICTIMS] = view->enemies & view->enemy_danger;
    planes[SECOND_VICTIMS] = view->enemies & points_in_reach(first, empty);
    planes[THIRD_VICTIMS] = view->enemies & points_in_reach(second, empty);
    planes[FIRST_LOSSES] = view->own & view->own_danger;
    planes[SECOND_LOSSES] =
        view->own & points_in_reach(capture_landings(view->enemies, empty, view->own), empty);
}

// The first layer is in units of 1 / EXCHANGE_ONE, and the last of 1 / LAST_EXCHANGE_ONE. Outputs
// are in stones.
enum { EXCHANGE_UNITS = 32, EXCHANGE_ONE = 64, MAX_EXCHANGE_WEIGHT = 2 * EXCHANGE_ONE };
enum { MOST_FOR_EXCHANGE = 16 * EXCHANGE_ONE, LAST_EXCHANGE_ONE = 200 };

enum { GAIN, DOUBT, EXCHANGE_OUTPUTS };

// The doubt is counted from this many stones, so that a network of zeros is never trusted.
enum { FIRST_DOUBT = 4 };

typedef struct {
    _Alignas(64) int16_t first[PLANES][RANKS * RANK_STRIDE][EXCHANGE_UNITS];
    int16_t biases[EXCHANGE_UNITS];
    int16_t last[EXCHANGE_OUTPUTS][EXCHANGE_UNITS];
} ExchangeNetwork;

typedef struct {
    int score;
    int doubt; // the mean size of its error
} Guess;
