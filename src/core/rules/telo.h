// Fanoron-Telo: each side places three stones and then steps them, until one has three in a line.
#pragma once

#include "rules/step.h"

enum { TELO_STONES = 3 };

static inline bool is_telo(const Rules *rules) {
    return rules->play == &TELO_PLAY;
}

// The stones that a side has yet to place.
static inline int stones_in_hand(const Rules *rules, const Position *position, Side side) {
    return is_telo(rules) ? TELO_STONES - count_points(position->stones[side]) : 0;
}
