#include "game/support.h"

#include <stdio.h>

// The last game's position and result, or else the error.
static Error replay(const char *bytes, size_t length) {
    RecordReader reader;
    Record record = {0};
    Error said;
    bool valid = reader_open(&reader, bytes, length, &TRADITIONAL_RULES, &said);
    while (valid && reader_has_game(&reader) && (valid = reader_next(&reader, &record, &said))) {
        error_set(&said, "%s %s",
                  position_text(record.game.rules, game_position(&record.game)).text,
                  result_text(record_result(&record)));
        record_free(&record);
    }
    record_free(&record);
    reader_close(&reader);
    return said;
}

static void assert_replay_says(const char *text, const char *expected) {
    Error said = replay(text, strlen(text));
    assert_contains(said.message, expected);
}

TEST(bad_positions_name_their_fault) {
    static const char *const CASES[][2] = {
        {"", "5 ranks"},
        {"9/9/9/W8 w", "not 4"},
        {"9/9/W1B5/9/9 w", "rank 3 has 8 points, not 9"},
        {"9/9/9/99W/B8 w", "rank 2 has 19 points"},
        {"9/9/W1X6/9/9 w", "rank 3 has 'X'"},
        {"9/9/W1é6/9/9 w", "rank 3 has 'é'"},
        {"9/9/W1\0336/9/9 w", "rank 3 has '?'"},
        {"9/9/W1B6/9/9", "side to move, w or b, is missing"},
        {"9/9/W1B6/9/9 white", "not 'white'"},
        {"9/9/W1B6/9/9 w -1", "from 0 to 300"},
        {"9/9/W1B6/9/9 w 301", "not '301'"},
        {"9/9/W1B6/9/9 w 18446744073709551617", "from 0 to 300"},
        {"9/9/W1B6/9/9 w 1 2 3", "unexpected '3'"},
        {"9/9/9/9/9 w", "no stones"},
        {"B8/9/WWWWW4/WWWWWWWWW/WWWWWWWWW w", "White has 23 stones"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Position position;
        Error error;
        assert_false(position_read(&HOUSE_RULES, CASES[i][0], &position, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(a_position_may_lack_its_clock_or_add_a_move_number) {
    Position bare = position_of(&HOUSE_RULES, " 9/9/W1B6/9/9 b ");
    Position numbered = position_of(&HOUSE_RULES, "9/9/W1B6/9/9 b 7 42");
    assert_string_equal(position_text(&HOUSE_RULES, &bare).text, "9/9/W1B6/9/9 b 0");
    assert_string_equal(position_text(&HOUSE_RULES, &numbered).text, "9/9/W1B6/9/9 b 7");
}

static void check_file(const char *folder, char **columns) {
    char name[100];
    snprintf(name, sizeof name, "%s/%s", folder, columns[0]);
    Text file = data_file(name);
    Error said = replay(file.data, file.length);
    if (strcmp(columns[1], "refused") != 0)
        assert_contains(said.message, columns[1]);
    assert_contains(said.message, columns[2]);
    text_free(&file);
}

static void check_saved_file(char **columns) {
    check_file("records", columns);
}

static void check_exchanged_file(char **columns) {
    check_file("records/exchange", columns);
}

TEST(files_as_people_save_them_give_their_answers) {
    each_row("records/expected.tsv", 14, check_saved_file);
    each_row("records/exchange/expected.tsv", 19, check_exchanged_file);
}

TEST(bad_records_name_the_place_and_the_cause) {
    static const char *const CASES[][2] = {
        {"", "there is no game here"},
        {"Only a title\n", "there is no game here"},
        {"A title\ne2-e33\n", "line 2, turn 1: 'e2-e33' is not a turn"},
        {"1. e2-e3A\nthen nothing", "line 2, turn 1, Black: 'then' is not a turn"},
        {"1. e2-e3W", "does not capture that way; a legal step is e2-e3A"},
        {"e2e3(+2); f4e5(-2)", "line 1, turn 1, Black: f4-e5W takes 3, not 2"},
        {"1. e2-e3A-e4A", "goes too far: the turn ends on e3"},
        {"1. e4-e3", "the stone on e4 is Black's"},
        {"e2-e3A *\n\n\ne2-e4", "game 2, line 4, turn 1: e4 is not next to e2"},
        {"[Variant \"House\"][FEN \"9/2BB1WBWB/9/1W1BB1B2/B8 w\"] f4-e4W-e3A-f2W-e2A",
         "goes too far"},
        {"[FEN \"9/9/1BW2B3/9/3B5 w\"] c3-d3W-e3A", "d3-e3 repeats a direction"},
        {"[FEN \"9/9/W1B6/9/9 w\"] a3-b3A b3-b4", "the game is over, 1-0, before 'b3-b4'"},
        {"\n[Variant \"Chess\"]\n\n*", "line 2: the Variant 'Chess'"},
        {"[Result \"2-0\"]", "not '2-0'"},
        {"[Result \"1-0\"] e2-e3 0-1", "ends with 0-1, but its Result tag says 1-0"},
        {"[A \"1\"][a \"2\"]", "given twice"},
        {"[White Rabe]", "must be in quotes"},
        {"[White \"Rabe\n]", "not closed"},
        {"e2-e3 {never\n\nends", "line 1: a comment opened with { is never closed"},
        {"e2-e3 (d2-e3", "never closed"},
        {"e2-e3 )", "')' is not a turn"},
        {"e2-e3 \033c", "'?c' is not a turn"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_replay_says(CASES[i][0], CASES[i][1]);
    Error said = replay("e2-e3\0", 6);
    assert_contains(said.message, "byte 6 is a NUL");
}

TEST(the_board_outranks_a_stated_result) {
    assert_replay_says("[FEN \"9/9/W1B6/9/9 w\"] a3-b3A 0-1", "b 0 1-0");
    assert_replay_says("e2-e3A ½-½", "b 0 1/2-1/2");
    assert_replay_says("[Result \"1-0\"] e2-e3A", "b 0 1-0");
}

static void assert_repeating_is_refused(const char *start, const char *part, int times,
                                        const char *expected) {
    Text text = {0};
    text_append(&text, start);
    for (int i = 0; i < times; i++)
        text_printf(&text, "%s%d%s", part, i, part[0] == '[' ? " \"\"]" : "");
    assert_replay_says(text.data, expected);
    text_free(&text);
}

TEST(every_part_of_a_record_has_a_limit) {
    assert_repeating_is_refused("", "(", 65, "more than 64 deep");
    assert_repeating_is_refused("", "[Tag", 65, "at most 64 tags");
    assert_repeating_is_refused("[Tag \"", "x", 2000, "longer than 4096 bytes");
    assert_repeating_is_refused("e2", "-e", 100, "longer than 127 bytes");
    Error said = replay("", MAX_RECORD_BYTES + 1);
    assert_contains(said.message, "at most 16 MiB");
}

TEST(random_games_come_back_unchanged) {
    uint64_t seed = 2;
    for (int i = 0; i < 150; i++) {
        const Rules *rules = rules_at((size_t)i % 5);
        Position start = rules->start;
        start.side = i % 2 ? BLACK : WHITE;
        Record record = {.game = game_start(rules, &start)};
        Error error;
        assert_true(tags_add(&record.tags, "Event", "a \"quoted\"] \\ “Hélène”", &error));
        while (record.game.outcome.result == UNFINISHED && record.game.length < i) {
            Turn turn = random_turn(&record.game, &seed);
            assert_true(game_play(&record.game, &turn));
        }
        Text first = {0};
        Text second = {0};
        record_write(&record, &first);
        assert_int_equal(strstr(first.data, "\n1... ") != NULL, i % 2);

        RecordReader reader;
        Record read;
        assert_true(reader_open(&reader, first.data, first.length, &HOUSE_RULES, &error));
        assert_true(reader_next(&reader, &read, &error));
        assert_true(same_position(game_position(&read.game), game_position(&record.game)));
        assert_string_equal(tags_find(&read.tags, "Event"), tags_find(&record.tags, "Event"));
        record_write(&read, &second);
        assert_string_equal(first.data, second.data);
        reader_close(&reader);
        record_free(&read);
        record_free(&record);
        text_free(&first);
        text_free(&second);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_positions_name_their_fault),
        cmocka_unit_test(a_position_may_lack_its_clock_or_add_a_move_number),
        cmocka_unit_test(files_as_people_save_them_give_their_answers),
        cmocka_unit_test(bad_records_name_the_place_and_the_cause),
        cmocka_unit_test(the_board_outranks_a_stated_result),
        cmocka_unit_test(every_part_of_a_record_has_a_limit),
        cmocka_unit_test(random_games_come_back_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
