// One game of a run, and its record: house rules, with Seed, Streak and Cut. It has the usual start
// unless it has a Daily tag.
#pragma once

#include "notation/date.h"
#include "notation/record.h"
#include "streak/opponent.h"

typedef struct {
    Opponent opponent;
    Game game;
    Cuts cuts;
    bool resigned; // by the player
    Date daily;    // or NO_DATE
} StreakGame;

typedef struct {
    char text[17];
} SeedText;

SeedText seed_text(uint64_t seed);

// Reads 1 to 16 hex digits.
bool seed_read(const char *text, uint64_t *seed, Error *error);

// Clocks with spaces between them, as in the Cut tag. Reading adds to `cuts`.
void cuts_write(const Cuts *cuts, Text *out);
bool cuts_read(const char *text, Cuts *cuts, Error *error);

// Views a record as a game of a run, without checking the opponent's turns or a daily start.
// The view shares the record's turns, so only one of the two is freed.
bool streak_game_view(const Record *record, StreakGame *view, Error *error);

// Confirms that a game is the one that a run with this seed and date plays at this streak.
bool streak_game_belongs(const StreakGame *game, Opponent expected, Date daily, Error *error);

// Appends the game's record. `extra` may be NULL, or hold further tags.
void streak_game_write(const StreakGame *game, const Tags *extra, Text *out);

// Appends the record without the seed, which would let anyone claim the run.
void streak_game_write_public(const StreakGame *game, Text *out);
