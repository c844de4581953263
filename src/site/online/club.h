// A club evening: its members, its rounds and its standings.
#pragma once

#include "online/fields.h"
#include "rules/game.h"

enum { MAX_MEMBERS = 64, MAX_BOARDS = MAX_MEMBERS / 2, MAX_ROUNDS = 20 };

// So many or fewer play all the others. More play a Swiss.
enum { FEW_MEMBERS = 8 };

typedef struct {
    Seat seat; // with no key if the organiser added it, for someone with no device
    bool present;
} Member;

typedef struct {
    int players[2]; // by side. A bye is a win for White against NOBODY
    Result result;
    bool entered; // by the organiser
    Id game;      // none at a wooden board
} Pairing;

typedef struct {
    int boards;
    Pairing pairings[MAX_BOARDS];
} Round;

typedef struct {
    Terms terms;
    int revision;
    int member_count;
    int round_count;
    Round rounds[MAX_ROUNDS];
    Member members[MAX_MEMBERS];
    bool finished;
    Id id;
    Digest origin;
    Seat organiser; // its name is the club's
} Club;

typedef struct {
    int member;
    int rank; // shared by those who are level
    int half_points;
    int tie_break; // Sonneborn-Berger, in quarter points
    int won, drawn, lost, byes;
} Standing;

// The best first. Someone who left without playing is left out. Gives their number.
int club_standings(const Club *club, Standing standings[MAX_MEMBERS]);

int club_present(const Club *club);

// How many rounds those who are present need, to have all met or for a Swiss to find a winner.
int club_planned_rounds(const Club *club);

bool club_round_is_over(const Club *club);

// The member whose seat the token opens, or NOBODY.
int club_member_of(const Club *club, const char *token);

// A seat that is taken again with its own token stays as it is.
Denial club_admit(Club *club, const Seat *seat, int *member, Error *error);
