// Short names for positions and turns. The book is stored by position_key, so changing it means
// building the book again.
#pragma once

#include "rules/rules.h"

typedef uint64_t Key;

// Multiples of this, added to a key, tell apart its uses.
static const Key KEY_STRIDE = 0xD6E8FEB86659FD93;

// Colours do not matter to the rules, so a position and its twin in the other colours share a key.
// The clock is left out.
static inline Key position_key(const Position *position) {
    Key key = position->stones[position->side] * 0x9E3779B97F4A7C15;
    key = (key ^ key >> 29 ^ position->stones[other_side(position->side)]) * 0xBF58476D1CE4E5B9;
    key = (key ^ key >> 32) * 0x94D049BB133111EB;
    return key ^ key >> 29;
}

// The same for one step in any position. Two turns may share one, so it only ever orders turns.
typedef unsigned Signature;

enum { SIGNATURE_BITS = 12, SIGNATURES = 1 << SIGNATURE_BITS };

static inline Signature turn_signature(const Position *before, const Position *after) {
    Key white = after->stones[WHITE] - before->stones[WHITE];
    Key black = after->stones[BLACK] - before->stones[BLACK];
    return (Signature)((white * 0x9E3779B97F4A7C15 + black * 0xD6E8FEB86659FD93) >>
                       (64 - SIGNATURE_BITS));
}
