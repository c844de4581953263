// A run: games against the streak opponent under one seed, for as long as the player wins.
// This is the whole streak game. Hosts draw it, pass on the player's input, and keep its text.
//
// Begin with run_start or run_restore, and finish with run_free. A call that is refused changes
// nothing.
#pragma once

#include "rules/refusal.h"
#include "streak/streak_game.h"

#define PLAYER WHITE

typedef enum {
    RUN_PLAYER_STEPS,
    RUN_PLAYER_CHOOSES, // a step could capture both ways
    RUN_OPPONENT_THINKS,
    RUN_GAME_OVER,
    RUN_INTERRUPTED, // the game in progress was not kept, so only the wins are left
} RunPhase;

typedef struct {
    StreakGame current;
    int streak; // the wins so far, the current game included once it is won
    Text wins;  // their record
    Turn chain; // the player's steps in a turn that is still open
    bool choosing;
    Step choice; // its capture is undecided
    bool interrupted;
} Run;

Run run_start(uint64_t seed);
void run_free(Run *run);

RunPhase run_phase(const Run *run);
Moment run_moment(const Run *run);

// Whether so few steps are left that the player should watch the count.
bool step_limit_is_near(int clock);

// Plays the player's step, or pauses on it if it could capture both ways.
Refusal run_step(Run *run, Point from, Point to);

// The stones that the paused step would take.
Bitboard run_choice_taken(const Run *run, Capture capture);

// Each is false outside its phase.
bool run_choose(Run *run, Capture capture);
bool run_cancel_choice(Run *run);
bool run_end_turn(Run *run);

// Plays steps that are legal from run_moment, such as those that path_resolve finds.
bool run_play_steps(Run *run, const Turn *steps);

// Plays the turn that opponent_turn gave, with the game's cuts as it left them.
bool run_play_reply(Run *run, const Turn *reply, const Cuts *cuts);

// Whether the game is over and won, so that the run goes on.
bool run_continues(const Run *run);

// Adds the current game to the wins, if it is won and not among them. Playing does this itself.
void run_count_win(Run *run);

// Starts the run's next game. False unless run_continues.
bool run_next_game(Run *run);

// Appends the whole run: its wins, and then any game lost, drawn or begun.
void run_write_record(const Run *run, Text *out);
