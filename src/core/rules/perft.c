#include "rules/perft.h"

#include "rules/chain_walk.h"
#include "rules/telo.h"
#include "rules/turn_counter.h"

typedef struct {
    TurnCounter *counter; // takes the positions one turn from the leaves, if it can
    uint64_t others;      // the leaves of those that it cannot take
    int depth;
} Count;

static void count_turns(Count *count, const Position *position);

ALWAYS_INLINE void count_below(const Position *position, void *context) {
    Count *count = context;
    if (count->depth > 1 || !counter_add(count->counter, position))
        count_turns(count, position);
}

ALWAYS_INLINE void walk_turns(bool bmi2, Count *count, const Position *position) {
    Task task = {count->counter->rules, position, count};
    if (--count->depth == 0)
        count->others += generate((Build){bmi2, NULL}, task);
    else
        generate((Build){bmi2, count_below}, task);
    count->depth++;
}

MODERN_X86 static void walk_turns_modern(Count *count, const Position *position) {
    walk_turns(true, count, position);
}

__attribute__((noinline)) static void walk_turns_portable(Count *count, const Position *position) {
    walk_turns(false, count, position);
}

static void count_turns(Count *count, const Position *position) {
    if (count->counter->instructions == BMI2_AND_AVX2)
        walk_turns_modern(count, position);
    else
        walk_turns_portable(count, position);
}

uint64_t perft_using(Instructions instructions, const Rules *rules, const Position *position,
                     int depth) {
    if (depth == 0)
        return 1;
    TurnCounter counter;
    counter_start(&counter, instructions, rules);
    Count count = {.counter = &counter, .depth = depth};
    count_below(position, &count);
    return count.others + counter_finish(&counter);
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
