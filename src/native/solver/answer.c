// What the solver gives: a turn, a proof, or the top of one and the positions that are open.
#include "solver/attempts.h"

#include "solver/extraction.h"
#include "solver/leaves.h"

#include <stdlib.h>

// With nothing to keep, the best turn is the one that was hardest to answer.
static int choose_turn(Solver *solver, const Position *root, Children *children) {
    SolverState state = solver_state(solver);
    Side prover = state.goals[root->side] == NO_GOAL ? other_side(root->side) : root->side;
    Claim claim = claim_of(solver, prover, state.goals[prover]);
    if (!children_list(claim.rules, root, children))
        return -1;
    if (prover == root->side)
        return proving_child(&claim, &solver->table,
                             solver->totals.attempts[prover][claim.goal].status, children);
    int best = 0;
    for (int i = 0; i < children->count; i++) {
        status_find(&solver->table, status_key(&claim, &children->at[i].position),
                    &children->at[i].status);
        best = children->at[i].status.work > children->at[best].status.work ? i : best;
    }
    return best;
}

bool solver_turn(Solver *solver, Turn *turn, Error *error) {
    const Problem *problem = &solver->order.problem;
    const Rules *rules = &problem->rules;
    Position root = root_of(solver);
    Children children = {0};
    int number = choose_turn(solver, &root, &children);
    Child chosen = number < 0 ? (Child){0} : children.at[number];
    bool listed = number >= 0 && children_list(rules, &problem->root, &children);
    for (int i = 0; listed && i < children.count; i++) {
        bool same = same_board_and_side(&children.at[i].position, &chosen.position) &&
                    children.at[i].ticks == chosen.ticks;
        // The limit may cut short the chosen chain. Then the count is safe after any other.
        if (same || children.after[i].clock == rules->clock_limit)
            turn_between(rules, &problem->root, &children.after[i], turn);
        if (same)
            break;
    }
    children_free(&children);
    return listed || FAIL(error, OUT_OF_MEMORY);
}

// The top of one side's strategy. Its positions have their true clocks.
typedef struct {
    Solver *solver;
    Extraction extraction; // its proof may be NULL
    OpenPositions *open;
    size_t first; // of this side's open positions
    Error *error;
} Opening;

// The same position as the search has it, given that of its parent.
typedef struct {
    Position real;
    Position searched;
} Twin;

static Twin twin_after(const Twin *before, const Child *child) {
    Twin after = {child->position, child->position};
    after.real.clock = child->ticks ? before->real.clock + child->ticks : 0;
    return after;
}

static bool add_open(Opening *opening, const Twin *twin, float cost) {
    OpenPositions *open = opening->open;
    for (size_t i = opening->first; i < open->count; i++)
        if (same_position(&open->at[i].position, &twin->real))
            return true;
    OpenPosition *at = realloc(open->at, (open->count + 1) * sizeof *at);
    if (!at)
        return false;
    open->at = at;
    open->at[open->count++] = (OpenPosition){twin->real, cost, twin->searched.clock == ANY_CLOCK};
    return true;
}

static bool add_position(Opening *opening, const Twin *twin) {
    Extraction *extraction = &opening->extraction;
    const Claim *claim = extraction->claim;
    int left = claim->rules->clock_limit - twin->real.clock;
    Status status = {.cost = 1};
    if (position_outcome(claim->rules, &twin->real).result != UNFINISHED)
        return true;
    if (!leaf_status(claim, &twin->searched, &status) &&
        !status_find(&opening->solver->table, status_key(claim, &twin->searched), &status))
        status.cost = cost_guess(claim, &twin->searched);
    if (status.cost == PROVED && status.room <= left)
        return !extraction->proof || extract(extraction, &twin->searched, left, opening->error);
    if (twin->real.side == claim->prover)
        return add_open(opening, twin, status.cost);
    Children children = {0};
    bool added = children_list(claim->rules, &twin->searched, &children);
    for (int i = 0; added && i < children.count; i++)
        if (children.at[i].ticks <= left)
            added = add_position(opening, (Twin[]){twin_after(twin, &children.at[i])});
    children_free(&children);
    return added;
}

// Puts the replies to its likeliest turn in place of the costliest open position. Nothing is to be
// learned below one that is refuted.
static bool open_further(Opening *opening) {
    OpenPositions *open = opening->open;
    const Claim *claim = opening->extraction.claim;
    OpenPosition *costliest = NULL;
    for (OpenPosition *other = open->at + opening->first; other < open->at + open->count; other++)
        if (other->cost != REFUTED && (!costliest || other->cost > costliest->cost))
            costliest = other;
    if (!costliest)
        return true;
    Twin twin = {costliest->position, costliest->position};
    twin.searched.clock = costliest->at_any_clock ? ANY_CLOCK : twin.real.clock;
    *costliest = open->at[--open->count];
    Children children = {0};
    bool opened = children_rate(claim, &opening->solver->table, &twin.searched, &children);
    if (opened) {
        int best = 0;
        for (int i = 0; i < children.count; i++)
            best = children.at[i].status.cost < children.at[best].status.cost ? i : best;
        Twin after = twin_after(&twin, &children.at[best]);
        children.after[best].clock = after.real.clock;
        Proof *proof = opening->extraction.proof;
        opened = (!proof ||
                  strategy_add(&proof->strategies[claim->prover],
                               choice_of(claim->rules, &twin.real, &children.after[best], 0))) &&
                 add_position(opening, &after);
    }
    children_free(&children);
    return opened;
}

static bool prove_side(Opening *opening, size_t wanted) {
    Solver *solver = opening->solver;
    const Claim *claim = opening->extraction.claim;
    Twin root = {root_of(solver), root_of(solver)};
    root.real.clock = solver->order.problem.root.clock;
    // The table may have forgotten even this.
    status_store(&solver->table, status_key(claim, &root.searched),
                 solver->totals.attempts[claim->prover][claim->goal].status);
    bool proved = add_position(opening, &root);
    // A line may go on for long with a single open position.
    for (size_t tries = 0; proved && tries < 4 * wanted && opening->open->count > opening->first &&
                           opening->open->count - opening->first < wanted;
         tries++)
        proved = open_further(opening);
    if (opening->extraction.proof)
        extraction_close(&opening->extraction);
    return proved;
}

bool solver_prove(Solver *solver, size_t wanted, Proof *proof, OpenPositions *open, Error *error) {
    SolverState state = solver_aim(solver);
    *open = (OpenPositions){0};
    if (proof)
        *proof = (Proof){.problem = solver->order.problem};
    for (Side side = WHITE; side <= BLACK; side++) {
        if (state.goals[side] == NO_GOAL)
            continue;
        Claim claim = claim_of(solver, side, state.goals[side]);
        Opening opening = {
            solver, {&solver->provers[0], &claim, .proof = proof}, open, open->count, error};
        error_set(error, OUT_OF_MEMORY);
        if (!prove_side(&opening, wanted))
            return false;
    }
    count_effort(solver);
    return resident_is_sound(solver->resident, error);
}
