#include "base/rng.h"
#include "coach/puzzle.h"
#include "game/support.h"
#include "match/openings.h"
#include "match/tally.h"

// Each game is won, drawn or lost with these chances in 100.
static void add_pair(Tally *tally, Rng *rng, int wins, int draws) {
    int half_points[2];
    for (int i = 0; i < 2; i++) {
        int roll = rng_draw(rng, 100);
        half_points[i] = (roll < wins) + (roll < wins + draws);
    }
    tally_add(tally, half_points[0], half_points[1]);
}

TEST(the_interval_holds_the_truth_19_times_in_20) {
    Rng rng = {5};
    int held = 0;
    for (int match = 0; match < 2000; match++) {
        Tally tally = {0};
        for (int pair = 0; pair < 150; pair++)
            add_pair(&tally, &rng, 40, 40);
        Estimate estimate = tally_estimate(&tally);
        held += estimate.low <= 0.6 && 0.6 <= estimate.high;
    }
    assert_in_range(held, 1870, 1940);
    assert_int_equal((int)elo_of(0.75), 190);
}

TEST(the_sprt_errs_about_once_in_20) {
    Rng rng = {6};
    Sprt sprt = {0, elo_of(0.55)};
    for (int stronger = 0; stronger < 2; stronger++) {
        int wrong = 0;
        for (int match = 0; match < 400; match++) {
            Tally tally = {0};
            while (sprt_verdict(sprt, &tally) == UNDECIDED)
                add_pair(&tally, &rng, 25 + 5 * stronger, 50);
            wrong += sprt_verdict(sprt, &tally) != (stronger ? UPPER_HOLDS : LOWER_HOLDS);
        }
        assert_in_range(wrong, 5, 32);
    }
}

TEST(each_opening_is_played_once_before_any_comes_again) {
    Openings openings;
    assert_true(openings_list(&openings, &TRADITIONAL_RULES, 2));
    assert_int_equal(openings.count, 39);
    Game games[40];
    for (int i = 0; i < 40; i++) {
        assert_true(opening_play(&openings, i, &games[i]));
        assert_int_equal(games[i].length, 2);
        for (int j = 0; j < i; j++)
            assert_int_equal(same_turn(&games[i].turns[0].turn, &games[j].turns[0].turn) &&
                                 same_turn(&games[i].turns[1].turn, &games[j].turns[1].turn),
                             i == 39 && j == 0);
    }
    for (int i = 0; i < 40; i++)
        game_free(&games[i]);
    openings_free(&openings);
}

static void expect_suites(const Rules *rules) {
    enum { BOTH = 2 * SUITE_OPENINGS, HELD_OUT_ONE_IN = 4 };
    uint32_t ids[BOTH];
    for (int i = 0; i < BOTH; i++) {
        bool measures = i < SUITE_OPENINGS;
        Openings openings;
        Game game;
        assert_true(openings_named(&openings, rules, measures ? "sharp" : "tuning", &(Error){0}));
        assert_true(opening_play(&openings, i, &game));
        assert_int_equal(game.outcome.result, UNFINISHED);
        assert_in_range(stones_in(&game.start), 16, 24);
        ids[i] = puzzle_id(&game.start);
        assert_int_equal(ids[i] % HELD_OUT_ONE_IN == 0, measures);
        for (int j = 0; j < i; j++)
            assert_int_not_equal(ids[i], ids[j]);
    }
}

TEST(the_suites_are_distinct_and_only_the_sharp_one_is_held_out) {
    expect_suites(&TRADITIONAL_RULES);
    expect_suites(&HOUSE_RULES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interval_holds_the_truth_19_times_in_20),
        cmocka_unit_test(the_sprt_errs_about_once_in_20),
        cmocka_unit_test(each_opening_is_played_once_before_any_comes_again),
        cmocka_unit_test(the_suites_are_distinct_and_only_the_sharp_one_is_held_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
