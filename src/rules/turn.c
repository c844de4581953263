#include "rules/turn.h"

typedef struct {
    const Rules *rules;
    TurnVisitor *visit;
    void *context;
    bool in_order;
    Turn turn;
} Walk;

static void walk_from(Walk *walk, const Moment *moment) {
    StepList list;
    steps_list(walk->rules, moment, &list);
    if (walk->in_order)
        steps_sort(&list);
    for (int i = 0; i < list.count; i++) {
        Moment next = step_play(walk->rules, moment, list.steps[i]);
        Position after = chain_stop(&next);
        walk->turn.steps[walk->turn.length++] = list.steps[i];
        walk->visit(&walk->turn, &after, walk->context);
        if (in_chain(&next))
            walk_from(walk, &next);
        walk->turn.length--;
    }
}

void turns_visit(const Rules *rules, const Position *position, TurnVisitor *visit, void *context) {
    Walk walk = {.rules = rules, .visit = visit, .context = context};
    Moment moment = moment_at(position);
    walk_from(&walk, &moment);
}

void turns_visit_in_order(const Rules *rules, const Position *position, TurnVisitor *visit,
                          void *context) {
    Walk walk = {.rules = rules, .visit = visit, .context = context, .in_order = true};
    Moment moment = moment_at(position);
    walk_from(&walk, &moment);
}

Moment turn_play(const Rules *rules, const Moment *moment, const Turn *turn) {
    Moment next = *moment;
    for (int i = 0; i < turn->length; i++)
        next = step_play(rules, &next, turn->steps[i]);
    return next;
}

bool same_turn(const Turn *a, const Turn *b) {
    if (a->length != b->length)
        return false;
    for (int i = 0; i < a->length; i++)
        if (!same_step(a->steps[i], b->steps[i]))
            return false;
    return true;
}

static uint64_t count_from(const Rules *rules, const Moment *moment, int depth) {
    StepList list;
    steps_list(rules, moment, &list);
    if (depth == 1 && list.count > 0 && list.steps[0].capture == QUIET)
        return (uint64_t)list.count;
    uint64_t leaves = 0;
    for (int i = 0; i < list.count; i++) {
        Moment next = step_play(rules, moment, list.steps[i]);
        Position after = chain_stop(&next);
        leaves += perft(rules, &after, depth - 1);
        if (in_chain(&next))
            leaves += count_from(rules, &next, depth);
    }
    return leaves;
}

uint64_t perft(const Rules *rules, const Position *position, int depth) {
    if (depth == 0)
        return 1;
    Moment moment = moment_at(position);
    return count_from(rules, &moment, depth);
}
