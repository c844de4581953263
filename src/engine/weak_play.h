// Weak play, for the lowest levels: a shallow search in which captures go unseen, as they do for
// a beginner. They play the best turn that they see, and never a worse one on purpose.
#pragma once

#include "base/rng.h"
#include "rules/turn.h"

typedef struct {
    int turns; // looked ahead, its own included
    // The chances in 100 of overlooking a capture that starts a reply, by its kind, and of
    // overlooking any further step of a chain.
    int approaches;
    int withdrawals;
    int chains;
} Weakness;

// The position must have a legal turn.
Turn weak_turn(Weakness weakness, const Rules *rules, const Position *position, Rng *rng);
