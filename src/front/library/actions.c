#include "library/actions.h"

#include "rules/play.h"
#include "rules/telo.h"

static void add_action(Actions *actions, Step step) {
    int direction = is_placing(step) ? DIRECTIONS : step.direction;
    actions->numbers[step.from][direction][step.capture] = (int16_t)actions->count;
    actions->steps[actions->count++] = step;
}

// Whether the step would take anything, with enemies on all other points.
static bool could_capture(const Rules *rules, Step step) {
    Bitboard others = rules->points & ~point_bit(step.from) & ~point_bit(step.to);
    Position crowded = {.stones = {point_bit(step.from), others}};
    return !is_telo(rules) && (step_taken(rules, &crowded, step) & others);
}

static void add_actions_from(const Rules *rules, Point point, Actions *actions) {
    if (is_telo(rules))
        add_action(actions, (Step){.from = point, .to = point});
    StepList lines = {0};
    add_quiet_steps(rules, &(Position){.stones = {point_bit(point)}}, &lines);
    steps_sort(&lines);
    for (int i = 0; i < lines.count; i++)
        for (Step step = lines.steps[i]; step.capture <= WITHDRAWAL; step.capture++)
            if (step.capture == QUIET || could_capture(rules, step))
                add_action(actions, step);
}

void actions_list(const Rules *rules, Actions *actions) {
    actions->count = 0;
    for (int file = 0; file < rules->files; file++)
        for (int rank = 0; rank < board_ranks(rules->points); rank++)
            add_actions_from(rules, point_at(file, rank), actions);
    actions->end = is_telo(rules) ? NO_ACTION : actions->count++;
}
