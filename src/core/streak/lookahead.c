#include "streak/lookahead.h"

#include "rules/game.h"

enum {
    WIN = 100000,
    UNBOUNDED = 2 * WIN,
    STONE = 100,
    ON_STRONG_POINT = 4,
    ON_WEAK_POINT = 1,
    NODES_PER_CLOCK_READING = 64,
};

typedef struct {
    int horizon;
    Stopwatch *watch;
    unsigned nodes;
    bool out_of_time;
} Search;

static int worth(Bitboard stones) {
    return (STONE + ON_STRONG_POINT) * count_points(stones & STRONG_POINTS) +
           (STONE + ON_WEAK_POINT) * count_points(stones & ~STRONG_POINTS);
}

static bool out_of_time(Search *search) {
    if (search->watch && !search->out_of_time && search->nodes++ % NODES_PER_CLOCK_READING == 0)
        search->out_of_time = stopwatch_spent_ms(search->watch) >= STEP_TIME_MS;
    return search->out_of_time;
}

// Trying the biggest capture first only prunes more. It changes no value.
static void bring_biggest_forward(const Position *position, StepList *list) {
    int most = 0;
    for (int i = 0; i < list->count && list->steps[i].capture != QUIET; i++) {
        Step step = list->steps[i];
        int taken = count_points(step_taken(&HOUSE_RULES, position, step));
        if (taken > most) {
            most = taken;
            list->steps[i] = list->steps[0];
            list->steps[0] = step;
        }
    }
}

static int step_value(Search *search, const Moment *moment, Step step, int ply, int alpha,
                      int beta);

// Alpha-beta, for the side to move, `ply` steps from the root.
static int moment_value(Search *search, const Moment *moment, int ply, int alpha, int beta) {
    const Position *position = &moment->position;
    Result result = position_outcome(&HOUSE_RULES, position).result;
    if (result == DRAWN)
        return 0;
    if (result != UNFINISHED)
        return result == win_for(position->side) ? WIN - ply : ply - WIN;
    if (ply == search->horizon)
        return worth(position->stones[position->side]) -
               worth(position->stones[other_side(position->side)]);

    StepList list;
    steps_list(&HOUSE_RULES, moment, &list);
    bring_biggest_forward(position, &list);
    for (int i = 0; i < list.count && alpha < beta && !out_of_time(search); i++) {
        int value = step_value(search, moment, list.steps[i], ply, alpha, beta);
        if (value > alpha)
            alpha = value;
    }
    return alpha;
}

static int step_value(Search *search, const Moment *moment, Step step, int ply, int alpha,
                      int beta) {
    Moment next = step_play(&HOUSE_RULES, moment, step);
    return in_chain(&next) ? moment_value(search, &next, ply + 1, alpha, beta)
                           : -moment_value(search, &next, ply + 1, -beta, -alpha);
}

int lookahead_value(const Moment *moment, Step step, int depth) {
    Search search = {.horizon = depth};
    return step_value(&search, moment, step, 0, -UNBOUNDED, UNBOUNDED);
}

bool lookahead_best(const Moment *moment, const StepList *steps, int depth, Stopwatch *watch,
                    StepList *best) {
    Search search = {.horizon = depth, .watch = watch};
    StepList found = {0};
    int best_value = -UNBOUNDED;
    for (int i = 0; i < steps->count; i++) {
        // The window opens just below the best so far, so that a tie is told from a worse step.
        int value = step_value(&search, moment, steps->steps[i], 0, best_value - 1, UNBOUNDED);
        if (search.out_of_time)
            return false;
        if (value > best_value) {
            best_value = value;
            found.count = 0;
        }
        if (value == best_value)
            found.steps[found.count++] = steps->steps[i];
    }
    *best = found;
    return true;
}
