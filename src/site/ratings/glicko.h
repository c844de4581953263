// Glicko-2, as in Glickman's "Example of the Glicko-2 system". These are pure functions.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    FIRST_RATING = 1500,
    FIRST_DEVIATION = 350, // idle time never takes a deviation above this
    SETTLED_DEVIATION = 110,
};

typedef struct {
    double rating, deviation, volatility;
    int games;
} Rating;

#define NEW_RATING ((Rating){FIRST_RATING, FIRST_DEVIATION, .volatility = 0.06})

typedef struct {
    Rating opponent;
    double score; // 0, 0.5 or 1
} Encounter;

// After a rating period of one game or more.
Rating rating_after_period(Rating rating, const Encounter *games, int count);

// On the site, each game is a period of its own.
static inline Rating rating_after_game(Rating rating, Rating opponent, double score) {
    return rating_after_period(rating, &(Encounter){opponent, score}, 1);
}

// Each day is a period with no games, in which only the deviation grows.
Rating rating_after_idling(Rating rating, int64_t days);

static inline bool rating_is_provisional(Rating rating) {
    return rating.deviation > SETTLED_DEVIATION;
}
