// Fits the pairs still to meet into the fewest rounds. This is edge colouring, with a round for
// each colour; elsewhere in this folder, colours are White and Black.
#pragma once

#include "base/rng.h"
#include "tournament/players.h"

typedef struct {
    int count;
    Players opponents[MAX_MEMBERS]; // whom each player has yet to meet
} Fixtures;

typedef struct {
    int rounds;
    int opponents[MAX_MEMBERS][MAX_ROUNDS]; // NO_PLAYER for a rest
} Schedule;

// False if more than `most_rounds` are needed. The problem is NP-hard and the search is bounded, so
// a schedule is not proved to be the shortest.
bool shortest_schedule(const Fixtures *fixtures, int most_rounds, Schedule *schedule);

// Any schedule of that length, which no player's games may outnumber. False if none is found.
bool random_schedule(const Fixtures *fixtures, int rounds, Rng *rng, Schedule *schedule);

// The Kempe chain: all who are linked to `player` by the games of two rounds.
Players kempe_chain(const Schedule *schedule, int player, int round, int other_round);

// The schedule stays valid if `players` is made of whole Kempe chains.
void swap_rounds(Schedule *schedule, Players players, int round, int other_round);
