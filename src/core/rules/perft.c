#include "rules/perft.h"

#include "rules/chain_walk.h"
#include "rules/telo.h"

// A count may mix the forks of many positions. It walks them once there are this many, so that the
// processor always has a round at hand that does not wait for the one before.
enum { POOLED = RING / 2 };

typedef struct {
    const Rules *rules;
    uint64_t leaves;
    Forks pool; // of positions one turn from the leaves
} Count;

typedef struct {
    bool bmi2;
    int depth;
    Count *count;
} Below;

static void count_deeper(const Below *below, const Position *position);

ALWAYS_INLINE void count_below(const Position *after, void *context) {
    count_deeper(context, after);
}

ALWAYS_INLINE void count_last_turns(const Position *position, void *context) {
    const Below *below = context;
    Count *count = below->count;
    Task task = {count->rules, position, NULL};
    count->leaves += begin_turns((Build){below->bmi2, NULL}, task, &count->pool);
    if (count->pool.count >= POOLED)
        count_deeper(&(Below){below->bmi2, 0, count}, position);
}

// At a depth of 0 it only empties the pool.
ALWAYS_INLINE void count_turns(bool bmi2, Count *count, const Position *position, int depth) {
    Below below = {bmi2, depth - 1, count};
    Task task = {count->rules, position, &below};
    if (depth == 0)
        count->leaves += walk_forks((Build){bmi2, NULL}, task, &count->pool);
    else if (depth == 1)
        count_last_turns(position, &below);
    else if (depth == 2)
        generate((Build){bmi2, count_last_turns}, task);
    else
        generate((Build){bmi2, count_below}, task);
}

MODERN_X86 static void count_turns_modern(Count *count, const Position *position, int depth) {
    count_turns(true, count, position, depth);
}

__attribute__((noinline)) static void count_turns_portable(Count *count, const Position *position,
                                                           int depth) {
    count_turns(false, count, position, depth);
}

static void count_deeper(const Below *below, const Position *position) {
    (below->bmi2 ? count_turns_modern : count_turns_portable)(below->count, position, below->depth);
}

uint64_t perft_using(Instructions instructions, const Rules *rules, const Position *position,
                     int depth) {
    if (depth == 0)
        return 1;
    Count count = {.rules = rules};
    count_deeper(&(Below){instructions == BMI2_AND_AVX2, depth, &count}, position);
    count_deeper(&(Below){instructions == BMI2_AND_AVX2, 0, &count}, position);
    return count.leaves;
}

// In Telo a turn is one step.
static uint64_t count_steps(const Rules *rules, const Moment *moment, int depth) {
    if (depth == 0)
        return 1;
    StepList legal;
    steps_list(rules, moment, &legal);
    uint64_t count = 0;
    for (int i = 0; i < legal.count; i++) {
        Moment next = step_play(rules, moment, legal.steps[i]);
        count += count_steps(rules, &next, depth - 1);
    }
    return count;
}

uint64_t perft(const Rules *rules, const Position *position, int depth) {
    Moment moment = moment_at(position);
    return is_telo(rules) ? count_steps(rules, &moment, depth)
                          : perft_using(best_instructions(), rules, position, depth);
}
