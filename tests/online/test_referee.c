#include "game/support.h"

#include "base/rng.h"
#include "online/actions.h"
#include "online/game_json.h"

static const Presence BOTH_HERE = {.connected = {true, true}};

static LiveGame timed_game(int seconds, int increment) {
    Terms terms = {&TRADITIONAL_RULES, {1000 * seconds, 1000 * increment}};
    LiveGame game = live_game_start(terms, &(Digest){0}, 1);
    game.seats[WHITE].key = digest_of("w", 1);
    game.seats[BLACK].key = digest_of("b", 1);
    return game;
}

static Denial play_at(LiveGame *game, const char *turn, int64_t now_ms) {
    live_game_pass_time(game, now_ms);
    SentTurn sent = {turn, game->session.game.length, game->take_backs};
    return live_game_play(game, side_to_play(game), sent, now_ms, &(Error){0});
}

static Denial act(LiveGame *game, const char *name, Actor actor) {
    live_game_pass_time(game, actor.now_ms);
    return action_take(game, name, &actor, &(Error){0});
}

TEST(each_turn_has_a_bounded_delay_that_is_not_charged) {
    LiveGame game = timed_game(15, 2);
    const int *left_ms = game.session.clocks.left_ms;
    assert_int_equal(play_at(&game, "e2-e3A", 100000), GRANTED);
    int black_ms = left_ms[BLACK];
    assert_int_equal(play_at(&game, "f4-e5W", 100000 + NETWORK_DELAY_MS + 3000), GRANTED);
    assert_int_equal(left_ms[BLACK], black_ms - 3000 + 2000);
    int64_t flag_ms = game.since_ms + NETWORK_DELAY_MS + left_ms[WHITE];
    assert_int_equal(live_game_due(&game), flag_ms);
    live_game_pass_time(&game, flag_ms - 1);
    assert_int_equal(live_game_result(&game), UNFINISHED);
    assert_int_equal(act(&game, "offer-draw", (Actor){WHITE, &BOTH_HERE, flag_ms}), DENIED_NOT_NOW);
    assert_int_equal(live_game_result(&game), BLACK_WINS);
    live_game_free(&game);
}

TEST(a_win_is_claimed_only_from_someone_long_absent_in_their_own_turn) {
    LiveGame game = timed_game(600, 0);
    play_at(&game, "e2-e3A", 1000);
    play_at(&game, "f4-e5W", 2000);
    const int64_t due_ms = 2000 + LEFT_AFTER_MS;
    const Presence gone = {.away_ms = {due_ms, due_ms}};
    const Presence just_gone = {.away_ms = {1000, 0}};
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &gone, due_ms - 1}), DENIED_NOT_NOW);
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &just_gone, due_ms}), DENIED_NOT_NOW);
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &BOTH_HERE, due_ms}), DENIED_NOT_NOW);
    assert_int_equal(act(&game, "claim", (Actor){WHITE, &gone, due_ms}), DENIED_NOT_NOW);
    assert_int_equal(act(&game, "claim", (Actor){BLACK, &gone, due_ms}), GRANTED);
    assert_true(live_game_result(&game) == BLACK_WINS && game.lapse == LAPSE_LEFT);
    live_game_free(&game);
}

// As the server does between any two requests.
static void store_and_restore(LiveGame *game, int64_t now_ms) {
    json_t *before = game_state(game, &BOTH_HERE, now_ms);
    json_t *stored = game_stored(game);
    live_game_free(game);
    assert_true(game_restore(stored, game, &(Error){0}));
    json_t *after = game_state(game, &BOTH_HERE, now_ms);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(stored);
    json_decref(after);
}

static void do_anything(LiveGame *game, int64_t now_ms, Rng *rng) {
    const Presence presence = {.away_ms = {now_ms, now_ms}};
    const Actor actor = {(Side)rng_draw(rng, 2), &presence, now_ms};
    int action = rng_draw(rng, 24);
    live_game_pass_time(game, now_ms);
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
        LiveGame game = timed_game(15, round % 2);
        json_t *ending = NULL;
        int64_t now_ms = 1;
        for (int request = 0; request < 40; request++) {
            // Some requests come within a millisecond of the flag.
            bool races = live_game_clocks_run(&game) && rng_draw(&rng, 6) == 0;
            now_ms = races ? live_game_due(&game) - 1 + rng_draw(&rng, 2) : now_ms + 1;
            do_anything(&game, now_ms, &rng);
            store_and_restore(&game, now_ms);
            json_t *summary = game_summary(&game);
            json_object_del(summary, "next");
            assert_true(!ending || json_equal(ending, summary));
            if (!ending && live_game_stage(&game) == STAGE_ENDED)
                ending = json_incref(summary);
            json_decref(summary);
        }
        on_time += session_view(&game.session).outcome.ending == ENDED_ON_TIME;
        json_decref(ending);
        live_game_free(&game);
    }
    assert_in_range(on_time, 30, 270);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_turn_has_a_bounded_delay_that_is_not_charged),
        cmocka_unit_test(a_win_is_claimed_only_from_someone_long_absent_in_their_own_turn),
        cmocka_unit_test(racing_turns_offers_and_flags_never_give_a_game_two_results),
    };
    return secrets_start(&(Error){0}) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
