// Checks a run's record: legal games, won on the board, against the real opponent.
// It keeps no state, so any thread may call it.
#pragma once

#include "streak/streak_game.h"

// The most that a shared Hall of Fame takes of one run.
enum { MAX_SHARED_WINS = 1000 };

// What a record says of itself. Reading this searches nothing, so it is quick, and proves nothing.
typedef struct {
    uint64_t seed;
    Date daily;
    int wins; // up to the first fault
} StatedRun;

StatedRun run_stated(const char *bytes, size_t length);

typedef struct {
    // The wins of an earlier VerifiedRun under the same seed, or NULL. While the record's games are
    // the same as these, they are not searched again.
    const Text *known;
    // Asked before each game, unless NULL. True gives up, with an error.
    bool (*cancelled)(void *context);
    void *context;
} VerifyOptions;

typedef struct {
    uint64_t seed;
    Date daily; // or NO_DATE
    int streak;
    int cuts;
    int games_searched;
    Text wins; // written afresh, with no seed, comment or other tag; the caller frees it
} VerifiedRun;

// Stops at the first fault, which the error names. Free the wins whatever this returns.
bool run_verify(const char *bytes, size_t length, VerifyOptions options, VerifiedRun *verified,
                Error *error);

// Whether one text of wins is the other, or the beginning of it.
bool wins_agree(const Text *a, const Text *b);
