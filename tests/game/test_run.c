#include "game/support.h"
#include "streak/resume.h"

#define SEED 0x5eed0000c0ffee02

static Refusal step(Run *run, Point from, Point to, Capture capture) {
    return run_apply(run, &(Event){EVENT_STEP, .step = {from, to, .capture = (uint8_t)capture}});
}

static bool allows(Run *run, EventKind kind) {
    return run_apply(run, &(Event){.kind = kind}) == NOT_REFUSED;
}

static void reply_if_due(Run *run) {
    if (run_view(run).phase != PHASE_COMPUTER)
        return;
    Cuts cuts = run->cuts;
    Turn reply = opponent_turn(run->opponent, game_position(&run->session.game), NULL, &cuts);
    assert_true(run_play_reply(run, &reply, &cuts));
}

// Replaces the run with the one restored from its text, which must be the same.
static void reload(Run *run) {
    Text before = {0};
    Text after = {0};
    run_write_resume_point(run, &before);
    Run restored;
    Error error;
    if (!run_restore(&restored, text_string(&run->wins), before.data, &error))
        fail_msg("%s", error.message);
    run_write_resume_point(&restored, &after);
    assert_string_equal(before.data, after.data);
    assert_string_equal(text_string(&run->wins), text_string(&restored.wins));
    assert_int_equal(run_view(run).phase, run_view(&restored).phase);
    assert_int_equal(run->streak, restored.streak);
    run_free(run);
    *run = restored;
    text_free(&before);
    text_free(&after);
}

static void play_turn(Run *run, const Turn *turn) {
    for (int i = 0; i < turn->length; i++) {
        assert_int_equal(step(run, turn->steps[i].from, turn->steps[i].to, QUIET), NOT_REFUSED);
        reload(run);
        if (run->session.choosing && !run_apply(run, &(Event){EVENT_STEP, .step = turn->steps[i]}))
            reload(run);
    }
    if (allows(run, EVENT_END_TURN))
        reload(run);
    reply_if_due(run);
    reload(run);
}

// Plays White's side of a record through the run, reloading after every action.
static Run play_file(const char *name) {
    Text file = data_file(name);
    RecordReader reader;
    Error error;
    assert_true(reader_open(&reader, file.data, file.length, &HOUSE_RULES, &error));
    Run run = run_start(SEED);
    while (reader_has_game(&reader)) {
        Record record;
        assert_true(reader_next(&reader, &record, &error));
        assert_int_equal(run_next_game(&run), reader.games > 1);
        for (int i = 0; i < record.game.length; i += 2)
            play_turn(&run, &record.game.turns[i].turn);
        assert_true(same_position(game_position(&run.session.game), game_position(&record.game)));
        record_free(&record);
    }
    reader_close(&reader);
    text_free(&file);
    return run;
}

TEST(wins_carry_the_run_on_through_any_reload) {
    Run run = play_file("runs/run-of-3.fgn");
    assert_int_equal(run.streak, 3);
    assert_true(run_next_game(&run));
    assert_false(run_next_game(&run));
    assert_int_equal(run.opponent.streak, 3);
    run_free(&run);
}

TEST(a_loss_or_a_draw_ends_the_run) {
    static const char *const FILES[] = {"runs/win-then-loss.fgn", "runs/win-then-draw.fgn"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Run run = play_file(FILES[i]);
        assert_int_equal(run_view(&run).phase, PHASE_OVER);
        assert_int_equal(run.streak, 1);
        assert_false(run_next_game(&run));
        Text record = {0};
        Text expected = data_file(FILES[i]);
        run_write_record(&run, &record);
        assert_string_equal(record.data, expected.data);
        text_free(&record);
        text_free(&expected);
        run_free(&run);
    }
}

TEST(actions_outside_their_phase_change_nothing) {
    Run run = run_start(SEED);
    assert_false(allows(&run, EVENT_END_TURN));
    assert_false(allows(&run, EVENT_CANCEL));
    assert_false(run_next_game(&run));
    assert_false(run_play_reply(&run, &(Turn){0}, &(Cuts){0}));
    assert_int_equal(step(&run, point_of("e2"), point_of("e3"), QUIET), NOT_REFUSED);
    assert_int_equal(step(&run, point_of("d4"), point_of("e5"), QUIET), REFUSED_NOT_NOW);
    for (EventKind kind = 0; kind < EVENT_KINDS; kind++)
        assert_false(kind != EVENT_RESIGN && allows(&run, kind));
    assert_true(allows(&run, EVENT_RESIGN));
    reload(&run);
    assert_int_equal(run_view(&run).outcome.ending, ENDED_RESIGNED);
    assert_int_equal(run.session.game.length, 1);
    run_free(&run);
}

TEST(a_crash_between_the_two_writes_counts_the_win_once) {
    Run won = play_file("runs/run-of-3.fgn");
    Run restored;
    Error error;
    const char *stale = "[Seed \"5eed0000c0ffee02\"][Streak \"2\"] 1. e2-e3A";
    assert_true(run_restore(&restored, won.wins.data, stale, &error));
    assert_int_equal(restored.streak, 3);
    assert_true(run_continues(&restored));
    run_free(&restored);

    assert_true(run_restore(&restored, won.wins.data, "", &error));
    assert_true(restored.interrupted && run_view(&restored).phase == PHASE_OVER);
    assert_int_equal(restored.streak, 3);
    assert_false(run_next_game(&restored));
    run_free(&restored);
    run_free(&won);
}

TEST(cuts_are_kept) {
    Run run = run_start(SEED);
    run.cuts.at[7] = run.cuts.at[299] = true;
    reload(&run);
    Text record = {0};
    run_write_record(&run, &record);
    assert_contains(record.data, "[Cut \"7 299\"]");
    text_free(&record);
    run_free(&run);
}

TEST(texts_that_are_not_one_run_are_refused) {
    Text wins = data_file("runs/run-of-3.fgn");
    static const char *const CASES[][2] = {
        {"[Seed \"1\"][Streak \"3\"] *", "its seed is not"},
        {"[Seed \"5eed0000c0ffee02\"][Streak \"4\"] *", "a game is missing"},
        {"[Seed \"5eed0000c0ffee02\"][Streak \"1\"] *", "a game is repeated"},
        {"[Seed \"5eed0000c0ffee02\"] *", "the Streak tag is missing"},
        {"[Seed \"5eed0000c0ffee02\"][Streak \"3\"][Chain \"e2-e3A\"] *", "is not open"},
        {"[Seed \"5eed0000c0ffee02\"][Streak \"3\"][Choice \"e2-e3\"] *", "offers no choice"},
        {"[Seed \"5eed0000c0ffee02\"][Streak \"3\"][FEN \"9/9/W1B6/9/9 w\"] *", "usual position"},
        {"[Seed \"5eed0000c0ffee02\"][Streak \"3\"] * e2-e3", "more than one game"},
    };
    Run run;
    Error error;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(run_restore(&run, wins.data, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
    }
    assert_false(run_restore(&run, "[Seed \"1\"][Streak \"0\"] e2-e3A 1-0", "", &error));
    assert_contains(error.message, "game 1: it is not a win");
    text_free(&wins);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_carry_the_run_on_through_any_reload),
        cmocka_unit_test(a_loss_or_a_draw_ends_the_run),
        cmocka_unit_test(actions_outside_their_phase_change_nothing),
        cmocka_unit_test(a_crash_between_the_two_writes_counts_the_win_once),
        cmocka_unit_test(cuts_are_kept),
        cmocka_unit_test(texts_that_are_not_one_run_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
