// Proves the value of a position. It works on four claims at once, that each side wins and that
// each side holds, and gives most of its time to those that look cheapest.
#pragma once

#include "endgame/parallel_for.h"
#include "solver/search.h"

typedef struct {
    Problem problem;    // whose game goes on
    Goal wanted[2];     // by side. With neither, the position's value is wanted
    const char *folder; // of the endgame tables; may be NULL
    int threads;
    size_t status_table_bytes; // the most that it may take
    uint64_t seed;             // of the networks and their lessons
} SolverOrder;

typedef struct Solver Solver;

Solver *solver_open(const SolverOrder *order, Error *error);
void solver_close(Solver *solver);

// Works for about a second at most, unless it solves more endgame tables.
bool solver_advance(Solver *solver, Error *error);

typedef struct {
    bool finished;
    Goal
        goals[2]; // by side: what is proved once it has finished, and till then what looks cheapest
    float cost;   // a guess at the expansions left
    Effort effort;
    double spent_ms;
    int endgame_stones;
} SolverState;

SolverState solver_state(const Solver *solver);

// The same, but of the claim that was asked for while that stands, even if its opposite looks
// easier.
SolverState solver_aim(const Solver *solver);

// Once it has finished: a turn that keeps what was proved.
bool solver_turn(Solver *solver, Turn *turn, Error *error);

// A position of the prover's from which the claim is yet to be proved.
typedef struct {
    Position position;
    float cost;
    bool at_any_clock; // as the search has it
} OpenPosition;

typedef struct {
    OpenPosition *at;
    size_t count;
} OpenPositions;

// Gives the proof, once it has finished. Until then it gives the top of the likeliest one, down to
// about `wanted` open positions for each side; with `proof` NULL, only those. Free all, whatever it
// returns.
bool solver_prove(Solver *solver, size_t wanted, Proof *proof, OpenPositions *open, Error *error);

// A guide is the networks alone. One from a like problem spares most of the learning.
bool solver_save_guide(const Solver *solver, const char *path, Error *error);
bool solver_take_guide(Solver *solver, const char *path, bool *found, Error *error);

// A checkpoint keeps the networks, and whatever took much work. One that is of another problem, or
// damaged, is an error.
bool solver_save(Solver *solver, const char *path, Error *error);
bool solver_resume(Solver *solver, const char *path, bool *found, Error *error);
