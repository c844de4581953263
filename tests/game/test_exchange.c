// Records from other people and programs: their spellings, asides and faults.
#include "game/support.h"
#include "notation/asides.h"

// Each game's turns and result with its annotations, and any fault, on one line.
static Text transcript(const char *text) {
    Text said = {0};
    RecordReader reader;
    Error error;
    assert_true(reader_open(&reader, text, strlen(text), &TRADITIONAL_RULES, &error));
    while (reader_has_game(&reader)) {
        Record record;
        Text written = {0};
        text_append(&said, reader.games > 0 ? " | " : "");
        if (reader_next(&reader, &record, &error)) {
            record_write_annotated(&record, &written);
            written.data[written.length - 1] = '\0';
            text_append(&said, strstr(written.data, "\n\n") + 2);
            const Error *fault = record.annotations.variation_fault;
            if (fault)
                text_printf(&said, " with %s@%d", fault->code, fault->place.line);
        } else {
            text_printf(&said, "%s@%d", error.code, error.place.line);
            reader_skip_faulty(&reader);
        }
        text_free(&written);
        record_free(&record);
    }
    reader_close(&reader);
    for (size_t i = 0; i < said.length; i++)
        if (said.data[i] == '\n')
            said.data[i] = ' ';
    return said;
}

static void check_cases(const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        Text said = transcript(cases[i][0]);
        assert_string_equal(said.data, cases[i][1]);
        text_free(&said);
    }
}

#define CHAIN "1. e2-e3A f4-e5W-e4A *"
#define SGF "(;GM[Fanorona]SU[fanorona]P0[id \"n\"]P1[id \"s\"]"

TEST(other_programs_spellings_are_read) {
    static const char *const CASES[][2] = {
        {"e2>e3 f4<e5>e4", CHAIN},    {"e2e3+ f4e5-,e4+", CHAIN},
        {"e2e3+,f4e5-,e4+", CHAIN},   {"e2-e3A,f4-e5W,e5-e4A", CHAIN},
        {"e2:e3A f4xe5Wxe4A", CHAIN}, {"e2-e3+ f4-e5+", "1. e2-e3A f4-e5W *"},
        {"d3e3-", "1. d3-e3W *"},     {"d3>e3", "1. d3-e3A *"},
        {"e2<e3", "otherWay@1"},      {"e2-e3-", "notTurn@1"},
        {"[Vela \"Mainty\"] *", "*"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(a_signed_count_chooses_the_capture_and_must_be_right) {
    static const char *const CASES[][2] = {
        {"e2e3(+2); f4e5(-3)-e4(+1)", CHAIN},
        {"1. e2-e3(+2) f4-e5(−3),e5-e4(+1)", CHAIN},
        {"e2e3(+2), f4e5(-3),e4(+1)", CHAIN},
        {"d2e3(+2); c3d2(+1)", "1. d2-e3A c3-d2A *"},
        {"d3e3(+1)!", "1. d3-e3A! *"},
        {"d3e3(-1)(d3e3(+1))", "1. d3-e3W ( 1. d3-e3A ) *"},
        {"e2e3(-2)", "otherWay@1"},
        {"e2e3(+2)\nf4e5(-3)-e4(+2)", "stoneCount@2"},
        {"e2e3 (+1)", "1. e2-e3A { (+1) } *"},
        {"e2-e3A(+1)", "1. e2-e3A { (+1) } *"},
        {"e2e3(+1.5)", "1. e2-e3A { (+1.5) } *"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(what_could_be_a_turn_or_a_result_is_never_passed_over) {
    static const char *const CASES[][2] = {
        {"e2-e3 ; f4-e5W-e4A", CHAIN},
        {"e2-e3 ; f4-e55", "notTurn@1"},
        {"e2-e3 ; 0-1", "1. e2-e3A 0-1"},
        {"e2-e3 ; 2-0\nf4-e5 ; b2!", "1. e2-e3A { 2-0 } 1... f4-e5W { b2! } *"},
        {"e2-e3 ; 1-0\nf4-e5", "1. e2-e3A { 1-0 } 1... f4-e5W *"},
        {"Who wins?\ne2-e3", "{ Who wins? } 1. e2-e3A *"},
        {"e2-e3 ; f4-e5W and so on", "turnOrComment@1"},
        {"e2-e3 ; good ; f4-e5W", "turnOrComment@1"},
        {"e2-e3 ; f4-e5W is next\nf4-e5", "1. e2-e3A { f4-e5W is next } 1... f4-e5W *"},
        {"e2-e3 ; White won 1-0", "unclearResult@1"},
        {"e2-e3 ; White won 1-0\n1-0", "1. e2-e3A { White won 1-0 } 1-0"},
        {"Soa - Koto 0-1\ne2-e3", "unclearResult@1"},
        {"e2-e3 1 - 0", "1. e2-e3A 1-0"},
        {"e2-e3 0.5:0.5", "1. e2-e3A 1/2-1/2"},
        {"e2-e3 (0-1)", "1. e2-e3A 0-1"},
        {"e2-e3\n1 0", "unclearResult@2"},
        {"e2-e3 2:0", "unclearResult@1"},
        {"1. e2-e3 0:35\n2.\n3.", "1. e2-e3A *"},
        {"e2-e3 1-0 1:0", "1. e2-e3A 1-0"},
        {"[Result \"2\"] e2-e3", "result@1"},
        {"[Result \"0:1\"] e2-e3", "1. e2-e3A 0-1"},
        {"[Result \"?\"] e2-e3", "1. e2-e3A *"},
        {"[Result \"1-0 (on time)\"] e2-e3", "1. e2-e3A 1-0"},
        {SGF "RE[The game is a draw])", "1/2-1/2"},
        {SGF "RE[Game won by x])", "sgfResult@1"},
        {SGF ";P0[Move E 2 E 3];P0[Done];P0[Undo])", "sgfUndo@1"},
        {SGF ";P0[Move E 2 E 3];P0[Undo];P0[Move D 2 E 3];P0[Done])", "1. d2-e3A *"},
        {SGF ";P0[Capture W D 3 E 3];P0[Pickb E 3];P0[Dropb E 3];P0[Done]C[ok])",
         "1. d3-e3W { ok } *"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(marks_comments_and_variations_are_kept) {
    static const char *const CASES[][2] = {
        {"Final\n===\n{a}[Event \"x\"]{b} e2e3 $6 $14 {c\n d} * {e}",
         "{ Final a b } 1. e2-e3A?! { $14 c d e } *"},
        {"e2e3 ({or} d2e3! (f2e3) e5f4 (c3d2)) f4e5",
         "1. e2-e3A ( 1. d2-e3A! { or } 1... e5-f4A ( 1... c3-d2A ) ) ( 1. f2-e3A ) 1... f4-e5W *"},
        {"e2e3 (d2e3 is (much) worse) (a slip)",
         "1. e2-e3A { (a slip) } ( 1. d2-e3A { is (much) worse } ) *"},
        {"e2e3 (e2e3 f4e5) 1-0", "1. e2-e3A ( 1. e2-e3A f4-e5W ) 1-0"},
        {"(e2e3) *", "( 1. e2-e3A ) *"},
        {"e2e3 ; a } b", "1. e2-e3A { a ) b } *"},
        {"e2e3 * {a}\n{b} d2e3 *", "1. e2-e3A { a } * | { b } 1. d2-e3A *"},
    };
    check_cases(CASES, COUNT_OF(CASES));
    check_cases(
        (const char *const[][2]){{SGF "(;P0[Move E 2 E 3];P0[Done])(;P0[Move D 2 E 3];P0[Done]C[or]"
                                      "(;P1[Move E 5 F 4];P1[Done])(;P1[Move C 3 D 2];P1[Done])))",
                                  "1. e2-e3A ( 1. d2-e3A { or } 1... e5-f4A ( 1... c3-d2A ) ) *"}},
        1);
    for (size_t i = 0; i < COUNT_OF(CASES) - 1; i++)
        check_cases((const char *const[][2]){{CASES[i][1], CASES[i][1]}}, 1);
}

#define E2_BRANCH "(;P0[Move E 2 E 3];P0[Done])"
#define D2 ";P0[Move D 2 E 3];P0[Done]"

TEST(a_faulty_variation_is_told_of_and_goes_on_as_a_comment) {
    static const char *const CASES[][2] = {
        {"e2e3 (d2e3\ne5e3 d3d2) (f2f4)",
         "1. e2-e3A { (f2f4) } ( 1. d2-e3A { e5e3 d3d2 } ) * with tooFar@2"},
        {"e2e3 (d2e3(+3))", "1. e2-e3A { (d2e3(+3)) } * with stoneCount@1"},
        {SGF E2_BRANCH "(" D2 ";P1[Move E 5 E 3]\n;P1[Done]C[oh](;P0[Done])(;C[no])))",
         "1. e2-e3A ( 1. d2-e3A { P1[Move E 5 E 3] ;P1[Done]C[oh](;P0[Done])(;C[no]) } ) * "
         "with tooFar@2"},
        {SGF E2_BRANCH "(;P0[Edit])(" D2 "))",
         "{ P0[Edit] } 1. e2-e3A ( 1. d2-e3A ) * with sgfCommand@1"},
        {SGF E2_BRANCH "(" D2 "(;P1[Edit])(;P1[Move C 3 D 2];P1[Done])))",
         "1. e2-e3A ( 1. d2-e3A { P1[Edit] } 1... c3-d2A ) * with sgfCommand@1"},
        {SGF E2_BRANCH "(;P0[Move D 2 D 4]))", "{ P0[Move D 2 D 4] } 1. e2-e3A * with tooFar@1"},
        {SGF E2_BRANCH ";P1[Resign])", "{ P1[Resign] } 1. e2-e3A * with sgfAfterBranch@1"},
        {SGF E2_BRANCH "(;P0[Move D 2 E 3]))", "1. e2-e3A ( 1. d2-e3A ) *"},
        {SGF E2_BRANCH "(" D2 ";P1[Resign];P1[Done]))", "1. e2-e3A ( 1. d2-e3A { 1-0 } ) *"},
        {SGF "(;P0[Edit])" E2_BRANCH ")", "sgfCommand@1"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(variations_past_the_limit_are_kept_as_comments) {
    Text text = {0};
    text_append(&text, "e2e3");
    for (int i = 0; i < MAX_VARIATIONS; i++)
        text_append(&text, "(d2e3)");
    text_append(&text, "(f2e3)");
    check_cases(
        (const char *const[][2]){
            {text.data, "1. e2-e3A { (f2e3) } ( 1. d2-e3A ) * with manyVariations@1"}},
        1);
    text_clear(&text);
    text_append(&text, SGF E2_BRANCH);
    for (int i = 0; i < MAX_VARIATIONS; i++)
        text_append(&text, "(" D2 ")");
    text_append(&text, "(;C[last]))");
    check_cases(
        (const char *const[][2]){
            {text.data, "{ (;C[last]) } 1. e2-e3A ( 1. d2-e3A ) * with manyVariations@1"}},
        1);
    text_free(&text);
}

TEST(a_faulty_game_does_not_stop_the_sound_ones) {
    static const char *const CASES[][2] = {
        {"e2e4 f4e5 1-0 e2e3 *", "tooFar@1 | 1. e2-e3A *"},
        {"[A b]\n[C \"d\"]\ne2e3\n[A \"b\"]\nd2e3", "tagQuotes@1 | 1. d2-e3A *"},
        {"e2e3 {open\n[A \"b\"]\nd2e3 {shut}", "openComment@1 | 1. d2-e3A { shut } *"},
        {"e2e3 (d2e3 *\nf2e3", "openVariation@1 | 1. f2-e3A *"},
        {"e2e3 * 1-0\nd2e3", "secondResult@1 | 1. d2-e3A *"},
        {SGF ";P0[Edit])\n" SGF ")\ne2e3", "sgfCommand@1 | * | 1. e2-e3A *"},
        {SGF ";P0[Edit]\n" SGF ")", "sgfCommand@1 | *"},
    };
    check_cases(CASES, COUNT_OF(CASES));
}

TEST(a_record_with_every_tag_it_may_have_is_read_again) {
    Text text = {0};
    for (int i = 0; i < MAX_TAGS; i++)
        text_printf(&text, "[Tag%d \"\"]", i);
    for (int trip = 0; trip < 2; trip++) {
        RecordReader reader;
        Record record;
        Error error;
        assert_true(reader_open(&reader, text.data, text.length, vela_rules(WHITE), &error));
        assert_true(reader_next(&reader, &record, &error));
        assert_int_equal(record.tags.count, MAX_TAGS);
        text_clear(&text);
        record_write_annotated(&record, &text);
        record_free(&record);
        reader_close(&reader);
    }
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_programs_spellings_are_read),
        cmocka_unit_test(a_signed_count_chooses_the_capture_and_must_be_right),
        cmocka_unit_test(what_could_be_a_turn_or_a_result_is_never_passed_over),
        cmocka_unit_test(marks_comments_and_variations_are_kept),
        cmocka_unit_test(a_faulty_variation_is_told_of_and_goes_on_as_a_comment),
        cmocka_unit_test(variations_past_the_limit_are_kept_as_comments),
        cmocka_unit_test(a_faulty_game_does_not_stop_the_sound_ones),
        cmocka_unit_test(a_record_with_every_tag_it_may_have_is_read_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
