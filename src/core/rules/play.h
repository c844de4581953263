// How a kind of game is played. steps_list, step_play and position_outcome go through this, so
// that sessions, records and the checker serve Telo without knowing of it.
#pragma once

#include "rules/game.h"

struct Play {
    void (*list_steps)(const Rules *rules, const Moment *moment, StepList *list);
    Moment (*play_step)(const Rules *rules, const Moment *moment, Step step);
    Outcome (*outcome)(const Rules *rules, const Position *position);
};

// Fanorona's own.
void list_capture_steps(const Rules *rules, const Moment *moment, StepList *list);
Moment play_capture_step(const Rules *rules, const Moment *moment, Step step);
Outcome capture_outcome(const Rules *rules, const Position *position);

// Adds every step of the side to move to an empty point beside it.
void add_quiet_steps(const Rules *rules, const Position *position, StepList *list);
