// The two clocks of a game, and what they showed as each turn began. All zero for a game with none.
#pragma once

#include "rules/rules.h"

#include <stdint.h>

// Together these keep the remembered times within one tag of a record.
enum { MAX_CLOCK_MS = 999999999, REMEMBERED_TURNS = 400 };

typedef struct {
    int start_ms;
    int increment_ms;
} TimeControl;

typedef struct {
    TimeControl control;
    int left_ms[2];
    int64_t charged_until_ms; // on the front end's clock; 0 while paused
    // What the mover had as each turn began, the present turn last. Never empty in a timed game.
    int began_ms[REMEMBERED_TURNS];
    int turns;
} Clocks;

Clocks clocks_start(TimeControl control);

static inline bool is_timed(const Clocks *clocks) {
    return clocks->control.start_ms > 0;
}

// Takes the time since the last charge from the mover, unless the clocks are paused.
void clocks_charge(Clocks *clocks, Side mover, int64_t now_ms);

void clocks_end_turn(Clocks *clocks, Side mover);

// Back to the beginning of the present turn.
void clocks_restart_turn(Clocks *clocks, Side mover);

// From there, back to the beginning of the turn before, which `mover` played.
void clocks_take_back(Clocks *clocks, Side mover);
