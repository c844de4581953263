#include "endgame/solve.h"
#include "solver/extraction.h"
#include "solver/solving.h"

static Proof small_win(void) {
    Problem problem = problem_of(&TRADITIONAL_RULES, "BBBBB/BW1BW/WWWWW w");
    Proof proof = proof_of(&problem, 1, &(Turn){0});
    assert_string_equal(fault_in(&proof), "");
    assert_true(proof.strategies[WHITE].count >= 3);
    return proof;
}

TEST(a_missing_reply_is_refused) {
    Proof proof = small_win();
    Strategy *strategy = &proof.strategies[WHITE];
    Choice *last = &strategy->choices[--strategy->count];
    for (Choice *choice = strategy->choices; choice < strategy->choices + 3; choice++) {
        Choice kept = *choice;
        *choice = *last;
        assert_contains(fault_in(&proof), "no turn is given for");
        *choice = kept;
    }
    proof_free(&proof);
}

TEST(a_changed_turn_is_refused) {
    Proof proof = small_win();
    // The start has the most stones, and only five turns.
    Choice *start = proof.strategies[WHITE].choices;
    while (count_points(start->stones[WHITE] | start->stones[BLACK]) < 14)
        start++;
    for (uint32_t turn = 0, true_turn = start->turn; turn < 5; turn++) {
        start->turn = turn;
        assert_int_equal(*fault_in(&proof) == '\0', turn == true_turn);
    }
    start->turn = 5;
    assert_contains(fault_in(&proof), "there is no such turn");
    proof_free(&proof);
}

static const char *fault_of_bare_claim(const Rules *rules, const char *position, Goal white) {
    Proof proof = {
        problem_of(rules, position), 3, rules == &HOUSE_RULES ? 3 : 0, {{.goal = white}}};
    return fault_in(&proof);
}

TEST(a_false_leaf_is_refused) {
    const Rules *rules = &TRADITIONAL_RULES;
    assert_string_equal(fault_of_bare_claim(rules, "8B/9/9/9/W8 w", TO_HOLD), "");
    assert_contains(fault_of_bare_claim(rules, "8B/9/9/9/W8 w", TO_WIN), "the tables deny");
    assert_string_equal(fault_of_bare_claim(rules, "8B/9/4W4/3W5/9 w", TO_WIN), "");
    assert_contains(fault_of_bare_claim(rules, "8B/9/4W4/3W5/9 w 99", TO_WIN), "the tables deny");
    assert_contains(fault_of_bare_claim(rules, "BB6B/9/9/9/W8 w", TO_HOLD), "no turn is given");
    assert_contains(fault_of_bare_claim(rules, "8B/9/9/9/9 w", TO_HOLD), "the game ends badly");
    assert_string_equal(fault_of_bare_claim(&HOUSE_RULES, "8B/9/4W4/3W5/9 w 299", TO_WIN), "");
    assert_contains(fault_of_bare_claim(&HOUSE_RULES, "8W/9/4B4/3B5/9 w 299", TO_HOLD),
                    "the tables deny");
    assert_contains(fault_of_bare_claim(rules, "8B/9/9/9/W8 w", NO_GOAL), "claims no value");
}

// In each position of one against one that it does not lose, White keeps the value.
static void add_safe_choices(Proof *proof) {
    const Rules *rules = &proof->problem.rules;
    Solution solution = {.rules = rules};
    Children children = {0};
    assert_true(solve_all(&solution, 2, ONE_THREAD));
    for (Bitboard whites = rules->points; whites;) {
        Bitboard white = point_bit(pop_point(&whites));
        for (Bitboard blacks = rules->points & ~white; blacks;) {
            Position position = {{white, point_bit(pop_point(&blacks))}, WHITE, ANY_CLOCK};
            assert_true(children_list(rules, &position, &children));
            int i = 0;
            while (i < children.count &&
                   value_wdl(solution_value(&solution, &children.after[i])) == WON)
                i++;
            if (i < children.count)
                assert_true(strategy_add(&proof->strategies[WHITE],
                                         choice_of(rules, &position, &children.after[i], 1)));
        }
    }
    children_free(&children);
    solution_free(&solution);
}

TEST(a_circle_holds_a_draw_but_is_no_win) {
    Proof proof = {.problem = problem_of(&TRADITIONAL_RULES, "8B/9/9/9/W8 w")};
    Strategy *strategy = &proof.strategies[WHITE];
    add_safe_choices(&proof);
    strategy->goal = TO_HOLD;
    assert_string_equal(fault_in(&proof), "");
    strategy->goal = TO_WIN;
    for (int latest = 99; latest >= 0; latest -= 33) {
        for (size_t i = 0; i < strategy->count; i++)
            strategy->choices[i].latest = (uint16_t)latest;
        assert_contains(fault_in(&proof), "goes round in a circle");
    }
    proof_free(&proof);
}

TEST(a_win_is_refused_at_a_clock_that_has_no_room_for_it) {
    for (size_t set = 0; set < 2; set++) {
        Problem problem = problem_of(rules_at(set), "BBB/BBB/B1W/WWW/WWW w");
        Proof proof = proof_of(&problem, 1, &(Turn){0});
        Side winner = proof.strategies[WHITE].goal == TO_WIN ? WHITE : BLACK;
        for (size_t i = 0; i < proof.strategies[winner].count; i++)
            proof.strategies[winner].choices[i].latest = (uint16_t)(problem.rules.clock_limit - 1);
        proof.problem.root.clock = problem.rules.clock_limit;
        assert_contains(fault_in(&proof), "the clock may run out");
        proof_free(&proof);
    }
}

TEST(tables_that_no_command_builds_are_not_advised) {
    Proof proof = {problem_of(&TRADITIONAL_RULES, "BBBBBBB/7/7/7/WWWWWWW w"),
                   MAX_TABLE_STONES + 1,
                   0,
                   {{.goal = TO_HOLD}}};
    assert_string_equal(fault_in(&proof),
                        "it needs this board's tables of 9 stones, which do not fit in memory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_reply_is_refused),
        cmocka_unit_test(a_changed_turn_is_refused),
        cmocka_unit_test(a_false_leaf_is_refused),
        cmocka_unit_test(a_circle_holds_a_draw_but_is_no_win),
        cmocka_unit_test(a_win_is_refused_at_a_clock_that_has_no_room_for_it),
        cmocka_unit_test(tables_that_no_command_builds_are_not_advised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
