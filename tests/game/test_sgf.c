#include "game/support.h"

static Error error;

static bool read_first(const char *text, Record *record) {
    RecordReader reader;
    *record = (Record){0};
    bool read = reader_open(&reader, text, strlen(text), &HOUSE_RULES, &error) &&
                reader_next(&reader, record, &error);
    reader_close(&reader);
    return read;
}

TEST(second_thoughts_and_other_branches_are_left_out) {
    Text file = data_file("records/boardspace.sgf");
    Record record;
    assert_true(read_first(file.data, &record));
    assert_int_equal(record.game.length, 2);
    assert_string_equal(turn_text(&record.game.turns[0].turn).text, "d3-e3W");
    assert_string_equal(turn_text(&record.game.turns[1].turn).text, "d4-d3A-c3W");
    assert_int_equal(record_result(&record), BLACK_WINS);
    assert_string_equal(tags_find(&record.tags, "White"), "Hélène");
    record_free(&record);
    text_free(&file);
}

static void assert_name_is_kept(const char *written, const char *name) {
    Text text = {0};
    text_printf(&text, "(;SU[fanorona]P0[id \"%s\"])", written);
    for (int trip = 0; trip < 2; trip++) {
        Record record;
        assert_true(read_first(text.data, &record));
        assert_string_equal(tags_find(&record.tags, "White"), name);
        text_clear(&text);
        record_write(&record, &text);
        record_free(&record);
    }
    text_free(&text);
}

TEST(any_name_survives_being_written_as_a_tag) {
    assert_name_is_kept("«a» \\] b", "«a» ] b");
    assert_name_is_kept("a\\\\”", "a\\”");
    Text name = {0};
    for (int i = 0; i < MAX_WORD; i++)
        text_append(&name, "é");
    assert_name_is_kept(name.data, name.data + name.length - (MAX_WORD - 1));
    text_free(&name);
    Tags tags = {0};
    assert_false(tags_add(&tags, "White", "two\nlines", &error));
    assert_false(tags_add(&tags, "White", "half \xC3", &error));
}

static void write_point(Text *out, Point point) {
    text_printf(out, " %c %d", 'A' + point_file(point), point_rank(point) + 1);
}

static void write_touch(Text *out, Side side, const char *command, Point point) {
    text_printf(out, "; P%d[%s", side, command);
    write_point(out, point);
    text_append(out, " 0]\n");
}

// White writes as a program does, and Black as a person does.
static void write_step(Text *out, const Position *position, Step step) {
    if (position->side == WHITE) {
        text_printf(out, "; P0[7 %s",
                    step.capture == QUIET      ? "Move"
                    : step.capture == APPROACH ? "Capture A"
                                               : "Capture W");
        write_point(out, step.from);
        write_point(out, step.to);
        text_append(out, "]\n");
        return;
    }
    write_touch(out, BLACK, "Pickb", step.from);
    write_touch(out, BLACK, "Dropb", step.to);
    Bitboard taken = step_taken(&TRADITIONAL_RULES, position, step);
    step.capture = step.capture == APPROACH ? WITHDRAWAL : APPROACH;
    if (taken && step_taken(&TRADITIONAL_RULES, position, step))
        write_touch(out, BLACK, "Remove", pop_point(&taken));
}

TEST(random_games_are_read_as_programs_and_people_write_them) {
    uint64_t seed = 11;
    for (int i = 0; i < 100; i++) {
        Game game = game_start(&TRADITIONAL_RULES, &TRADITIONAL_RULES.start);
        Text text = {0};
        text_append(&text, "(;SU[fanorona]; P0[0 Start P0]\n");
        while (game.outcome.result == UNFINISHED) {
            Turn turn = random_turn(&game, &seed);
            Moment moment = moment_at(game_position(&game));
            for (int j = 0; j < turn.length; j++) {
                write_step(&text, &moment.position, turn.steps[j]);
                moment = step_play(game.rules, &moment, turn.steps[j]);
            }
            text_printf(&text, "; P%d[done]\n", game_position(&game)->side);
            assert_true(game_play(&game, &turn));
        }
        text_append(&text, ")");
        Record record;
        assert_true(read_first(text.data, &record));
        assert_int_equal(record.game.length, game.length);
        for (int j = 0; j < game.length; j++)
            assert_true(same_turn(&record.game.turns[j].turn, &game.turns[j].turn));
        record_free(&record);
        text_free(&text);
        game_free(&game);
    }
}

TEST(a_fault_names_its_line_and_its_cause) {
    static const char *const CASES[][3] = {
        {"; P0[9 Remove C 3 1]", "", "line 18: turn 1: d3-e3 could be d3-e3A or d3-e3W"},
        {"Remove C 3", "Remove A 5", "line 17: turn 1: the last step takes no run with a5"},
        {"W D 3 C 3", "W D 3 J 3", "line 20: turn 1, Black: 'J 3' is not a point"},
        {"W D 3 C 3", "W C 4 C 3", "only the stone on d3 may go on"},
        {"A D 4 D 3", "W D 4 D 3", "d4-d3 does not capture that way; a legal step is d4-d3A"},
        {"14 Resign", "14 Edit", "line 22: turn 2: 'Edit' is not a command"},
        {"P1[12", "PI[12", "belongs to P0 or P1, not to 'PI'"},
        {"15 done]", "15 done]; P0[Move A 1 A 2]", "the game is over, 0-1"},
        {"SU[fanorona]", "SU[hex]", "another game"},
        {"SU[fanorona]", "", "not marked"},
        {"done])\n)", "done", "never closed"},
    };
    Text file = data_file("records/boardspace.sgf");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Text changed = replaced(file.data, CASES[i][0], CASES[i][1]);
        Record record;
        assert_false(read_first(changed.data, &record));
        assert_contains(error.message, CASES[i][2]);
        record_free(&record);
        text_free(&changed);
    }
    text_clear(&file);
    for (int i = 0; i < 100; i++)
        text_append(&file, "(;");
    Record record;
    assert_false(read_first(file.data, &record));
    assert_contains(error.message, "more than 64 deep");
    record_free(&record);
    text_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(second_thoughts_and_other_branches_are_left_out),
        cmocka_unit_test(any_name_survives_being_written_as_a_tag),
        cmocka_unit_test(random_games_are_read_as_programs_and_people_write_them),
        cmocka_unit_test(a_fault_names_its_line_and_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
