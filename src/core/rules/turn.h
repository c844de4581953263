// Whole turns. Every place at which a chain may stop is a turn of its own.
#pragma once

#include "rules/step.h"

// Each step of a chain takes at least one stone.
enum { MAX_TURN_STEPS = MAX_STONES };

typedef struct {
    int length;
    Step steps[MAX_TURN_STEPS];
} Turn;

typedef void TurnVisitor(const Turn *turn, const Position *after, void *context);

// Calls `visit` for each legal turn. Its arguments last only for the call.
void turns_visit(const Rules *rules, const Position *position, TurnVisitor *visit, void *context);

// The same, in the order of the turns' text.
void turns_visit_in_order(const Rules *rules, const Position *position, TurnVisitor *visit,
                          void *context);

// The moment after the steps of a legal turn. Its chain is open if the turn could go on.
Moment turn_play(const Rules *rules, const Moment *moment, const Turn *turn);

Position position_after(const Rules *rules, const Position *before, const Turn *turn);

// Finds the shortest turn that leads from one position to the other. False if none does.
bool turn_between(const Rules *rules, const Position *before, const Position *after, Turn *turn);

// How many stones the side to move took, in going from one position to the other.
static inline int stones_taken(const Position *before, const Position *after) {
    Side enemy = other_side(before->side);
    return count_points(before->stones[enemy] & ~after->stones[enemy]);
}

bool same_turn(const Turn *a, const Turn *b);
