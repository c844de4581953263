#include "solver/telo_proof.h"

#include "engine/telo_search.h"
#include "rules/turn_number.h"
#include "solver/children.h"

typedef struct {
    const Rules *rules;
    Side prover;
    Strategy *strategy;
    bool failed;
} Plan;

static BestLine best_line(const Rules *rules, const Position *position, Effort *effort) {
    Game game = game_start(rules, position);
    Analysis analysis;
    telo_analyse(&game, 1, &analysis);
    effort->nodes += analysis.nodes;
    effort->expansions++;
    return analysis.lines[0];
}

// A turn that holds also holds at every later clock. One that wins may not.
static void add_choice(Plan *plan, const Position *position) {
    Position image = least_image(plan->rules, position);
    Strategy *strategy = plan->strategy;
    for (size_t i = 0; i < strategy->count; i++) {
        const Choice *known = &strategy->choices[i];
        if (known->stones[WHITE] == image.stones[WHITE] &&
            known->stones[BLACK] == image.stones[BLACK] && known->earliest <= image.clock &&
            image.clock <= known->latest)
            return;
    }
    int latest = strategy->goal == TO_WIN ? image.clock : plan->rules->clock_limit - 1;
    plan->failed |= !strategy_add(strategy, (Choice){{image.stones[WHITE], image.stones[BLACK]},
                                                     .earliest = (uint16_t)image.clock,
                                                     .latest = (uint16_t)latest});
}

static void reach(const Turn *turn, const Position *position, void *context) {
    (void)turn;
    Plan *plan = context;
    if (position->side != plan->prover)
        turns_visit(plan->rules, position, reach, plan);
    else if (position_outcome(plan->rules, position).result == UNFINISHED)
        add_choice(plan, position);
}

// Breadth first, with the choices as the queue.
static bool write_strategy(Plan plan, const Position *root, Effort *effort) {
    reach(NULL, root, &plan);
    for (size_t i = 0; i < plan.strategy->count; i++) {
        Choice *choice = &plan.strategy->choices[i];
        Position position = {
            {choice->stones[WHITE], choice->stones[BLACK]}, plan.prover, choice->earliest};
        Turn turn = best_line(plan.rules, &position, effort).turns[0];
        Position after = position_after(plan.rules, &position, &turn);
        choice->turn = (uint32_t)turn_number(plan.rules, &position, &after);
        reach(NULL, &after, &plan);
    }
    strategy_sort(plan.strategy);
    return !plan.failed;
}

bool telo_prove(const Problem *problem, Proof *proof, SolverState *state, Turn *turn,
                Error *error) {
    *proof = (Proof){.problem = *problem};
    *state = (SolverState){.finished = true};
    BestLine best = best_line(&problem->rules, &problem->root, &state->effort);
    *turn = best.turns[0];
    for (Side side = WHITE; side <= BLACK; side++) {
        int score = side == problem->root.side ? best.score : -best.score;
        Strategy *strategy = &proof->strategies[side];
        strategy->goal = state->goals[side] = score > 0 ? TO_WIN : score == 0 ? TO_HOLD : NO_GOAL;
        if (strategy->goal != NO_GOAL &&
            !write_strategy((Plan){&problem->rules, side, strategy, false}, &problem->root,
                            &state->effort))
            return FAIL(error, OUT_OF_MEMORY);
    }
    return true;
}
