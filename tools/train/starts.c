#include "train/starts.h"

#include "base/numbers.h"
#include "coach/puzzle.h"
#include "engine/evaluation.h"
#include "rules/game.h"
#include "rules/generator.h"

#include <stdlib.h>

enum { MAX_CARELESS_TURNS = 14, TURNS_COMPARED = 3, MAX_TURNS_LISTED = 512, MAX_LEAD = 2 };
enum {
    SMALLEST_ARMY = 8,
    LARGEST_ARMY = 12,
    HOME_RANKS = 2,
    STANDOFF_ONE_IN = 2,
    HELD_OUT_ONE_IN = 4
};

static bool is_held_out(const Position *position) {
    return puzzle_id(position) % HELD_OUT_ONE_IN == 0;
}

Position careless_turn(const Rules *rules, const Position *position, int compared, Rng *rng) {
    Position after[MAX_TURNS_LISTED];
    int count = turns_generate(best_instructions(), rules, position, after, MAX_TURNS_LISTED);
    const Position *best = position;
    for (int i = 0; i < compared && count > 0; i++) {
        const Position *other = &after[rng_draw(rng, count)];
        best = i == 0 || stones_in(other) < stones_in(best) ? other : best;
    }
    return *best;
}

// Most house games start late, so that they are short and every stage of the clock is seen.
static int training_clock(const Rules *rules, Rng *rng) {
    bool late = rules->clock == COUNTS_STEPS && rng_draw(rng, 8) != 0;
    return late ? rules->clock_limit - 50 - rng_draw(rng, 70) : 0;
}

Position unbalanced_opening(const Rules *rules, Rng *rng) {
    for (int turns = 2 + rng_draw(rng, MAX_CARELESS_TURNS - 1);;) {
        Position position = rules->start;
        position.clock = training_clock(rules, rng);
        View view = view_of(rules, &position);
        // A search evaluates where the captures first pause, so that is a place to learn about.
        for (int i = 0; i < turns && must_capture(&view); i++) {
            position = careless_turn(rules, &position, TURNS_COMPARED, rng);
            view = view_of(rules, &position);
        }
        if (abs(lead_of(&view) + must_capture(&view)) <= MAX_LEAD &&
            position_outcome(rules, &position).result == UNFINISHED)
            return position;
    }
}

static Bitboard scattered_army(Side side, int stones, Rng *rng) {
    Bitboard army = 0;
    while (count_points(army) < stones) {
        int rank = rng_draw(rng, HOME_RANKS);
        int file = rng_draw(rng, MAX_FILES);
        army |= point_bit(point_at(file, side == WHITE ? rank : RANKS - 1 - rank));
    }
    return army;
}

Position standoff(const Rules *rules, Use use, Rng *rng) {
    int stones = 2 * SMALLEST_ARMY + rng_draw(rng, 2 * (LARGEST_ARMY - SMALLEST_ARMY) + 1);
    int white = (stones + rng_draw(rng, 2)) / 2;
    // A house game would otherwise take twice as long, and tell little more.
    Position position = {.clock = rules->clock == COUNTS_STEPS ? rules->clock_limit / 2 : 0};
    for (;;) {
        position.stones[WHITE] = scattered_army(WHITE, white, rng);
        position.stones[BLACK] = scattered_army(BLACK, stones - white, rng);
        View view = view_of(rules, &position);
        if (!must_capture(&view) && !(view.own & view.own_danger) &&
            is_held_out(&position) == (use == FOR_MEASURING))
            return position;
    }
}

Position any_opening(const Rules *rules, Rng *rng) {
    if (rng_draw(rng, STANDOFF_ONE_IN) != 0)
        return unbalanced_opening(rules, rng);
    Position position = standoff(rules, FOR_LEARNING, rng);
    position.clock = training_clock(rules, rng);
    return position;
}

Position scattered_ending(int stones, Rng *rng) {
    int weaker = greatest(stones / 2 - (rng_draw(rng, 7) == 0), 1);
    for (;;) {
        Position position = {.side = (Side)rng_draw(rng, 2)};
        for (int i = 0; i < stones; i++)
            position.stones[i < weaker] |=
                point_bit(point_at(rng_draw(rng, MAX_FILES), rng_draw(rng, RANKS)));
        View view = view_of(&TRADITIONAL_RULES, &position);
        if (count_points(view.own ^ view.enemies) == stones && !must_capture(&view) &&
            beside(view.own, view.empty))
            return position;
    }
}
