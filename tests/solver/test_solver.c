#include "base/numbers.h"
#include "base/rng.h"
#include "endgame/solve.h"
#include "rules/perft.h"
#include "solver/attempts.h"
#include "solver/solving.h"

#include <stdlib.h>
#include <unistd.h>

typedef Wdl Oracle(const Rules *rules, const Position *position);

static Wdl outcome_wdl(const Rules *rules, const Position *position) {
    return (Wdl)(half_points_for(position_outcome(rules, position).result, position->side) - 1);
}

// Gives the value, which the proof, the checker, the turn and the oracle must all agree on.
static Wdl check_against(Oracle *oracle, const Problem *problem, int threads) {
    const Rules *rules = &problem->rules;
    Turn turn;
    Proof proof = proof_of(problem, threads, &turn);
    Position after = position_after(rules, &problem->root, &turn);
    Wdl wdl = oracle(rules, &problem->root);
    assert_string_equal(proof_value(&proof), wdl == WON ? "win" : wdl == LOST ? "loss" : "draw");
    assert_string_equal(fault_in(&proof), "");
    assert_int_equal(-oracle(rules, &after), wdl);
    proof_free(&proof);
    return wdl;
}

static Solution solution;

static Wdl by_tables(const Rules *rules, const Position *position) {
    if (position_outcome(rules, position).result != UNFINISHED)
        return outcome_wdl(rules, position);
    Value value = solution_value(&solution, position);
    return position->clock + value_distance(value) <= rules->clock_limit ? value_wdl(value) : TIED;
}

TEST(traditional_values_are_those_of_larger_tables_at_any_clock) {
    Problem problem = problem_of(&TRADITIONAL_RULES, "B8/9/W8 w");
    solution.rules = &problem.rules;
    assert_true(solve_all(&solution, 6, ONE_THREAD));
    Rng rng = {1};
    int seen[3] = {0};
    for (int i = 0; i < 24; i++) {
        scatter(&problem, 3 + i % 2, 3 - i % 2, i % 3 ? 100 - 1 - rng_draw(&rng, 30) : 0, &rng);
        seen[check_against(by_tables, &problem, 1 + i % 2) - LOST]++;
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
    solution_free(&solution);
}

static Wdl by_minimax(const Rules *rules, const Position *position);

typedef struct {
    const Rules *rules;
    int best;
} Minimax;

static void try_turn(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Minimax *minimax = context;
    if (minimax->best != WON)
        minimax->best = greatest(minimax->best, -by_minimax(minimax->rules, after));
}

static Wdl by_minimax(const Rules *rules, const Position *position) {
    if (position_outcome(rules, position).result != UNFINISHED)
        return outcome_wdl(rules, position);
    Minimax minimax = {rules, LOST};
    turns_visit(rules, position, try_turn, &minimax);
    return (Wdl)minimax.best;
}

TEST(house_values_near_the_limit_are_those_of_minimax) {
    Problem problem = problem_of(&HOUSE_RULES, "B4/5/W4 w");
    Rng rng = {2};
    int seen[3] = {0};
    for (int i = 0; i < 24; i++) {
        scatter(&problem, 4 + i % 2, 5, HOUSE_STEP_LIMIT - 1 - i % 8, &rng);
        seen[check_against(by_minimax, &problem, 1 + i % 2) - LOST]++;
    }
    assert_true(seen[0] > 0 && seen[1] > 0 && seen[2] > 0);
}

TEST(crowded_positions_of_every_rule_set_have_proofs_that_check) {
    static const char *const BOARDS[] = {"B2/3/W2 w", "B4/5/W4 w", "B2/3/3/3/W2 w", "B7W w"};
    Rng rng = {3};
    for (int i = 0; i < 20; i++) {
        Problem problem = problem_of(rules_at((size_t)i % 5), BOARDS[i % 4]);
        int stones = count_points(problem.rules.points) * 4 / 5;
        scatter(&problem, stones / 2, stones - stones / 2,
                rng_draw(&rng, problem.rules.clock_limit), &rng);
        Turn turn;
        Proof proof = proof_of(&problem, 2, &turn);
        assert_string_equal(fault_in(&proof), "");
        proof_free(&proof);
    }
}

static bool keeps_one_in_two(StatusKey key, const Status *status, void *rng) {
    (void)key, (void)status;
    return rng_draw(rng, 2);
}

TEST(a_proof_is_whole_though_the_table_has_forgotten_half_of_it) {
    Rng rng = {7};
    for (int i = 0; i < 10; i++) {
        Problem problem = problem_of(i % 2 ? &HOUSE_RULES : &TRADITIONAL_RULES, "B6/7/W6 w");
        scatter(&problem, 9, 9, 0, &rng);
        Solver *solver = finished_solver(&problem, 1);
        status_table_filter(&solver->table, keeps_one_in_two, &(Rng){(uint64_t)i});
        Turn turn;
        Proof proof = proof_from(solver, &turn);
        assert_string_equal(fault_in(&proof), "");
        proof_free(&proof);
    }
}

static bool count_proved(StatusKey key, const Status *status, void *count) {
    (void)key;
    *(int *)count += status->cost == PROVED;
    return true;
}

TEST(a_checkpoint_gives_back_every_proved_position) {
    SolverOrder order = {problem_of(&TRADITIONAL_RULES, "B6/7/W6 w"), .threads = 1,
                         .status_table_bytes = 4 << 20};
    Error error;
    Solver *first = solver_open(&order, &error);
    Solver *second = solver_open(&order, &error);
    assert_true(status_table_resize(&first->table, order.status_table_bytes));
    Rng rng = {5};
    for (int i = 0; i < 50000; i++)
        status_store(&first->table, (StatusKey){{rng_next(&rng), 1}}, (Status){.cost = PROVED});
    char path[] = "/tmp/fanorona-checkpoint-XXXXXX";
    close(mkstemp(path));
    bool found = false;
    assert_true(solver_save(first, path, &error) && solver_resume(second, path, &found, &error));
    unlink(path);
    int counts[2] = {0};
    status_table_filter(&first->table, count_proved, &counts[0]);
    status_table_filter(&second->table, count_proved, &counts[1]);
    assert_true(counts[0] > 45000);
    assert_int_equal(counts[1], counts[0]);
    solver_close(first);
    solver_close(second);
}

TEST(a_turn_that_once_looked_costly_is_searched_again) {
    SolverOrder order = {problem_of(&DIMY_RULES, NULL), .threads = 1};
    Solver *solver = solver_open(&order, &(Error){0});
    assert_true(status_table_resize(&solver->table, 4 << 20));
    Claim claim = claim_of(solver, WHITE, TO_WIN);
    Position root = root_of(solver);
    Children children = {0};
    assert_true(children_list(claim.rules, &root, &children));
    StatusKey key = status_key(&claim, &children.at[0].position);
    Status status = {.cost = 1e9F, .work = 1};
    status_store(&solver->table, key, status);
    prover_search(solver->provers, &claim, &root, 30000);
    assert_true(status_find(&solver->table, key, &status));
    assert_true(status.work > 1);
    children_free(&children);
    solver_close(solver);
}

static bool count_open(StatusKey key, const Status *status, void *count) {
    (void)key;
    *(int *)count += status->cost != PROVED && status->cost != REFUTED;
    return true;
}

TEST(a_checkpoint_of_version_1_gives_its_results_but_not_its_costs) {
    Error error;
    Solver *solver =
        solver_open(&(SolverOrder){problem_of(&TRADITIONAL_RULES, "BBBBBBB/BWB1WBW/WWWWWWW w"),
                                   .threads = 1, .status_table_bytes = 1 << 20},
                    &error);
    bool found = false;
    assert_true(
        solver_resume(solver, TEST_DATA "/formats/three-by-seven-1.checkpoint", &found, &error));
    int proved = 0;
    int open = 0;
    status_table_filter(&solver->table, count_proved, &proved);
    status_table_filter(&solver->table, count_open, &open);
    assert_true(proved > 0);
    assert_int_equal(open, 0);
    solver_close(solver);
}

TEST(the_table_counts_work_truly_over_many_short_visits) {
    StatusTable table = {0};
    assert_true(status_table_resize(&table, 1 << 10));
    StatusKey key = {{1, 1}};
    Status status = {.cost = 1};
    Rng rng = {6};
    float work = 0;
    for (int visit = 0; visit < 3000; visit++) {
        float spent = (float)rng_draw(&rng, 100000);
        work += spent;
        status.work += spent;
        status_store(&table, key, status);
        assert_true(status_find(&table, key, &status));
    }
    assert_float_equal(status.work / work, 1, 0.01);
    status_table_free(&table);
}

TEST(a_position_with_thousands_of_turns_loses_none) {
    Position position =
        position_of(&TRADITIONAL_RULES, "WBB1B1BW1/B1B2BWWW/B1BB2B2/1B2BW1WB/BWBW1BWW1 w");
    Children children = {0};
    assert_true(children_list(&TRADITIONAL_RULES, &position, &children));
    assert_true(children.count > TURN_NUMBERS);
    assert_int_equal(children.count, perft(&TRADITIONAL_RULES, &position, 1));
    children_free(&children);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traditional_values_are_those_of_larger_tables_at_any_clock),
        cmocka_unit_test(house_values_near_the_limit_are_those_of_minimax),
        cmocka_unit_test(crowded_positions_of_every_rule_set_have_proofs_that_check),
        cmocka_unit_test(a_proof_is_whole_though_the_table_has_forgotten_half_of_it),
        cmocka_unit_test(a_checkpoint_gives_back_every_proved_position),
        cmocka_unit_test(a_turn_that_once_looked_costly_is_searched_again),
        cmocka_unit_test(a_checkpoint_of_version_1_gives_its_results_but_not_its_costs),
        cmocka_unit_test(the_table_counts_work_truly_over_many_short_visits),
        cmocka_unit_test(a_position_with_thousands_of_turns_loses_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
