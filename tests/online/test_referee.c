#include "game/support.h"

#include "base/rng.h"
#include "online/actions.h"

static const Presence BOTH_HERE = {.connected = {true, true}};

static OnlineGame timed_game(int seconds, int increment) {
    OnlineGame game =
        online_start((Terms){&TRADITIONAL_RULES, {1000 * seconds, 1000 * increment}, false}, 1);
    game.seats[WHITE].player = 1;
    game.seats[BLACK].player = 2;
    return game;
}

static Denial play_at(OnlineGame *game, const char *turn, int64_t now_ms) {
    online_pass_time(game, now_ms);
    return online_play(game, side_to_play(game), turn, online_present(game), now_ms, &(Error){0});
}

static Denial act(OnlineGame *game, const char *name, Actor actor) {
    online_pass_time(game, actor.now_ms);
    return action_take(game, name, &actor, online_present(game), &(Error){0});
}

TEST(clocks_start_once_both_have_played_and_each_turn_has_a_delay) {
    OnlineGame game = timed_game(15, 2);
    const int *left_ms = game.session.clocks.left_ms;
    assert_int_equal(play_at(&game, "e2-e3A", 100000), GRANTED);
    assert_int_equal(play_at(&game, "f4-e5W", 200000), GRANTED);
    assert_true(left_ms[WHITE] == 17000 && left_ms[BLACK] == 17000);
    Turn turn = random_turn(&game.session.game, &(uint64_t){1});
    assert_int_equal(play_at(&game, turn_text(&turn).text, 200000 + NETWORK_DELAY_MS + 3000),
                     GRANTED);
    assert_int_equal(left_ms[WHITE], 17000 - 3000 + 2000);
    int64_t flag_ms = game.since_ms + NETWORK_DELAY_MS + left_ms[BLACK];
    assert_int_equal(online_due(&game), flag_ms);
    online_charge(&game, flag_ms + 5000);
    online_pass_time(&game, flag_ms - 1);
    assert_int_equal(online_result(&game), UNFINISHED);
    assert_int_equal(act(&game, "offer-draw", (Actor){BLACK, &BOTH_HERE, flag_ms}),
                     DENIED_CONFLICT);
    assert_int_equal(online_result(&game), WHITE_WINS);
    online_free(&game);
}

TEST(a_side_that_never_comes_has_the_game_called_off_or_in_a_club_forfeits) {
    const struct {
        int seconds;
        bool in_club;
        int minutes;
    } CASES[] = {{15, false, 60}, {15, true, 5}, {0, true, 15}, {0, false, 30 * 24 * 60}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        for (Side absent = WHITE; absent <= BLACK; absent++) {
            OnlineGame game = timed_game(CASES[i].seconds, 0);
            game.club = CASES[i].in_club ? id_draw() : (Id){0};
            if (absent == BLACK)
                play_at(&game, "e2-e3A", 1);
            online_pass_time(&game, CASES[i].minutes * MINUTE_MS);
            assert_int_equal(online_stage(&game), STAGE_PLAYING);
            online_pass_time(&game, CASES[i].minutes * MINUTE_MS + 1);
            assert_string_equal(online_reason(&game), CASES[i].in_club ? "forfeit" : "expired");
            assert_int_equal(online_result(&game),
                             CASES[i].in_club ? win_for(other_side(absent)) : UNFINISHED);
            online_free(&game);
        }
}

TEST(a_win_is_claimed_only_from_someone_long_absent_in_their_own_turn) {
    OnlineGame game = timed_game(600, 0);
    play_at(&game, "e2-e3A", 1000);
    play_at(&game, "f4-e5W", 2000);
    const int64_t due_ms = 2000 + LEFT_AFTER_MS;
    const Presence gone = {.away_ms = {due_ms, due_ms}};
    const Presence just_gone = {.away_ms = {1000, 0}};
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &gone, due_ms - 1}), DENIED_CONFLICT);
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &just_gone, due_ms}), DENIED_CONFLICT);
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &BOTH_HERE, due_ms}), DENIED_CONFLICT);
    assert_int_equal(act(&game, "claim", (Actor){WHITE, &gone, due_ms}), DENIED_CONFLICT);
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &gone, due_ms}), GRANTED);
    assert_true(online_result(&game) == BLACK_WINS && game.abandonment == LEFT);
    online_free(&game);
}

TEST(a_pause_is_charged_to_nobody_and_counts_as_no_absence) {
    OnlineGame game = timed_game(600, 0);
    play_at(&game, "e2-e3A", 1000);
    play_at(&game, "f4-e5W", 2000);
    online_pause(&game, 2000 + NETWORK_DELAY_MS + 100000);
    online_pass_time(&game, DAY_MS);
    online_resume(&game, DAY_MS);
    assert_int_equal(online_due(&game), DAY_MS + NETWORK_DELAY_MS + 500000);
    assert_int_equal(online_claim_in(&game, &(Presence){.away_ms = {DAY_MS, DAY_MS}}, DAY_MS),
                     LEFT_AFTER_MS);
    online_free(&game);
}

static void do_anything(OnlineGame *game, int64_t now_ms, Rng *rng) {
    const Presence presence = {.away_ms = {now_ms, now_ms}};
    const Actor actor = {(Side)rng_draw(rng, 2), &presence, now_ms};
    int action = rng_draw(rng, 36);
    online_pass_time(game, now_ms);
    if (action_name(action)) {
        bool applies = action_applies(game, action, &actor);
        assert_int_equal(act(game, action_name(action), actor) == GRANTED, applies);
    } else if (game->session.game.outcome.result == UNFINISHED) {
        Turn turn = random_turn(&game->session.game, &rng->state);
        play_at(game, turn_text(&turn).text, now_ms);
    }
}

TEST(racing_turns_offers_and_flags_never_give_a_game_two_results) {
    Rng rng = {14};
    int on_time = 0;
    for (int round = 0; round < 300; round++) {
        OnlineGame game = timed_game(15, round % 2);
        OnlineGame ended = {0};
        int64_t now_ms = 1;
        for (int request = 0; request < 40; request++) {
            // Some requests come within a millisecond of the flag.
            bool races = online_clocks_run(&game) && rng_draw(&rng, 6) == 0;
            now_ms = races ? online_due(&game) - 1 + rng_draw(&rng, 2) : now_ms + 1;
            do_anything(&game, now_ms, &rng);
            if (ended.since_ms) {
                assert_int_equal(game.session.game.length, ended.session.game.length);
                assert_int_equal(online_result(&game), online_result(&ended));
                assert_string_equal(online_reason(&game), online_reason(&ended));
            } else if (online_stage(&game) == STAGE_ENDED) {
                ended = game;
            }
        }
        on_time += session_view(&game.session).outcome.ending == ENDED_ON_TIME;
        online_free(&game);
    }
    assert_in_range(on_time, 30, 270);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clocks_start_once_both_have_played_and_each_turn_has_a_delay),
        cmocka_unit_test(a_side_that_never_comes_has_the_game_called_off_or_in_a_club_forfeits),
        cmocka_unit_test(a_win_is_claimed_only_from_someone_long_absent_in_their_own_turn),
        cmocka_unit_test(a_pause_is_charged_to_nobody_and_counts_as_no_absence),
        cmocka_unit_test(racing_turns_offers_and_flags_never_give_a_game_two_results),
    };
    return secrets_start(&(Error){0}) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
