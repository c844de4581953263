// A board with weak corners, held to the plain rules, which know nothing of the grid under it.
#include "base/numbers.h"
#include "endgame/solve.h"
#include "game/plain_rules.h"
#include "solver/children.h"
#include "solver/solving.h"

#include <stdio.h>

static const char *const BOARDS[] = {
    "B2/3/W2 w",     "B4/5/W4 w",         "B8/9/W8 w", "B2/3/3/3/W2 w",
    "B6/7/7/7/W6 w", "B4/5/5/5/5/5/W4 w", "B7W w",     "B2/3/3/3/3/3/3/3/W2 w"};

static Problem weak_problem(const Rules *rules, const char *text) {
    Problem problem = problem_of(rules, text);
    assert_true(problem_weaken_corners(&problem, &(Error){0}));
    return problem;
}

// Lines of a turn and the position after it.
static Text plain_lines(const Problem *problem) {
    PlainBoard board = plain_read(problem_position_text(problem, &problem->root).text,
                                  problem->rules.clock == COUNTS_STEPS);
    board.weak_corners = true;
    Text lines = {0};
    text_append(&lines, "\n");
    plain_turns(&board, &lines);
    return lines;
}

static Position position_in_line(const Problem *problem, const char *line) {
    const char *start = strchr(line, ' ') + 1;
    PositionText after;
    snprintf(after.text, sizeof after, "%.*s", (int)strcspn(start, "\n"), start);
    return weak_problem(rules_named(problem->rules.name), after.text).root;
}

typedef struct {
    const Problem *problem;
    Text plain;
    Children children;
    int count;
} Comparison;

static void find_turn(const Turn *turn, const Position *after, void *context) {
    Comparison *comparison = context;
    const Problem *problem = comparison->problem;
    char line[256];
    snprintf(line, sizeof line, "\n%s %s\n", problem_turn_text(problem, turn).text,
             problem_position_text(problem, after).text);
    assert_contains(comparison->plain.data, line);
    bool generated = false;
    for (int i = 0; i < comparison->children.count; i++)
        generated |= same_position(&comparison->children.after[i], after);
    assert_true(generated);
    comparison->count++;
}

TEST(both_generators_give_the_plain_turns) {
    Rng rng = {1};
    for (size_t i = 0; i < 800; i++) {
        Problem problem =
            weak_problem(i % 3 ? &TRADITIONAL_RULES : &HOUSE_RULES, BOARDS[i % COUNT_OF(BOARDS)]);
        int most = count_points(problem.rules.points) * 2 / 5;
        scatter(&problem, 1 + rng_draw(&rng, most), 1 + rng_draw(&rng, most), 0, &rng);
        Comparison comparison = {&problem, .plain = plain_lines(&problem)};
        assert_true(children_list(&problem.rules, &problem.root, &comparison.children));
        turns_visit(&problem.rules, &problem.root, find_turn, &comparison);
        int lines = -1;
        for (const char *letter = comparison.plain.data; *letter; letter++)
            lines += *letter == '\n';
        assert_int_equal(comparison.count, lines);
        assert_int_equal(comparison.children.count, lines);
        children_free(&comparison.children);
        text_free(&comparison.plain);
    }
}

static Value value_by_plain_turns(const Problem *problem, const Solution *solution) {
    Text lines = plain_lines(problem);
    Value best = value_of(LOST, 0);
    for (const char *line = lines.data + 1; *line; line = strchr(line, '\n') + 1) {
        Position after = position_in_line(problem, line);
        Value value = value_of_turn(solution_value(solution, &after), after.clock == 0);
        best = value_merit(value) > value_merit(best) ? value : best;
    }
    text_free(&lines);
    return best;
}

TEST(each_value_in_the_tables_follows_from_the_plain_turns) {
    Rng rng = {2};
    for (size_t board = 0; board < COUNT_OF(BOARDS); board++) {
        Problem problem = weak_problem(&TRADITIONAL_RULES, BOARDS[board]);
        Solution solution = {.rules = &problem.rules};
        assert_true(solve_all(&solution, 4, ONE_THREAD));
        for (int i = 0; i < 300; i++) {
            int whites = 1 + i % 3;
            scatter(&problem, whites, 1 + rng_draw(&rng, 4 - whites), 0, &rng);
            assert_int_equal(solution_value(&solution, &problem.root),
                             value_by_plain_turns(&problem, &solution));
        }
        solution_free(&solution);
    }
}

TEST(crowded_positions_have_proofs_that_check) {
    Rng rng = {3};
    for (size_t i = 0; i < 8; i++) {
        Problem problem = weak_problem(i < 4 ? &TRADITIONAL_RULES : &HOUSE_RULES, BOARDS[i % 4]);
        int stones = least(count_points(problem.rules.points) * 2 / 5, 6);
        scatter(&problem, stones, stones, 0, &rng);
        Turn turn;
        Proof proof = proof_of(&problem, 1, &turn);
        assert_string_equal(fault_in(&proof), "");
        proof_free(&proof);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_generators_give_the_plain_turns),
        cmocka_unit_test(each_value_in_the_tables_follows_from_the_plain_turns),
        cmocka_unit_test(crowded_positions_have_proofs_that_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
