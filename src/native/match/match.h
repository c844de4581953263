// A match between two players, which plays each opening twice with the colours swapped.
// It referees by the core's rules: a player that crashes, hangs or plays an illegal turn loses.
#pragma once

#include "match/openings.h"
#include "match/player.h"
#include "match/tally.h"

enum { MAX_MATCH_GAMES = 1000000 };

typedef struct {
    Entrant entrants[2];
    Openings openings;
    int games; // an even number, or 0 for each opening with both colours, or until the SPRT ends
    int concurrency;
    int grace_ms;
    const Sprt *sprt;    // NULL to play every game
    const char *records; // a file that games are added to, and resumed from; may be NULL
    Audience audience;
} Match;

int match_pairs(const Match *match);

// Frees its entrants' options, and its openings.
void match_free(Match *match);

typedef struct {
    Tally tally;
    int forfeits[2];
} MatchResult;

// It fails if a program cannot play at all, if the records cannot be kept, or if it is stopped.
bool match_play(const Match *match, MatchResult *result, Error *error);
