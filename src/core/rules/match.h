// Games in a row between the same two players: their score, and which game may come next.
#pragma once

#include "rules/game.h"

// As a game of the match begins.
typedef struct {
    int half_points[2]; // by each player's side in that game
    int velas;          // those just played, which one defeat has led to
} MatchScore;

typedef struct {
    const Rules *rules;
    bool swaps_sides;
    MatchScore score;
} NextGame;

// Each takes the score before a game, and its result, which its turns alone may not show.
MatchScore match_score(MatchScore before, const Game *game, Result result);

// The sides are swapped, and any vela that is owed is forgiven.
NextGame match_rematch(MatchScore before, const Game *game, Result result);

// The sides stay, as a vela's rules name the side that lost. The rules are NULL if none is owed.
NextGame match_vela(MatchScore before, const Game *game, Result result);

// Whether the eater has just won a vela that was owed, and not one that was set up.
bool match_pays_vela(const Game *game, Result result);
