// Random positions to play from.
#pragma once

#include "base/rng.h"
#include "rules/rules.h"

// The position after the largest capture of so many turns at random.
Position careless_turn(const Rules *rules, const Position *position, int compared, Rng *rng);

// After some turns of greedy, careless play that have left the stones nearly level.
Position unbalanced_opening(const Rules *rules, Rng *rng);

// A hash of the position sets some apart for measuring. No training or tuning starts from those.
typedef enum { FOR_MEASURING, FOR_LEARNING } Use;

// Each side has 8 to 12 stones, scattered over its own two ranks, and neither can capture. A deeper
// search counts for far more here than after a real opening, which soon leaves few stones.
Position standoff(const Rules *rules, Use use, Rng *rng);

// Either of those, to learn from.
Position any_opening(const Rules *rules, Rng *rng);

// Under traditional rules, with no capture due. The stones are mostly shared as evenly as they can
// be.
Position scattered_ending(int stones, Rng *rng);
