#include "matchmaking/pairing.h"

#include <stdlib.h>

bool kinds_may_meet(const Seeker *a, const Seeker *b) {
    return (!a->is_bot || b->takes_bots) && (!b->is_bot || a->takes_bots);
}

static bool may_meet(const Seeker *a, const Seeker *b, const Pool *pool) {
    return a->player != b->player && kinds_may_meet(a, b) &&
           !(pool->either_blocks && pool->either_blocks(pool->context, a->player, b->player));
}

static int rating_gap(const Seeker *a, const Seeker *b) {
    return abs(a->rating - b->rating);
}

// The longer wait sets the range, or someone far from all the rest would need a second who waits.
static bool is_in_range(const Seeker *a, const Seeker *b) {
    int64_t waited_ms = a->waited_ms > b->waited_ms ? a->waited_ms : b->waited_ms;
    return waited_ms >= ANYONE_AFTER_MS ||
           rating_gap(a, b) <= FIRST_RANGE + waited_ms * RANGE_PER_SECOND / 1000;
}

static bool suits_better(const Seeker *seeker, const Seeker *a, const Seeker *b) {
    if (a->is_bot != b->is_bot)
        return b->is_bot;
    int nearer = rating_gap(seeker, b) - rating_gap(seeker, a);
    return nearer ? nearer > 0 : a->waited_ms > b->waited_ms;
}

static bool have_just_played(const Seeker *a, const Seeker *b) {
    return a->last_opponent == b->player || b->last_opponent == a->player;
}

static bool has_new_opponent(const Seeker *seeker, bool counts_bots, const Pool *pool) {
    for (const Seeker *other = pool->seekers; other < pool->seekers + pool->count; other++)
        if ((counts_bots || !other->is_bot) && !have_just_played(seeker, other) &&
            may_meet(seeker, other, pool))
            return true;
    return false;
}

// A waiting bot keeps no two people apart.
static bool repeats_while_others_wait(const Seeker *a, const Seeker *b, const Pool *pool) {
    bool counts_bots = a->is_bot || b->is_bot;
    return have_just_played(a, b) &&
           (has_new_opponent(a, counts_bots, pool) || has_new_opponent(b, counts_bots, pool));
}

// White goes to whoever has had it less often, and then to whoever had Black last.
static Side fair_side(ColourRecord own, ColourRecord other, Side toss) {
    int excess = own.lead != other.lead ? own.lead - other.lead : own.last - other.last;
    return excess == 0 ? toss : excess < 0 ? WHITE : BLACK;
}

Proposal pair_seeker(const Seeker *seeker, const Pool *pool, Side toss) {
    const Seeker *best = NULL;
    for (int i = 0; i < pool->count; i++) {
        const Seeker *other = &pool->seekers[i];
        if (is_in_range(seeker, other) && (!best || suits_better(seeker, other, best)) &&
            may_meet(seeker, other, pool) && !repeats_while_others_wait(seeker, other, pool))
            best = other;
    }
    return (Proposal){best, best ? fair_side(seeker->colours, best->colours, toss) : toss};
}

ColourRecord colours_after(ColourRecord colours, Side side) {
    int colour = side == WHITE ? 1 : -1;
    return (ColourRecord){colours.lead + colour, colour};
}
