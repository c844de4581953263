// Short ways to solve a position and to check its proof.
#pragma once

#include "base/rng.h"
#include "game/support.h"
#include "proof/checker.h"
#include "solver/solver.h"
#include "system/system.h"

static inline Problem problem_of(const Rules *rules, const char *text) {
    Problem problem;
    Error error;
    if (!problem_read(rules, text, &problem, &error))
        fail_msg("%s", error.message);
    return problem;
}

// Gives it a random position in which the game goes on.
static inline void scatter(Problem *problem, int whites, int blacks, int clock, Rng *rng) {
    Position *root = &problem->root;
    do {
        *root = (Position){.side = (Side)rng_draw(rng, 2), .clock = clock};
        for (Side side = WHITE; side <= BLACK; side++)
            while (count_points(root->stones[side]) < (side == WHITE ? whites : blacks))
                root->stones[side] |= point_bit((Point)rng_draw(rng, RANKS * RANK_STRIDE)) &
                                      empty_points(&problem->rules, root);
    } while (position_outcome(&problem->rules, root).result != UNFINISHED);
}

// The transposition table is the smallest there is, so that it has to forget.
static inline Solver *finished_solver(const Problem *problem, int threads) {
    Error error;
    Solver *solver = solver_open(
        &(SolverOrder){*problem, .threads = threads, .status_table_bytes = 1 << 20}, &error);
    assert_non_null(solver);
    while (!solver_state(solver).finished)
        assert_true(solver_advance(solver, &error));
    return solver;
}

// Closes the solver.
static inline Proof proof_from(Solver *solver, Turn *turn) {
    Error error;
    Proof proof = {0};
    OpenPositions open = {0};
    assert_true(solver_turn(solver, turn, &error) &&
                solver_prove(solver, 0, &proof, &open, &error));
    assert_int_equal(open.count, 0);
    solver_close(solver);
    return proof;
}

static inline Proof proof_of(const Problem *problem, int threads, Turn *turn) {
    return proof_from(finished_solver(problem, threads), turn);
}

// Empty if it is sound.
static inline const char *fault_in(const Proof *proof) {
    static Error error;
    return proof_check(proof, NULL, &(Workers){in_parallel, .threads = 2}, &error) ? ""
                                                                                   : error.message;
}
