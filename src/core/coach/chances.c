#include "coach/chances.h"

#include "engine/score.h"

#include <math.h>

// The tool fit-curve gives the two networks' scales. That of dimy, which has none, is not fitted.
enum { HOUSE_SCALE = 260, TRADITIONAL_SCALE = 240, DIMY_SCALE = 380 };

static int scale_for(const Rules *rules) {
    if (rules->clock == COUNTS_STEPS)
        return HOUSE_SCALE;
    return rules == &DIMY_RULES ? DIMY_SCALE : TRADITIONAL_SCALE;
}

double chances_on_curve(double scale, int score) {
    return 1 / (1 + exp(-score / scale));
}

int winning_chances(const Rules *rules, int score) {
    if (is_proven(score))
        return score > 0 ? CERTAIN : 0;
    int chances = (int)lround(CERTAIN * chances_on_curve(scale_for(rules), score));
    return least(greatest(chances, 1), CERTAIN - 1);
}
