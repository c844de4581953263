// A playing rating, estimated from games against the levels. It is on Elo's scale, but only the
// gaps between levels are measured, so it compares with no rating from elsewhere.
#pragma once

// Older games are forgotten, so that the rating follows a player who improves.
enum { RATED_GAMES = 40 };

typedef struct {
    int level;       // 1 to LEVELS
    int half_points; // 0 for a loss, 1 for a draw, 2 for a win
} RatedGame;

typedef struct {
    int rating;
    int low, high; // nine times in ten, the true rating is between these
    int games;     // how many it rests on
    int level;     // the most even match
} PlayingRating;

int level_rating(int level);

// The games are in order, the latest first.
PlayingRating rating_estimate(const RatedGame *games, int count);
