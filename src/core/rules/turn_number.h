// A turn as its place in the order of turns_visit_in_order, from 0. Files store turns so.
#pragma once

#include "rules/turn.h"

// Of the shortest turn that leads to `after`. -1 if none does.
int turn_number(const Rules *rules, const Position *before, const Position *after);

// False if there are not so many turns.
bool numbered_turn(const Rules *rules, const Position *before, uint32_t number, Turn *turn,
                   Position *after);
