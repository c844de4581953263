#include "game/support.h"
#include "rules/match.h"

static const MatchScore BEFORE = {{4, 1}, 2};

static Game usual(const Rules *rules) {
    return game_start(rules, &rules->start);
}

static void assert_next(NextGame next, const Rules *rules, bool swaps_sides, MatchScore score) {
    assert_ptr_equal(next.rules, rules);
    assert_int_equal(next.swaps_sides, swaps_sides);
    assert_memory_equal(&next.score, &score, sizeof score);
}

TEST(in_a_rematch_the_points_follow_the_players) {
    Game game = usual(&DIMY_RULES);
    assert_next(match_rematch(BEFORE, &game, WHITE_WINS), &DIMY_RULES, true,
                (MatchScore){{1, 6}, 0});
    assert_next(match_rematch(BEFORE, &game, DRAWN), &DIMY_RULES, true, (MatchScore){{2, 5}, 0});
    assert_null(match_vela(BEFORE, &game, WHITE_WINS).rules);
}

TEST(velas_are_counted_until_the_eater_wins_one) {
    Game game = usual(&TRADITIONAL_RULES);
    Game vela = usual(vela_rules(BLACK));
    assert_next(match_vela(BEFORE, &game, WHITE_WINS), vela.rules, false, (MatchScore){{6, 1}, 0});
    assert_next(match_vela(BEFORE, &vela, DRAWN), vela.rules, false, (MatchScore){{4, 1}, 3});
    assert_false(match_pays_vela(&vela, DRAWN));
    assert_true(match_pays_vela(&vela, BLACK_WINS));
    assert_null(match_vela(BEFORE, &vela, BLACK_WINS).rules);
    assert_next(match_rematch(BEFORE, &vela, BLACK_WINS), game.rules, true,
                (MatchScore){{1, 4}, 0});
}

TEST(a_game_that_was_set_up_neither_earns_a_vela_nor_pays_one) {
    Position start = vela_rules(WHITE)->start;
    pop_point(&start.stones[BLACK]);
    Game game = game_start(&TRADITIONAL_RULES, &start);
    Game vela = game_start(vela_rules(WHITE), &start);
    assert_null(match_vela(BEFORE, &game, WHITE_WINS).rules);
    assert_false(match_pays_vela(&vela, WHITE_WINS));
    assert_ptr_equal(match_rematch(BEFORE, &vela, WHITE_WINS).rules, vela.rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_rematch_the_points_follow_the_players),
        cmocka_unit_test(velas_are_counted_until_the_eater_wins_one),
        cmocka_unit_test(a_game_that_was_set_up_neither_earns_a_vela_nor_pays_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
