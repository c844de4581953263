#include "game/support.h"

#include "base/rng.h"
#include "matchmaking/pairing.h"

// The player whom the first seeker would be given, or 0.
#define OPPONENT_AMONG(...)                                                                        \
    opponent_in(                                                                                   \
        (Pool){.seekers = (Seeker[]){__VA_ARGS__}, .count = COUNT_OF(((Seeker[]){__VA_ARGS__}))})

static int64_t opponent_in(Pool pool) {
    const Seeker *opponent = pair_seeker(pool.seekers, &pool, WHITE).opponent;
    return opponent ? opponent->player : 0;
}

TEST(the_nearest_rating_is_taken_and_then_the_longest_wait) {
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}), 0);
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}, {2, .rating = 1590, .waited_ms = 9000},
                                    {3, .rating = 1450}),
                     3);
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}, {2, .rating = 1550},
                                    {3, .rating = 1450, .waited_ms = 1}, {4, .rating = 1550}),
                     3);
}

TEST(the_range_widens_with_the_longer_wait_until_it_has_no_end) {
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}, {2, .rating = 1600}), 2);
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}, {2, .rating = 1601}), 0);
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}, {2, .rating = 1800, .waited_ms = 9999}),
                     0);
    assert_int_equal(OPPONENT_AMONG({1, .rating = 1500}, {2, .rating = 1800, .waited_ms = 10000}),
                     2);
    assert_int_equal(OPPONENT_AMONG({1, .waited_ms = 29999}, {2, .rating = 3000}), 0);
    assert_int_equal(OPPONENT_AMONG({1, .waited_ms = 30000}, {2, .rating = 3000}), 2);
}

TEST(a_pair_is_repeated_only_if_no_other_person_could_play_either) {
    Seeker soa = {1, .last_opponent = 2, .takes_bots = true};
    Seeker rabe = {2, .last_opponent = 1};
    assert_int_equal(OPPONENT_AMONG(soa, rabe), 2);
    assert_int_equal(OPPONENT_AMONG(soa, rabe, {3, .rating = 90}), 3);
    assert_int_equal(OPPONENT_AMONG(soa, rabe, {3, .rating = 900}), 0);
    assert_int_equal(OPPONENT_AMONG(soa, rabe, {3, .is_bot = true}), 2);
    assert_int_equal(OPPONENT_AMONG(soa, {2, .is_bot = true}, {3, .is_bot = true, .rating = 90}),
                     3);
}

TEST(a_bot_is_given_only_to_those_who_ask_and_after_any_person) {
    Seeker bot = {2, .is_bot = true};
    assert_int_equal(OPPONENT_AMONG({.player = 1}, bot), 0);
    assert_int_equal(OPPONENT_AMONG(bot, {.player = 1}), 0);
    assert_int_equal(OPPONENT_AMONG({1, .takes_bots = true}, bot), 2);
    assert_int_equal(OPPONENT_AMONG({1, .takes_bots = true}, bot, {3, .rating = 90}), 3);
    assert_int_equal(OPPONENT_AMONG({1, .is_bot = true, .takes_bots = true}, bot), 0);
    bot.takes_bots = true;
    assert_int_equal(OPPONENT_AMONG({1, .is_bot = true, .takes_bots = true}, bot), 2);
}

static Side side_against(ColourRecord own, ColourRecord other, Side toss) {
    Pool pool = {.seekers = &(Seeker){2, .colours = other}, .count = 1};
    return pair_seeker(&(Seeker){1, .colours = own}, &pool, toss).side;
}

TEST(white_goes_to_whoever_has_had_it_less_and_the_toss_decides_only_a_tie) {
    for (Side toss = WHITE; toss <= BLACK; toss++) {
        assert_int_equal(side_against((ColourRecord){0, 1}, (ColourRecord){1, -1}, toss), WHITE);
        assert_int_equal(side_against((ColourRecord){0, 1}, (ColourRecord){0, -1}, toss), BLACK);
        assert_int_equal(side_against((ColourRecord){1, 1}, (ColourRecord){1, 1}, toss), toss);
    }
}

enum { MOST = 6 };

// The context has a bit for each pair.
static bool is_blocked(void *context, int64_t a, int64_t b) {
    return *(uint64_t *)context >> (a < b ? a * MOST + b : b * MOST + a) & 1;
}

TEST(whatever_their_past_if_any_two_may_meet_then_some_two_do_in_the_end) {
    Rng rng = {1};
    for (int trial = 0; trial < 20000; trial++) {
        Seeker seekers[MOST];
        uint64_t blocks = rng_next(&rng);
        Pool pool = {seekers, 2 + rng_draw(&rng, MOST - 1), is_blocked, &blocks};
        for (int i = 0; i < pool.count; i++) {
            seekers[i] = (Seeker){i + 1, rng_draw(&rng, MOST), .waited_ms = ANYONE_AFTER_MS};
            seekers[i].rating = rng_draw(&rng, 3000);
            seekers[i].is_bot = rng_draw(&rng, 3) == 0;
            seekers[i].takes_bots = rng_draw(&rng, 2);
        }
        bool could_meet = false;
        bool did_meet = false;
        for (const Seeker *a = seekers; a < seekers + pool.count; a++) {
            const Seeker *given = pair_seeker(a, &pool, WHITE).opponent;
            did_meet |= given != NULL;
            for (const Seeker *b = seekers; b < seekers + pool.count; b++) {
                bool may =
                    a != b && kinds_may_meet(a, b) && !is_blocked(&blocks, a->player, b->player);
                could_meet |= may;
                assert_true(may || given != b);
            }
        }
        assert_int_equal(did_meet, could_meet);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_rating_is_taken_and_then_the_longest_wait),
        cmocka_unit_test(the_range_widens_with_the_longer_wait_until_it_has_no_end),
        cmocka_unit_test(a_pair_is_repeated_only_if_no_other_person_could_play_either),
        cmocka_unit_test(a_bot_is_given_only_to_those_who_ask_and_after_any_person),
        cmocka_unit_test(white_goes_to_whoever_has_had_it_less_and_the_toss_decides_only_a_tie),
        cmocka_unit_test(whatever_their_past_if_any_two_may_meet_then_some_two_do_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
