// Who plays whom in a tournament, for how many rounds, and who leads. Every function is pure and
// allocates nothing. Any history is carried on, even one that breaks the rules of pairing.
#pragma once

#include "rules/game.h"

// Each rest is a board, and a round may have a single game.
enum { MAX_MEMBERS = 64, MAX_BOARDS = MAX_MEMBERS - 1, MAX_ROUNDS = 20 };

enum { RESTS = -1 }; // in place of Black

typedef enum { ALL_PLAY_ALL, SWISS } System;

typedef struct {
    int players[2]; // by side
    Result result;  // WHITE_WINS for a rest
} Pairing;

// The rests come after the games. A Swiss has one at most.
typedef struct {
    int boards;
    Pairing pairings[MAX_BOARDS];
} Round;

typedef struct {
    System system; // fixed when round 1 is paired
    int member_count;
    bool present[MAX_MEMBERS];
    int round_count;
    Round rounds[MAX_ROUNDS];
} Tournament;

typedef struct {
    int member;
    int rank; // shared by those who are level
    int half_points;
    int tie_break; // Sonneborn-Berger over games only, in quarter points
    int won, drawn, lost, byes;
} Standing;

int tournament_present(const Tournament *tournament);

// Eight or fewer play all.
System system_for(int players);

bool tournament_round_is_over(const Tournament *tournament);

// The next round. At least two must be present, and round_count must be below MAX_ROUNDS.
// It may search for a few milliseconds.
Round tournament_pair(const Tournament *tournament);

// The rounds in all, from round_count to MAX_ROUNDS. It is round_count if fewer than two are
// present, and in rounds that are paired beyond the plan.
int tournament_planned_rounds(const Tournament *tournament);

// The best first. Someone who left without playing is left out. Gives their number.
int tournament_standings(const Tournament *tournament, Standing standings[MAX_MEMBERS]);
