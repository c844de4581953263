#include "game/support.h"

#include "ratings/glicko.h"

#include <math.h>

#define assert_near(value, wanted, margin) assert_true(fabs((value) - (wanted)) <= (margin))

static Rating rated(double rating, double deviation) {
    return (Rating){rating, deviation, .volatility = 0.06};
}

// The paper rounds as it goes, so its last digits are good only to one unit.
TEST(glickmans_worked_example_comes_out) {
    const Encounter games[] = {{rated(1400, 30), 1}, {rated(1550, 100), 0}, {rated(1700, 300), 0}};
    Rating after = rating_after_period(rated(1500, 200), games, 3);
    assert_near(after.rating, 1464.06, 0.01);
    assert_near(after.deviation, 151.52, 0.01);
    assert_near(after.volatility, 0.05999, 0.00001);
    assert_int_equal(after.games, 3);
}

TEST(two_new_players_go_to_1662_and_1338_with_a_deviation_of_290) {
    Rating winner = rating_after_game(NEW_RATING, NEW_RATING, 1);
    Rating loser = rating_after_game(NEW_RATING, NEW_RATING, 0);
    assert_int_equal(lround(winner.rating), 1662);
    assert_int_equal(lround(loser.rating), 1338);
    assert_int_equal(lround(winner.deviation), 290);
    assert_int_equal(lround(loser.deviation), 290);
    assert_int_equal(lround(rating_after_game(NEW_RATING, NEW_RATING, 0.5).rating), 1500);
}

TEST(idle_days_widen_the_deviation_up_to_a_newcomers) {
    Rating settled = rated(1800, 60);
    assert_near(rating_after_idling(settled, 0).deviation, 60, 0);
    assert_near(rating_after_idling(settled, -400).deviation, 60, 0);
    assert_near(rating_after_idling(settled, 1).deviation, 60.9, 0.01);
    assert_false(rating_is_provisional(rating_after_idling(settled, 78)));
    assert_true(rating_is_provisional(rating_after_idling(settled, 79)));
    assert_near(rating_after_idling(settled, 100000).deviation, FIRST_DEVIATION, 0);
    assert_near(rating_after_idling(settled, 100000).rating, 1800, 0);
}

// The page and the manual say "a dozen or so".
TEST(two_newcomers_who_trade_wins_settle_in_about_a_dozen_games) {
    Rating one = NEW_RATING;
    Rating other = NEW_RATING;
    while (rating_is_provisional(one)) {
        Rating before = one;
        one = rating_after_game(one, other, before.games % 2);
        other = rating_after_game(other, before, 1 - before.games % 2);
    }
    assert_in_range(one.games, 11, 14);
}

// Two who throw games in streaks drive each other's volatility up, and with it their ratings apart.
TEST(no_run_of_results_takes_a_rating_out_of_bounds) {
    for (int streak = 1; streak <= 256; streak *= 2) {
        Rating one = NEW_RATING;
        Rating other = NEW_RATING;
        for (int game = 0; game < 20000; game++) {
            Rating before = one;
            int score = game / streak % 2;
            one = rating_after_game(one, other, score);
            other = rating_after_game(other, before, 1 - score);
            assert_near(one.rating, FIRST_RATING, 3000);
        }
    }
    Rating upset = rating_after_game(rated(0, 50), rated(20000, 50), 1);
    assert_true(upset.rating > 0 && upset.rating < 100);
    assert_near(rating_after_game(rated(20000, 50), rated(0, 50), 1).rating, 20000, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_worked_example_comes_out),
        cmocka_unit_test(two_new_players_go_to_1662_and_1338_with_a_deviation_of_290),
        cmocka_unit_test(idle_days_widen_the_deviation_up_to_a_newcomers),
        cmocka_unit_test(two_newcomers_who_trade_wins_settle_in_about_a_dozen_games),
        cmocka_unit_test(no_run_of_results_takes_a_rating_out_of_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
