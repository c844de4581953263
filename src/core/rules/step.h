// Steps: which are legal, and what each does.
// Nothing here allocates or keeps state, so any thread may call it.
#pragma once

#include "rules/rules.h"

typedef enum { QUIET, APPROACH, WITHDRAWAL } Capture;

typedef struct {
    Point from;
    Point to;
    uint8_t direction; // a Direction
    uint8_t capture;   // a Capture
} Step;

// What a turn under way remembers. All zero between turns.
typedef struct {
    Bitboard visited;
    Point stone;
    uint8_t closed; // a bit for each Direction
} Chain;

// Any point of a game at which someone may step: a position, and the chain if one is open.
typedef struct {
    Position position;
    Chain chain;
} Moment;

// A line carries at most one step, which may capture in two ways.
enum { MAX_STEPS = 2 * MAX_LINES };

typedef struct {
    int count;
    Step steps[MAX_STEPS];
} StepList;

static inline Moment moment_at(const Position *position) {
    return (Moment){.position = *position};
}

static inline bool in_chain(const Moment *moment) {
    return moment->chain.visited != 0;
}

// In Telo, a stone from the hand "steps" from a point to the same point.
static inline bool is_placing(Step step) {
    return step.from == step.to;
}

static inline bool same_step(Step a, Step b) {
    return a.from == b.from && a.to == b.to && a.capture == b.capture;
}

// The legal steps: all captures, or else all quiet. None once the game is over on the board.
void steps_list(const Rules *rules, const Moment *moment, StepList *list);

// Puts steps in the order of their text: by file, then rank, with A before W.
void steps_sort(StepList *list);

// Whether the side to move has a stone beside an empty point, whatever the clock says.
bool can_step(const Rules *rules, const Position *position);

// Whether the eater of a vela is to move, and has no capture.
bool eater_starves(const Rules *rules, const Position *position);

// The stones that a legal step takes.
Bitboard step_taken(const Rules *rules, const Position *position, Step step);

// Plays a legal step. The turn passes by itself unless the stone can capture again.
Moment step_play(const Rules *rules, const Moment *moment, Step step);

// The position in which the turn ends if the mover stops now.
Position chain_stop(const Moment *moment);
