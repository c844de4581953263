// The field: those who are present, and what pairing must know of their past. The pairing systems
// deal in players, who are the field's members numbered from 0.
#pragma once

#include "tournament/colours.h"
#include "tournament/players.h"

typedef struct {
    int count;
    int members[MAX_MEMBERS];
    int rests[MAX_MEMBERS];
    Colours colours[MAX_MEMBERS];
    uint8_t meetings[MAX_MEMBERS][MAX_MEMBERS];
    bool had_white[MAX_MEMBERS][MAX_MEMBERS]; // the first against the second, when they last met
} Field;

typedef struct {
    int white, black;
    int breaches; // of the colour rules, by either player
    int strain;   // on both players, after the game
} Seating;

// Fills in the past of a field that has only its count and members.
void field_recall(Field *field, const Tournament *tournament);

Seating seating_of(const Field *field, int white, int black);

// The better colours for a game: within the rules, then the reverse of the pair's last game, then
// with the least strain. If nothing else decides, `first` is White.
Seating best_seating(const Field *field, int first, int second);

void round_add_game(Round *round, const Field *field, int white, int black);

// Ends a round with a rest for each player who has no game in it.
void round_add_rests(Round *round, const Field *field);
