// A match between two UGI programs, which plays each opening twice with the colours swapped.
// It referees by the core's rules: a program that crashes, hangs or plays an illegal turn loses.
#pragma once

#include "match/openings.h"
#include "match/player.h"
#include "match/tally.h"

enum { MAX_MATCH_GAMES = 1000000 };

typedef struct {
    Entrant entrants[2];
    Openings openings;
    int pairs;
    int concurrency;
    int grace_ms;
    const Sprt *sprt;    // NULL to play every pair
    const char *records; // a file that games are added to, and resumed from; may be NULL
} Match;

typedef struct {
    Tally tally;
    int forfeits[2];
} MatchResult;

// Shows progress and forfeits on standard error. It fails if a program cannot play at all, or if
// the records cannot be kept.
bool match_play(const Match *match, MatchResult *result, Error *error);
