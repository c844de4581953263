// The checker's leaves: what the end of the game or the tables say of a position.
#pragma once

#include "endgame/probe.h"
#include "proof/proof.h"

typedef struct {
    const Rules *rules;
    Side prover;
    Goal goal;
    const EndgameTables *tables;
    const EndgameTables *exact_house;
} Judge;

// A position at every clock from its own to `latest`.
typedef struct {
    Position position;
    int latest;
} Span;

typedef enum {
    UNSETTLED,
    SUCCEEDS,
    FAILS_ON_THE_BOARD,
    FAILS_AT_THE_LIMIT,
    FAILS_BY_TABLES
} Verdict;

// Whether the goal is met if the clock stops the game here.
bool succeeds_at_the_limit(const Judge *judge, const Position *position);

// If it is left unsettled, the span is cut to the clocks at which the game goes on.
Verdict settle(const Judge *judge, Span *span);
