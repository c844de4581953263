#include "solver/attempts.h"

#include "base/numbers.h"
#include "endgame_files/tablebase.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_TABLE_BYTES = 1 << 20,
    TIMED_FROM = 24, // with no more of the clock left than this, it is part of every key
};

// All of these are in expansions.
static const double SHORTEST_SEARCH = 500;
static const double LONGEST_SEARCH = 1e5;
static const float LESSON = 5e3F;
static const double FIRST_LESSON = 8e4;
static const float WELL_SEARCHED = 1000;
static const double FULL_EXPERIENCE = 1e7;

// How much it learns for each expansion of the search, before that experience and after.
static const double EARLY_LEARNING = 1.5;
static const double LATE_LEARNING = 0.25;

static const double OUTSIDER_WEIGHT = 24;

// Tables are solved once they would take no longer than the search has so far.
static const double CELLS_PER_EXPANSION = 40;
static const double FREE_CELLS = 1e5;

Claim claim_of(const Solver *solver, Side prover, Goal goal) {
    return (Claim){&solver->order.problem.rules,
                   prover,
                   goal,
                   resident_tables(solver->resident),
                   resident_exact_house(solver->resident),
                   &solver->networks[goal - TO_HOLD]};
}

Position root_of(const Solver *solver) {
    Position root = least_image(&solver->order.problem.rules, &solver->order.problem.root);
    root.clock = solver->totals.root_clock;
    return root;
}

// No side wins against one that holds.
static float cost_for(const Solver *solver, Side side, Goal goal) {
    const SolverTotals *totals = &solver->totals;
    if (goal == TO_WIN && totals->attempts[other_side(side)][TO_HOLD].status.cost == PROVED)
        return REFUTED;
    return goal == NO_GOAL ? PROVED : totals->attempts[side][goal].status.cost;
}

static float cost_of(const Solver *solver, const Goal goals[2]) {
    return cost_for(solver, WHITE, goals[WHITE]) + cost_for(solver, BLACK, goals[BLACK]);
}

// The goals that would settle what is wanted, one way or the other. Gives how many sets.
static int list_answers(const Solver *solver, Goal answers[3][2]) {
    const Goal *wanted = solver->order.wanted;
    memcpy(answers, (Goal[3][2]){{TO_WIN, NO_GOAL}, {NO_GOAL, TO_WIN}, {TO_HOLD, TO_HOLD}},
           sizeof(Goal[3][2]));
    if (wanted[WHITE] == NO_GOAL && wanted[BLACK] == NO_GOAL)
        return 3;
    Side prover = wanted[WHITE] == NO_GOAL ? BLACK : WHITE;
    answers[prover][prover] = wanted[prover];
    answers[!prover][!prover] = wanted[prover] == TO_WIN ? TO_HOLD : TO_WIN;
    return 2;
}

SolverState solver_state(const Solver *solver) {
    const SolverTotals *totals = &solver->totals;
    Goal answers[3][2];
    int best = 0;
    for (int i = list_answers(solver, answers); i-- > 1;)
        best = cost_of(solver, answers[i]) < cost_of(solver, answers[best]) ? i : best;
    float cost = cost_of(solver, answers[best]);
    return (SolverState){cost == PROVED,
                         {answers[best][WHITE], answers[best][BLACK]},
                         cost,
                         totals->effort,
                         totals->spent_ms,
                         totals->endgame_stones};
}

SolverState solver_aim(const Solver *solver) {
    SolverState state = solver_state(solver);
    const Goal *wanted = solver->order.wanted;
    if (!state.finished && (wanted[WHITE] != NO_GOAL || wanted[BLACK] != NO_GOAL) &&
        cost_of(solver, wanted) != REFUTED) {
        memcpy(state.goals, wanted, sizeof state.goals);
        state.cost = cost_of(solver, wanted);
    }
    return state;
}

typedef struct {
    Claim claim;
    Attempt *attempt;
    double weight;
} Task;

// Of the claims that could still settle it, the one that is furthest behind its share.
static Task next_task(Solver *solver) {
    SolverState state = solver_state(solver);
    Goal answers[3][2];
    Task next = {0};
    for (int i = list_answers(solver, answers); i-- > 0;) {
        for (Side side = WHITE; side <= BLACK && cost_of(solver, answers[i]) != REFUTED; side++) {
            Goal goal = answers[i][side];
            Attempt *attempt = &solver->totals.attempts[side][goal];
            if (goal != NO_GOAL && attempt->status.cost != PROVED &&
                (!next.attempt || attempt->weighted < next.attempt->weighted))
                next = (Task){claim_of(solver, side, goal), attempt,
                              state.goals[side] == goal ? 1 : OUTSIDER_WEIGHT};
        }
    }
    return next;
}

static void start_attempts(Solver *solver, int root_clock) {
    solver->totals.root_clock = root_clock;
    for (Side side = WHITE; side <= BLACK; side++)
        for (Goal goal = TO_HOLD; goal < GOALS; goal++)
            solver->totals.attempts[side][goal].status = (Status){.cost = 1};
}

static bool outlasts_network(StatusKey key, const Status *status, void *context) {
    return status->cost == PROVED || status->work >= WELL_SEARCHED ||
           status_key_goal(key) != *(const Goal *)context;
}

static bool learn(Solver *solver, const Task *task) {
    SolverTotals *totals = &solver->totals;
    Goal goal = task->claim.goal;
    Training training = {
        &task->claim,    &solver->networks[goal - TO_HOLD],       totals->experience[goal],
        root_of(solver), &solver->hard[task->claim.prover][goal], LESSON};
    uint64_t before = totals->effort.expansions;
    bool whole = learner_teach(solver->learner, &training, &totals->effort);
    totals->experience[goal] += (double)(totals->effort.expansions - before);
    // Costs that came from a much weaker network, and little search, would hide good turns.
    if (totals->experience[goal] >= 2 * totals->experience_in_table[goal]) {
        status_table_filter(&solver->table, outlasts_network, &goal);
        totals->experience_in_table[goal] = totals->experience[goal];
    }
    return whole;
}

typedef struct {
    Solver *solver;
    const Claim *claim;
    float budget;
    atomic_bool ended; // by the first thread to spend its budget
    Status status;     // as the first thread found it
} Searching;

static void search_in_thread(int thread, void *context) {
    Searching *searching = context;
    Position root = root_of(searching->solver);
    Prover *prover = &searching->solver->provers[thread];
    prover->stop = &searching->ended;
    const Claim *claim = searching->claim;
    prover->hard = thread == 0 ? &searching->solver->hard[claim->prover][claim->goal] : NULL;
    Status status = prover_search(prover, claim, &root, searching->budget);
    if (thread == 0)
        searching->status = status;
    searching->ended = true;
    prover->stop = NULL;
    prover->hard = NULL;
}

static void make_table_room(Solver *solver) {
    size_t bytes = status_table_bytes(&solver->table);
    size_t most = solver->order.status_table_bytes;
    // The old table and the new stand side by side for a moment, so the last step is a long one.
    if (bytes < most && status_table_load(&solver->table) > 0.3)
        status_table_resize(&solver->table, 32 * bytes > most ? most : 4 * bytes);
}

bool count_effort(Solver *solver) {
    bool whole = true;
    for (Prover *prover = solver->provers; prover < solver->provers + solver->order.threads;
         prover++) {
        solver->totals.effort.expansions += prover->effort.expansions;
        solver->totals.effort.nodes += prover->effort.nodes;
        prover->effort = (Effort){0};
        whole &= !prover->out_of_memory;
    }
    return whole;
}

static bool search(Solver *solver, const Task *task) {
    uint64_t before = solver->totals.effort.expansions;
    Searching searching = {
        solver, &task->claim,
        .budget = (float)fmin(SHORTEST_SEARCH + task->attempt->searched / 8, LONGEST_SEARCH)};
    in_parallel(solver->order.threads, search_in_thread, &searching);
    task->attempt->status = searching.status;
    // Another thread may have finished the proof.
    status_find(&solver->table, status_key(&task->claim, (Position[]){root_of(solver)}),
                &task->attempt->status);
    bool whole = count_effort(solver);
    task->attempt->searched += (double)(solver->totals.effort.expansions - before);
    make_table_room(solver);
    return whole;
}

static bool grow_tables(Solver *solver, Error *error) {
    SolverTotals *totals = &solver->totals;
    int stones = stones_in(&solver->order.problem.root);
    for (;; totals->endgame_stones++) {
        if (!resident_grow(solver->resident, totals->endgame_stones, &solver->workers, error))
            return false;
        totals->endgame_stones = resident_tables(solver->resident)->stones;
        double cells = (double)resident_cells_to_grow(solver->resident, totals->endgame_stones + 1);
        if (totals->endgame_stones >= stones || cells == 0 ||
            cells > FREE_CELLS + CELLS_PER_EXPANSION * (double)totals->effort.expansions)
            return true;
    }
}

// Proofs for any clock are far smaller, but there may be none, or none that leaves room enough.
static bool needs_true_clock(const Solver *solver) {
    const Problem *problem = &solver->order.problem;
    int left = problem->rules.clock_limit - problem->root.clock;
    bool needs = left <= TIMED_FROM || solver_state(solver).cost == REFUTED ||
                 stones_in(&problem->root) <= (problem->rules.clock == COUNTS_STEPS
                                                   ? resident_exact_house(solver->resident)->stones
                                                   : solver->totals.endgame_stones);
    for (Side side = WHITE; side <= BLACK; side++)
        for (Goal goal = TO_HOLD; goal < GOALS; goal++)
            needs |= solver->totals.attempts[side][goal].status.cost == PROVED &&
                     solver->totals.attempts[side][goal].status.room > left;
    return needs;
}

static void choose_clock(Solver *solver) {
    if (solver->totals.root_clock == ANY_CLOCK && needs_true_clock(solver))
        start_attempts(solver, solver->order.problem.root.clock);
}

static bool work(Solver *solver, Error *error) {
    SolverTotals *totals = &solver->totals;
    Task task = next_task(solver);
    if (!task.attempt)
        return FAIL(error, "every value has been refuted, so the tables are wrong");
    Goal goal = task.claim.goal;
    bool learns = totals->owed[goal] > FIRST_LESSON;
    uint64_t before = totals->effort.expansions;
    bool whole = learns ? learn(solver, &task) : search(solver, &task);
    double spent = (double)(totals->effort.expansions - before);
    task.attempt->weighted += task.weight * spent;
    totals->owed[goal] +=
        learns
            ? -spent
            : spent * (totals->experience[goal] < FULL_EXPERIENCE ? EARLY_LEARNING : LATE_LEARNING);
    return whole || FAIL(error, OUT_OF_MEMORY);
}

bool solver_advance(Solver *solver, Error *error) {
    double started_ms = monotonic_ms();
    if (!grow_tables(solver, error))
        return false;
    choose_clock(solver);
    bool worked = solver_state(solver).finished || work(solver, error);
    choose_clock(solver);
    solver->totals.spent_ms += monotonic_ms() - started_ms;
    return resident_is_sound(solver->resident, error) && worked;
}

Solver *solver_open(const SolverOrder *order, Error *error) {
    Solver *solver = aligned_alloc(alignof(Solver), sizeof *solver);
    error_set(error, OUT_OF_MEMORY);
    if (!solver)
        return NULL;
    memset(solver, 0, sizeof *solver);
    solver->order = *order;
    solver->workers = (Workers){in_parallel, .threads = order->threads};
    solver->learner = learner_create(&solver->workers, order->seed);
    solver->provers = calloc((size_t)order->threads, sizeof(Prover));
    for (int i = 0; solver->provers && i < order->threads; i++)
        solver->provers[i].table = &solver->table;
    for (Goal goal = TO_HOLD; goal < GOALS; goal++)
        cost_network_start(&solver->networks[goal - TO_HOLD], order->seed);
    start_attempts(solver, ANY_CLOCK);
    int stones = stones_in(&order->problem.root);
    if (solver->learner && solver->provers &&
        status_table_resize(&solver->table, FIRST_TABLE_BYTES) &&
        (solver->resident = resident_open(&order->problem.rules, order->folder, error)) &&
        resident_grow_exact_house(solver->resident,
                                  stones <= MAX_HOUSE_STONES ? stones : BUILT_IN_STONES, error))
        return solver;
    solver_close(solver);
    return NULL;
}

void solver_close(Solver *solver) {
    if (!solver)
        return;
    for (int i = 0; solver->provers && i < solver->order.threads; i++)
        prover_free(&solver->provers[i]);
    free(solver->provers);
    learner_free(solver->learner);
    status_table_free(&solver->table);
    resident_close(solver->resident);
    free(solver);
}
