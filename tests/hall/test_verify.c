#include "game/support.h"
#include "streak/verify.h"

static void assert_refused(const char *record, const char *expected) {
    VerifiedRun verified;
    Error error;
    assert_false(run_verify(record, strlen(record), (VerifyOptions){0}, &verified, &error));
    assert_contains(error.message, expected);
    text_free(&verified.wins);
}

static VerifiedRun verified_run(const Text *record, const Text *known) {
    VerifiedRun verified;
    Error error;
    if (!run_verify(record->data, record->length, (VerifyOptions){.known = known}, &verified,
                    &error))
        fail_msg("%s", error.message);
    return verified;
}

TEST(valid_runs_prove_their_wins) {
    static const struct {
        const char *file;
        int streak, cuts;
    } CASES[] = {{"runs/run-of-3.fgn", 3, 0},      {"runs/win-then-loss.fgn", 1, 0},
                 {"runs/win-then-draw.fgn", 1, 0}, {"runs/won-on-count.fgn", 1, 0},
                 {"runs/with-a-cut.fgn", 5, 1},    {"records/clean.fgn", 0, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text file = data_file(CASES[i].file);
        VerifiedRun verified = verified_run(&file, NULL);
        assert_int_equal(verified.streak, CASES[i].streak);
        assert_int_equal(verified.cuts, CASES[i].cuts);
        assert_int_equal(run_stated(file.data, file.length).wins, CASES[i].streak);
        assert_null(strstr(text_string(&verified.wins), "5eed"));
        text_free(&verified.wins);
        text_free(&file);
    }
}

TEST(a_refusal_names_the_game_the_turn_and_the_reason) {
    static const char *const CASES[][3] = {
        {"d4-e5W-e4A 2. d2", "f4-e5W-e4A 2. d2",
         "game 1, turn 1, Black: the opponent plays d4-e5W-e4A here, not f4-e5W-e4A"},
        {"d4-e5W-e4A 2. d2", "d4-e5W 2. d2", "game 1, turn 1, Black: the opponent plays"},
        {" 8. g3-f4A 1-0", " 1-0", "game 1, turn 7, Black: the record says 1-0, but White has not"},
        {" 22. b4-c4W 1-0", " *", "game 3, turn 21, Black: the record says 1-0"},
        {"8. g3-f4A", "8. g3-g5", "game 1, line 6, turn 8: g5 is not next to g3"},
        {"[Streak \"1\"]", "[Streak \"0\"]", "game 2, before turn 1: its Streak is 0 where 1"},
        {"02\"]\n[Streak \"2\"]", "03\"]\n[Streak \"2\"]",
         "game 3, before turn 1: its seed is not"},
        {"[Seed \"5eed0000c0ffee02\"]", "", "game 1, before turn 1: the Seed tag is missing"},
        {"[Streak \"2\"]", "[Streak \"2\"][Cut \"1\"]", "game 3, turn 1, Black: Cut names clock 1"},
        {"[Streak \"2\"]", "[Streak \"2\"][Cut \"0\"]", "game 3, turn 1: Cut names clock 0"},
        {"[Streak \"2\"]", "[Streak \"2\"][Cut \"299\"]", "after the game's last step"},
        {"[Streak \"2\"]", "[Streak \"2\"][Cut \"soon\"]", "Cut lists clocks from 0 to 299"},
    };
    Text file = data_file("runs/run-of-3.fgn");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text changed = replaced(file.data, CASES[i][0], CASES[i][1]);
        assert_refused(changed.data, CASES[i][2]);
        text_free(&changed);
    }
    assert_refused("[Variant \"House\"][FEN \"9/9/W1B6/9/9 w\"][Seed \"1\"][Streak \"0\"] a3-b3A",
                   "start from the usual position");
    text_free(&file);
}

TEST(only_one_game_may_follow_the_wins) {
    Text file = data_file("runs/win-then-loss.fgn");
    text_append(&file, "e2-e3A *");
    assert_refused(file.data, "game 2, turn 8, Black: White has not won, so no game may follow");
    text_free(&file);
}

TEST(a_cut_step_is_valid_only_where_it_is_declared) {
    Text file = data_file("runs/with-a-cut.fgn");
    Text undeclared = replaced(file.data, "[Cut", "[Note");
    assert_refused(undeclared.data, "Black: the opponent plays");
    text_free(&undeclared);
    text_free(&file);
}

TEST(a_careless_step_cannot_be_cut) {
    Text file = data_file("runs/with-a-cut.fgn");
    RecordReader reader;
    Error error;
    int careless = 0;
    assert_true(reader_open(&reader, file.data, file.length, &HOUSE_RULES, &error));
    while (reader_has_game(&reader)) {
        Record record;
        StreakGame game;
        assert_true(reader_next(&reader, &record, &error));
        assert_true(streak_game_view(&record, &game, &error));
        for (int i = 1; game.opponent.streak == 4 && i < game.game.length; i += 2) {
            const Position *before = game_position_at(&game.game, i);
            if (!opponent_is_careless(game.opponent, before))
                continue;
            Text tag = {0};
            text_printf(&tag, "[Cut \"%d ", before->clock);
            Text changed = replaced(file.data, "[Cut \"", tag.data);
            assert_refused(changed.data, "which is not a depth-5 step");
            text_free(&changed);
            text_free(&tag);
            careless++;
        }
        record_free(&record);
    }
    assert_true(careless > 0);
    reader_close(&reader);
    text_free(&file);
}

TEST(lengthening_searches_only_the_new_games) {
    Text file = data_file("runs/run-of-3.fgn");
    Text first = file;
    first.length = (size_t)(strstr(file.data + 1, "[Variant") - file.data);
    VerifiedRun one = verified_run(&first, NULL);
    VerifiedRun three = verified_run(&file, &one.wins);
    VerifiedRun shorter = verified_run(&first, &three.wins);
    assert_int_equal(three.games_searched, 2);
    assert_int_equal(shorter.games_searched, 0);
    assert_true(wins_agree(&one.wins, &three.wins));

    Text other = data_file("runs/win-then-loss.fgn");
    VerifiedRun different = verified_run(&other, &three.wins);
    assert_int_equal(different.games_searched, 1);
    assert_false(wins_agree(&different.wins, &three.wins));
    Text *texts[] = {&file, &other, &one.wins, &three.wins, &shorter.wins, &different.wins};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_runs_prove_their_wins),
        cmocka_unit_test(a_refusal_names_the_game_the_turn_and_the_reason),
        cmocka_unit_test(only_one_game_may_follow_the_wins),
        cmocka_unit_test(a_cut_step_is_valid_only_where_it_is_declared),
        cmocka_unit_test(a_careless_step_cannot_be_cut),
        cmocka_unit_test(lengthening_searches_only_the_new_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
