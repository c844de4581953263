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

Position position_after(const Rules *rules, const Position *before, const Turn *turn) {
    Moment first = moment_at(before);
    Moment last = turn_play(rules, &first, turn);
    return chain_stop(&last);
}

typedef struct {
    const Position *after;
    Turn *turn;
} Quest;

static void keep_if_shorter(const Turn *turn, const Position *after, void *context) {
    const Quest *quest = context;
    if (same_position(after, quest->after) &&
        (quest->turn->length == 0 || turn->length < quest->turn->length))
        *quest->turn = *turn;
}

bool turn_between(const Rules *rules, const Position *before, const Position *after, Turn *turn) {
    turn->length = 0;
    turns_visit(rules, before, keep_if_shorter, &(Quest){after, turn});
    return turn->length > 0;
}

bool same_turn(const Turn *a, const Turn *b) {
    if (a->length != b->length)
        return false;
    for (int i = 0; i < a->length; i++)
        if (!same_step(a->steps[i], b->steps[i]))
            return false;
    return true;
}
