// One game in progress: its open chain, the choice of capture, clocks, draw offers, resignation,
// and undo and redo. Every front end plays through it, by giving it events and the time.
//
// Begin with session_start or session_read, and finish with session_free. Read the fields freely,
// but change them only through session_apply.
#pragma once

#include "rules/game.h"
#include "rules/refusal.h"
#include "session/clocks.h"

typedef enum { NO_COMPUTER, COMPUTER_IS_WHITE, COMPUTER_IS_BLACK } Computer;

typedef struct Session {
    Game game;
    Computer computer; // it plays whole turns, and undo passes over them
    Turn chain;        // the steps of a turn that is still open
    bool choosing;
    Step choice;    // a step that could capture both ways
    Result settled; // by resignation, agreement or time
    bool draw_offered;
    Side offerer;
    Clocks clocks;
    struct Session *furthest; // as it stood before the undos that can be redone, or NULL
    int undos;
} Session;

typedef enum {
    EVENT_LIFT, // changes nothing, but is refused if the stone on `step.from` cannot move
    EVENT_STEP, // `step`. If it captures both ways and names neither, it awaits a second that does
    EVENT_CANCEL,   // takes back the step that awaits its choice
    EVENT_STEPS,    // `turn`, as the next steps of the mover
    EVENT_END_TURN, // it and those above are a person's steps
    EVENT_TURN,     // `turn`, whole; the only way in which the computer plays
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_RESIGN, // this and the next three are done by `side`
    EVENT_OFFER_DRAW,
    EVENT_ACCEPT_DRAW,
    EVENT_DECLINE_DRAW,
    EVENT_TICK,  // time has passed. It also sets paused clocks going
    EVENT_PAUSE, // stops the clocks as they were at the last event
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    Step step;
    Turn turn;
    Side side;
} Event;

typedef enum { PHASE_STEP, PHASE_CHOICE, PHASE_COMPUTER, PHASE_OVER, PHASES } Phase;

// All that follows from a session's fields.
typedef struct {
    Phase phase;
    Moment moment;
    Outcome outcome;
    bool can_undo;
    bool can_redo;
} SessionView;

// It takes the game over. The clocks are paused.
Session session_start(Game game, Computer computer, TimeControl control);
void session_free(Session *session);

static inline Computer computer_as(Side side) {
    return side == WHITE ? COMPUTER_IS_WHITE : COMPUTER_IS_BLACK;
}

// First charges the time up to `now_ms`, which is above 0 in a timed game, and may so end it. A
// refused event changes nothing else. One that does not apply, or for which there is no memory,
// gets REFUSED_NOT_NOW.
Refusal session_apply(Session *session, const Event *event, int64_t now_ms);

SessionView session_view(const Session *session);

// The stones that the step which awaits its choice would take.
Bitboard session_choice_taken(const Session *session, Capture capture);
