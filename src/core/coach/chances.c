#include "coach/chances.h"

#include "engine/score.h"

#include <math.h>

// The tool fit-curve gives these.
enum { HOUSE_SCALE = 330, TRADITIONAL_SCALE = 380 };

double chances_on_curve(double scale, int score) {
    return 1 / (1 + exp(-score / scale));
}

int winning_chances(const Rules *rules, int score) {
    if (is_proven(score))
        return score > 0 ? CERTAIN : 0;
    double scale = rules->clock == COUNTS_STEPS ? HOUSE_SCALE : TRADITIONAL_SCALE;
    return least(greatest((int)lround(CERTAIN * chances_on_curve(scale, score)), 1), CERTAIN - 1);
}
