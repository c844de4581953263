// The puzzles that ship, and which of them to set next.
#pragma once

#include "base/rng.h"
#include "coach/puzzle.h"

typedef struct {
    Puzzle puzzle;
    uint32_t id;
    unsigned themes;
} Listed;

// Finish with collection_free, whatever collection_open returns.
typedef struct {
    int count;
    Listed *listed;
} Collection;

bool collection_open(Collection *collection, Error *error);
void collection_free(Collection *collection);

// NULL if there is none.
const Listed *collection_find(const Collection *collection, uint32_t id);

// The same for everyone, and none twice until all of middling difficulty have had their day.
const Listed *collection_daily(const Collection *collection, int day);

typedef struct {
    int rating;
    unsigned themes;    // it must have all of these
    const Rules *rules; // NULL for any
    bool (*is_done)(uint32_t id, const void *context);
    const void *context;
} Wish;

// One near the rating: a new one while any is left. NULL if none has the themes and rules.
const Listed *collection_pick(const Collection *collection, const Wish *wish, Rng *rng);

enum { FIRST_RATING = 1000 };

// Elo's rule. The rating moves faster while `attempts`, the earlier ones, are few.
int rating_after(int rating, int attempts, const Puzzle *puzzle, bool solved);
