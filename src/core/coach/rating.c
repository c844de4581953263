// Bayes' rule on a grid of ratings: a wide normal prior, times each result's likelihood under
// Elo's curve. The estimate is the posterior's median, and the range its 5th and 95th percentiles.
#include "coach/rating.h"

#include "base/numbers.h"
#include "engine/levels.h"

#include <math.h>

enum { FIRST_LEVEL_RATING = 500, PRIOR_MEAN = 1000, PRIOR_DEVIATION = 500 };
enum { GRID_STEP = 10, GRID_POINTS = 300, ELO_SCALE = 400 };

// Each level's score against the one below, in percent, from docs/figures.md.
static const int SCORES[LEVELS - 1] = {80, 78, 81, 79, 80, 82, 73};

int level_rating(int level) {
    double rating = FIRST_LEVEL_RATING;
    for (int i = 0; i < least(level, LEVELS) - 1; i++)
        rating += ELO_SCALE * log10(SCORES[i] / (100.0 - SCORES[i]));
    return (int)lround(rating / GRID_STEP) * GRID_STEP;
}

static void weigh(double weights[GRID_POINTS], RatedGame game) {
    int opponent = level_rating(game.level);
    for (int i = 0; i < GRID_POINTS; i++) {
        double win = 1 / (1 + pow(10, (double)(opponent - i * GRID_STEP) / ELO_SCALE));
        double likelihoods[] = {1 - win, sqrt(win * (1 - win)), win};
        weights[i] *= likelihoods[game.half_points];
    }
}

static int quantile(const double weights[GRID_POINTS], double share) {
    double total = 0;
    for (int i = 0; i < GRID_POINTS; i++)
        total += weights[i];
    int point = 0;
    double below = weights[0];
    while (below < share * total && point < GRID_POINTS - 1)
        below += weights[++point];
    return point * GRID_STEP;
}

static int nearest_level(int rating) {
    int level = 1;
    while (level < LEVELS && 2 * rating > level_rating(level) + level_rating(level + 1))
        level++;
    return level;
}

PlayingRating rating_estimate(const RatedGame *games, int count) {
    double weights[GRID_POINTS];
    for (int i = 0; i < GRID_POINTS; i++) {
        double deviations = (double)(i * GRID_STEP - PRIOR_MEAN) / PRIOR_DEVIATION;
        weights[i] = exp(-deviations * deviations / 2);
    }
    count = least(count, RATED_GAMES);
    for (int i = 0; i < count; i++)
        weigh(weights, games[i]);
    int rating = quantile(weights, 0.5);
    return (PlayingRating){.rating = rating,
                           .low = quantile(weights, 0.05),
                           .high = quantile(weights, 0.95),
                           .games = count,
                           .level = nearest_level(rating)};
}
