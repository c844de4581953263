#include "base/rng.h"
#include "game/support.h"
#include "streak/lookahead.h"
#include "streak/streak_game.h"

// A clock that moves on by `tick` whenever it is read.
typedef struct {
    double now;
    double tick;
} TestClock;

static double read_test_clock(void *context) {
    TestClock *clock = context;
    return clock->now += clock->tick;
}

static Turn turn_at_pace(Opponent opponent, const Position *position, double tick, Cuts *cuts) {
    return opponent_turn(opponent, position, &(Clock){read_test_clock, &(TestClock){0, tick}},
                         cuts);
}

static void check_opponent(char **columns) {
    Position position = position_of(&HOUSE_RULES, columns[0]);
    Opponent opponent = {.streak = number_of(columns[1])};
    assert_true(seed_read(columns[2], &opponent.seed, &(Error){0}));
    assert_int_equal(opponent_is_careless(opponent, &position), number_of(columns[3]));
    Turn untimed = opponent_turn(opponent, &position, NULL, &(Cuts){0});
    Turn timed = turn_at_pace(opponent, &position, 0, &(Cuts){0});
    assert_string_equal(turn_text(&untimed).text, columns[4]);
    assert_string_equal(turn_text(&timed).text, columns[4]);

    Moment moment = moment_at(&position);
    StepList list;
    steps_list(&HOUSE_RULES, &moment, &list);
    steps_sort(&list);
    Text values = {0};
    for (int i = 0; i < list.count; i++)
        text_printf(&values, "%s%s=%d", i ? " " : "", step_text(list.steps[i]).text,
                    lookahead_value(&moment, list.steps[i], opponent_depth(opponent.streak)));
    assert_string_equal(values.data, columns[5]);
    text_free(&values);
}

TEST(turns_and_values_match_the_vectors) {
    each_row("vectors/opponent.tsv", 120, check_opponent);
}

TEST(the_rng_is_splitmix64) {
    assert_int_equal(rng_next(&(Rng){0}), 0xE220A8397B1DCDAF);
}

TEST(carelessness_comes_as_often_as_it_is_said_to) {
    assert_float_equal(opponent_careless_chance(0), 0.25, 1e-9);
    assert_float_equal(opponent_careless_chance(4), 0.1024, 1e-6);
    assert_float_equal(opponent_careless_chance(20), 0.00288, 1e-5);
    int careless = 0;
    for (uint64_t seed = 0; seed < 100000; seed++)
        careless += opponent_is_careless((Opponent){seed, 4}, &HOUSE_RULES.start);
    assert_in_range(careless, 9900, 10600);
}

static bool has_cut(const Cuts *cuts) {
    return memchr(cuts->at, true, sizeof cuts->at) != NULL;
}

// Depths 4 and 5 disagree here, and there are enough steps to read the clock many times.
#define WIDE_POSITION "3B1B3/B1B2B3/8B/1W4B2/9 b 40"

TEST(a_step_out_of_time_uses_the_last_finished_level) {
    Position position = position_of(&HOUSE_RULES, WIDE_POSITION);
    Moment moment = moment_at(&position);
    StepList legal;
    StepList at_four;
    steps_list(&HOUSE_RULES, &moment, &legal);
    lookahead_best(&moment, &legal, 4, NULL, &at_four);
    int changed = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Opponent opponent = {seed, 40};
        Cuts cuts = {0};
        Turn cut = turn_at_pace(opponent, &position, 200, &cuts);
        assert_true(cuts.at[40]);
        int found = 0;
        for (int i = 0; i < at_four.count; i++)
            found += same_step(at_four.steps[i], cut.steps[0]);
        assert_int_equal(found, 1);

        Turn replayed = opponent_turn(opponent, &position, NULL, &cuts);
        Turn whole = opponent_turn(opponent, &position, NULL, &(Cuts){0});
        assert_true(same_turn(&cut, &replayed));
        changed += !same_turn(&cut, &whole);
    }
    assert_true(changed > 0);
}

TEST(the_limit_is_one_and_a_half_seconds) {
    Position position = position_of(&HOUSE_RULES, WIDE_POSITION);
    Opponent opponent = {1, 40};
    TestClock counter = {0, 1e-3};
    opponent_turn(opponent, &position, &(Clock){read_test_clock, &counter}, &(Cuts){0});
    double intervals = counter.now / counter.tick - 1;
    Cuts in_time = {0};
    Cuts late = {0};
    turn_at_pace(opponent, &position, 1499 / intervals, &in_time);
    turn_at_pace(opponent, &position, 1501 / intervals, &late);
    assert_false(has_cut(&in_time));
    assert_true(has_cut(&late));
}

TEST(levels_up_to_four_always_finish) {
    Position position = position_of(&HOUSE_RULES, WIDE_POSITION);
    Cuts cuts = {0};
    for (int streak = 0; streak < 4; streak++)
        turn_at_pace((Opponent){1, streak}, &position, 200, &cuts);
    assert_false(has_cut(&cuts));
}

TEST(time_spent_suspended_does_not_count) {
    Position position = position_of(&HOUSE_RULES, WIDE_POSITION);
    Cuts cuts = {0};
    turn_at_pace((Opponent){1, 40}, &position, 60000, &cuts);
    assert_false(has_cut(&cuts));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_and_values_match_the_vectors),
        cmocka_unit_test(the_rng_is_splitmix64),
        cmocka_unit_test(carelessness_comes_as_often_as_it_is_said_to),
        cmocka_unit_test(a_step_out_of_time_uses_the_last_finished_level),
        cmocka_unit_test(the_limit_is_one_and_a_half_seconds),
        cmocka_unit_test(levels_up_to_four_always_finish),
        cmocka_unit_test(time_spent_suspended_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
