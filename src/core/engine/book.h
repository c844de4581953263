// The opening books. Each is a sorted array of the keys of good turns, little-endian.
#pragma once

#include "base/rng.h"
#include "engine/key.h"
#include "rules/turn.h"

static inline Key book_key(const Position *before, const Position *after) {
    return 3 * position_key(before) + position_key(after);
}

static inline int compare_keys(const void *a, const void *b) {
    return (*(const Key *)a > *(const Key *)b) - (*(const Key *)a < *(const Key *)b);
}

// Picks one of the book's turns for this position, each as likely. False if it has none.
bool book_turn(const Rules *rules, const Position *position, Rng *rng, Turn *turn);
