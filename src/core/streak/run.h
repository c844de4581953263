// A run: games against the streak opponent under one seed, for as long as the player wins.
// This is the whole streak game. Front ends draw it, pass on the player's input, and keep its text.
//
// Begin with run_start or run_restore, and finish with run_free. A call that is refused changes
// nothing.
#pragma once

#include "session/session.h"
#include "streak/daily.h"
#include "streak/streak_game.h"

#define PLAYER WHITE

typedef struct {
    Session session;   // the current game
    Opponent opponent; // of that game
    Cuts cuts;
    int streak;       // the wins so far, the current game included once it is won
    Text wins;        // their record
    bool interrupted; // the game in progress was not kept, so only the wins are left
    Date daily;       // or NO_DATE
    // A daily run is given daily_start, so that a front end with none need not link the list.
    Dealer *dealer;
} Run;

Run run_start(uint64_t seed);
Run run_start_daily(uint64_t seed, Date date, Dealer *dealer);
void run_free(Run *run);

// The session's view. An interrupted run is over, with no outcome.
SessionView run_view(const Run *run);

// Takes a game over as the current one, and counts it if it is won.
void run_adopt_game(Run *run, const StreakGame *game);

// Whether so few steps are left that the player should watch the count.
bool step_limit_is_near(int clock);

// The player's input. Only steps and resigning are allowed: a run has no undo, draw offer or clock.
Refusal run_apply(Run *run, const Event *event);

// Plays the turn that opponent_turn gave, with the game's cuts as it left them.
bool run_play_reply(Run *run, const Turn *reply, const Cuts *cuts);

// Whether the game is over and won, so that the run goes on.
bool run_continues(const Run *run);

// Starts the run's next game. False unless run_continues.
bool run_next_game(Run *run);

// Appends the current game's record. `extra` may be NULL, or hold further tags.
void run_write_game(const Run *run, const Tags *extra, Text *out);

// Appends the whole run: its wins, and then any game lost, drawn or begun.
void run_write_record(const Run *run, Text *out);
