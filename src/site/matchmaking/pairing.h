// Who plays whom, among those who seek a game on the same terms. It is pure, so the server, the
// tests and the simulation all run the same policy.
#pragma once

#include "rules/rules.h"

#include <stdint.h>

enum {
    // Within 100 points the weaker side still scores over a third, which is not worth waiting to
    // improve. A small site must never keep its only two visitors apart, so the range soon goes.
    FIRST_RANGE = 100,
    RANGE_PER_SECOND = 20,
    ANYONE_AFTER_MS = 30000,
};

typedef struct {
    int lead; // games as White, less games as Black
    int last; // 1 for White, -1 for Black, 0 before any game
} ColourRecord;

typedef struct {
    int64_t player;
    int64_t last_opponent; // or 0
    int64_t waited_ms;
    int rating;
    ColourRecord colours;
    bool is_bot;
    bool takes_bots;
} Seeker;

typedef struct {
    const Seeker *seekers;
    int count;
    // NULL if nobody blocks anyone. It is asked about as few pairs as possible.
    bool (*either_blocks)(void *context, int64_t a, int64_t b);
    void *context;
} Pool;

typedef struct {
    const Seeker *opponent; // in the pool, or NULL to go on waiting
    Side side;              // the seeker's
} Proposal;

// A bot is met only by those who ask for bots, and that holds between two bots too.
bool kinds_may_meet(const Seeker *a, const Seeker *b);

// The best opponent in range: a person before a bot, then the nearest rating, then the longest
// wait. Two who have just played meet again only if nobody else in the pool could play either.
// The seeker has the side `toss` if the two have equal claims to White.
Proposal pair_seeker(const Seeker *seeker, const Pool *pool, Side toss);

ColourRecord colours_after(ColourRecord colours, Side side);
