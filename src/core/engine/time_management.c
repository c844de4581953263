// How long to think, under a clock.
#include "base/numbers.h"
#include "engine/master.h"

#include <math.h>

enum { USUAL_TURNS_LEFT = 20, OVERHEADS_IN_RESERVE = 10 };

// With only the reserve left, a turn takes this part of it, so that an increment builds it up
// again.
static const double SHARE_OF_RESERVE = 0.005;

// To the search, no time at all would mean no limit.
static const double LEAST_MS = 0.01;

void limits_share_clock(Limits *limits, PlayerClock clock) {
    double usable = fmax(clock.left_ms - OVERHEADS_IN_RESERVE * clock.overhead_ms, 0);
    int turns = clock.turns_left > 0 ? least(clock.turns_left, USUAL_TURNS_LEFT) : USUAL_TURNS_LEFT;
    double share = usable / turns + clock.increment_ms * 0.8;
    double shortest = fmax(clock.left_ms * SHARE_OF_RESERVE, LEAST_MS);
    limits->most_ms = fmax(fmin(3 * share, usable * 0.6), shortest);
    limits->enough_ms = share * 0.6;
}

void limits_set_clock(Limits *limits, double left_ms, double increment_ms, int turns_left) {
    limits_share_clock(limits, (PlayerClock){left_ms, increment_ms, turns_left, USUAL_OVERHEAD_MS});
}
