#include "streak/opponent.h"

#include "base/rng.h"
#include "streak/lookahead.h"

// A turn is careless one time in four, and each win excuses one such turn in five.
enum { CARELESS_ONE_IN = 4, EXCUSED_ONE_IN = 5 };

int opponent_depth(int streak) {
    static const int EARLY_DEPTHS[] = {2, 3, 4, 4};
    return streak < 4 ? EARLY_DEPTHS[streak] : FULL_DEPTH;
}

double opponent_careless_chance(int streak) {
    double chance = 1.0 / CARELESS_ONE_IN;
    for (int i = 0; i < streak; i++)
        chance *= 1 - 1.0 / EXCUSED_ONE_IN;
    return chance;
}

static Rng rng_for_turn(Opponent opponent, const Position *position) {
    Rng seeded = {opponent.seed};
    uint64_t occasion = (uint64_t)opponent.streak << 32 | (uint64_t)position->clock;
    return (Rng){rng_next(&seeded) ^ occasion};
}

static bool draw_careless(Rng *rng, int streak) {
    bool careless = rng_draw(rng, CARELESS_ONE_IN) == 0;
    for (int i = 0; careless && i < streak; i++)
        careless = rng_draw(rng, EXCUSED_ONE_IN) != 0;
    return careless;
}

bool opponent_is_careless(Opponent opponent, const Position *position) {
    Rng rng = rng_for_turn(opponent, position);
    return draw_careless(&rng, opponent.streak);
}

// Searches a level at a time. Only the last can run out of time; false if it did.
static bool deepen(const Moment *moment, const StepList *legal, int depth, const Clock *clock,
                   StepList *best) {
    Stopwatch watch = stopwatch_start(clock);
    for (int level = 1; level <= depth; level++)
        if (!lookahead_best(moment, legal, level, level == FULL_DEPTH ? &watch : NULL, best))
            return false;
    return true;
}

static void keep_best(const Moment *moment, int depth, const Clock *clock, Cuts *cuts,
                      StepList *steps) {
    if (steps->count == 1)
        return;
    bool *cut = &cuts->at[moment->position.clock];
    if (*cut && depth == FULL_DEPTH)
        depth--;
    StepList legal = *steps;
    if (!clock)
        lookahead_best(moment, &legal, depth, NULL, steps);
    else if (!deepen(moment, &legal, depth, clock, steps))
        *cut = true;
}

Turn opponent_turn(Opponent opponent, const Position *position, const Clock *clock, Cuts *cuts) {
    Rng rng = rng_for_turn(opponent, position);
    bool careless = draw_careless(&rng, opponent.streak);
    Turn turn = {0};
    Moment moment = moment_at(position);
    do {
        StepList steps;
        steps_list(&HOUSE_RULES, &moment, &steps);
        steps_sort(&steps);
        if (!careless)
            keep_best(&moment, opponent_depth(opponent.streak), clock, cuts, &steps);
        Step step = steps.steps[rng_draw(&rng, steps.count)];
        turn.steps[turn.length++] = step;
        moment = step_play(&HOUSE_RULES, &moment, step);
    } while (in_chain(&moment));
    return turn;
}
