#include "library/engine.h"
#include "proof/proof_file.h"
#include "rules/telo.h"
#include "solver/telo_proof.h"
#include "system/system.h"

#include <stdlib.h>

typedef struct {
    Proof proof; // empty unless it is wanted
    SolverState state;
    Turn turn;
} Solved;

static bool search(fanorona_engine *engine, Solver *solver, int milliseconds, Error *cause) {
    double deadline_ms = monotonic_ms() + milliseconds;
    while (solver_advance(solver, cause)) {
        if (solver_state(solver).finished)
            return true;
        if (engine->stop)
            return FAIL(cause, "it was stopped before anything was proved");
        if (milliseconds > 0 && monotonic_ms() >= deadline_ms)
            return FAIL(cause, "nothing was proved in %d ms", milliseconds);
    }
    return false;
}

static bool solve(fanorona_engine *engine, const Problem *problem, int milliseconds,
                  bool wants_proof, Solved *solved, Error *cause) {
    if (is_telo(&problem->rules))
        return telo_prove(problem, &solved->proof, &solved->state, &solved->turn, cause);
    Solver *solver =
        solver_open(&(SolverOrder){*problem, .folder = engine->folder, .threads = engine->threads,
                                   .status_table_bytes = engine->hash_bytes},
                    cause);
    OpenPositions open = {0};
    bool done = solver && search(engine, solver, milliseconds, cause) &&
                solver_turn(solver, &solved->turn, cause) &&
                (!wants_proof || solver_prove(solver, 0, &solved->proof, &open, cause));
    if (done)
        solved->state = solver_state(solver);
    free(open.at);
    solver_close(solver);
    return done;
}

bool fanorona_solve(fanorona_engine *engine, const fanorona_game *game, int milliseconds,
                    const char *proof, fanorona_solution *solution, fanorona_error *error) {
    const Game *own = &game->record.game;
    const Position *root = game_position(own);
    Problem problem;
    Solved solved = {0};
    Error cause;
    engine->stop = false;
    bool done = check_milliseconds(milliseconds, &cause) && game_goes_on(own, &cause) &&
                problem_read(own->rules, position_text(own->rules, root).text, &problem, &cause) &&
                solve(engine, &problem, milliseconds, proof != NULL, &solved, &cause) &&
                (!proof || proof_write(&solved.proof, proof, &cause));
    const Goal *goals = solved.state.goals;
    if (done)
        *solution = (fanorona_solution){public_text(turn_text(&solved.turn).text),
                                        (goals[root->side] == TO_WIN) -
                                            (goals[other_side(root->side)] == TO_WIN),
                                        solved.state.effort.nodes};
    proof_free(&solved.proof);
    return report(done, &cause, error);
}
