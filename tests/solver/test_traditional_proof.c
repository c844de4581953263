// What can be said of the committed proof with no tables. check-proof confirms the rest.
#include "proof/proof_file.h"
#include "solver/solving.h"

TEST(the_committed_proof_has_a_hold_for_each_side_from_the_traditional_start) {
    Proof proof;
    Error error;
    if (!proof_read(TEST_DATA "/../../data/traditional.proof", &proof, &error))
        fail_msg("%s", error.message);
    Problem start = problem_of(&TRADITIONAL_RULES, NULL);
    assert_true(same_game(&proof.problem, &start));
    assert_true(same_position(&proof.problem.root, &start.root));
    assert_int_equal(proof.endgame_stones, 8);
    for (Side side = WHITE; side <= BLACK; side++) {
        assert_int_equal(proof.strategies[side].goal, TO_HOLD);
        assert_true(proof.strategies[side].count > 0);
    }
    proof_free(&proof);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_committed_proof_has_a_hold_for_each_side_from_the_traditional_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
