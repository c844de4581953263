// One side of a match: a UGI program, or a function. After any failure a program is ended, and it
// starts afresh for its next game.
#pragma once

#include "base/text.h"
#include "match/program.h"

// A time for each turn, or else a clock for the whole game.
typedef struct {
    int turn_ms;
    int clock_ms;
    int increment_ms;
} Pace;

enum { MAX_COMMAND = 1000 };

// Finds a legal turn, with no limit of time. If it fails, it forfeits.
typedef bool TurnChooser(const Record *record, Turn *turn, void *context, Error *error);

typedef struct {
    const char *command; // or a function's name
    Text options;        // `setoption` lines
    Pace pace;
    TurnChooser *choose; // NULL for a program
    void *context;
} Entrant;

typedef struct {
    const Entrant *entrant;
    const Audience *audience;
    Program program;
    Text listed; // its `option` lines
    double clock_left_ms;
} Player;

// Starts the program if need be, and readies it for a new game. It fails if the program lacks or
// refuses one of the entrant's options.
bool player_prepare(Player *player, const Rules *rules, Error *error);

// Asks players[side to move] for a legal turn. Answering over `grace_ms` late is a failure.
bool player_turn(Player *players[2], const Record *record, int grace_ms, Turn *turn, Error *error);

void player_dismiss(Player *player);
