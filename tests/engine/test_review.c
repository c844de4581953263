#include "coach/commentary.h"
#include "coach/threats.h"
#include "game/support.h"
#include "tablebase/tablebase.h"

static Master *master;

static int open_master(void **state) {
    (void)state;
    master = master_create(REVIEW_HASH_BYTES / 16, 1);
    return master == NULL;
}

static int close_master(void **state) {
    (void)state;
    master_free(master);
    return 0;
}

static Game game_of(const Rules *rules, const char *position, const char *turns) {
    Position start = position ? position_of(rules, position) : rules->start;
    Game game = game_start(rules, &start);
    play_turns(&game, turns);
    return game;
}

static Verdict last_verdict(const Rules *rules, const char *position, const char *turns) {
    Game game = game_of(rules, position, turns);
    Verdict verdict;
    master_forget(master);
    assert_true(review_turn(master, &game, game.length - 1, &verdict));
    game_free(&game);
    return verdict;
}

static void assert_says(Verdict verdict, Reason reason, const char *words) {
    Text comment = {0};
    comment_on_turn(&verdict, &comment);
    assert_contains(text_string(&comment), words);
    assert_int_equal(verdict.explanation.reason, reason);
    text_free(&comment);
}

TEST(each_kind_of_mistake_is_explained) {
    const Rules *house = &HOUSE_RULES;
    assert_says(last_verdict(house, NULL, "e2-e3A d4-e5W-e4A d2-e3A-d4A"), LEFT_RUN_OPEN,
                "It leaves f2, g2, h2 and i2 open to an approach, from d2 to e2");
    assert_says(last_verdict(house, NULL, "e2-e3A d4-e5W-e4A d2-e3A-d4A f3-f4W-e5W"),
                MISSED_CAPTURE, "It takes 5, and a better capture takes 12.");
    assert_says(last_verdict(house, "5BB2/1W7/3W1W3/9/2B6 w", "f3-f4A-e3W"), WENT_TOO_FAR,
                "should have stopped on f4");
    assert_says(last_verdict(house, "4B4/2B6/9/1W1BB4/9 w", "b2-c2A"), STOPPED_TOO_SOON,
                "going on to d4 takes 2 more");
}

TEST(a_forced_turn_is_never_blamed) {
    Verdict verdict = last_verdict(&HOUSE_RULES, "9/9/W1B1B4/9/9 w", "a3-b3A");
    assert_true(verdict.forced);
    assert_int_equal(verdict.grade, SOUND);
    assert_int_equal(verdict.chances, verdict.best_chances);
}

TEST(the_tables_make_a_verdict_exact) {
    Tablebase *tablebase = tablebase_open(NULL, NULL, NULL);
    master_use_tables(master, tablebase_tables(tablebase));
    Verdict verdict = last_verdict(&TRADITIONAL_RULES, "9/9/W1W1B4/9/9 w", "c3-d3A");
    assert_true(verdict.exact && verdict.grade == SOUND && verdict.chances == CERTAIN);
    verdict = last_verdict(&TRADITIONAL_RULES, "9/9/WW2B4/9/9 w", "b3-c3");
    assert_true(verdict.exact && verdict.grade == BLUNDER && verdict.chances == EVEN);
    master_use_tables(master, NULL);
    tablebase_close(tablebase);
}

static void assert_is_legal(const Game *before, const BestLine *line) {
    Game copy;
    assert_true(game_copy(before, 0, &copy));
    for (int i = 0; i < line->length; i++)
        play_turns(&copy, turn_text(&line->turns[i]).text);
    game_free(&copy);
}

TEST(every_claim_is_borne_out_by_a_legal_line) {
    uint64_t seed = 3;
    int faults = 0;
    for (size_t set = 0; set < 2; set++) {
        Game game = game_of(rules_at(set), NULL, "");
        while (game.outcome.result == UNFINISHED && game.length < 7) {
            Turn turn = random_turn(&game, &seed);
            assert_true(game_play(&game, &turn));
            Game before = game_until(&game, game.length - 1);
            Verdict verdict;
            assert_true(review_turn(master, &game, before.length, &verdict));
            assert_true(same_turn(&verdict.played.turns[0], &turn));
            assert_true(verdict.chances <= verdict.best_chances);
            assert_is_legal(&before, &verdict.played);
            assert_is_legal(&before, &verdict.best);
            faults += verdict.grade != SOUND;
            if (verdict.explanation.reason != LEFT_RUN_OPEN)
                continue;
            Position replied =
                position_after(game.rules, game_position(&game), &verdict.played.turns[1]);
            Bitboard lost =
                game_position(&game)->stones[verdict.side] & ~replied.stones[verdict.side];
            assert_true(verdict.explanation.run && !(verdict.explanation.run & ~lost));
        }
        game_free(&game);
    }
    assert_true(faults >= 2);
}

TEST(a_second_try_may_be_any_turn_about_as_good) {
    BestLine line;
    Game won = game_of(&HOUSE_RULES, "4B4/2B6/9/1W1BB4/9 w", "b2-c2A-c3A-d4A");
    Game spoilt = game_of(&HOUSE_RULES, "5BB2/1W7/3W1W3/9/2B6 w", "f3-f4A-e3W");
    assert_true(review_accepts(master, &won, CERTAIN, &line));
    assert_false(review_accepts(master, &spoilt, EVEN, &line));
    assert_true(review_accepts(master, &spoilt, GRADE_DROP - 1, &line));
    game_free(&won);
    game_free(&spoilt);
}

TEST(the_turning_point_is_the_losers_costliest_turn) {
    const Verdict verdicts[] = {
        {WHITE, 500, 350, .grade = BLUNDER},
        {BLACK, 650, 100, .grade = BLUNDER},
        {WHITE, 900, 900, .grade = SOUND},
        {BLACK, 100, 100, .forced = true},
    };
    Summary summary = {0};
    assert_int_equal(summary_turning_point(&summary, DRAWN), NO_FIGURE);
    assert_int_equal(summary_accuracy(&summary, WHITE), NO_FIGURE);
    for (size_t i = 0; i < COUNT_OF(verdicts); i++)
        summary_add(&summary, &verdicts[i]);
    assert_int_equal(summary_turning_point(&summary, BLACK_WINS), 0);
    assert_int_equal(summary_turning_point(&summary, WHITE_WINS), 1);
    assert_int_equal(summary_accuracy(&summary, WHITE), 75);
    assert_int_equal(summary_accuracy(&summary, BLACK), 8);
}

static void note_losses(const Turn *turn, const Position *after, void *survivors) {
    (void)turn;
    *(Bitboard *)survivors &= after->stones[after->side];
}

static void check_threats(const Rules *rules, const Position *position) {
    Side side = position->side;
    Position passed = with_enemy_to_move(position, side);
    Bitboard survivors = position->stones[side];
    turns_visit(rules, &passed, note_losses, &survivors);
    Threats threats;
    threats_against(rules, position, side, &threats);
    Bitboard named = 0;
    for (int i = 0; i < threats.count; i++) {
        const Threat *threat = &threats.threats[i];
        assert_false(threat->stones & named);
        assert_false(threat->stones & position_after(rules, &passed, &threat->way).stones[side]);
        named |= threat->stones;
    }
    assert_true(named == (position->stones[side] & ~survivors));
}

TEST(the_threats_name_each_stone_that_can_be_taken_once) {
    uint64_t seed = 5;
    for (size_t i = 0; i < 40; i++) {
        Game game = game_of(rules_at(i % 5), NULL, "");
        while (game.outcome.result == UNFINISHED && game.length < 30) {
            check_threats(game.rules, game_position(&game));
            Turn turn = random_turn(&game, &seed);
            assert_true(game_play(&game, &turn));
        }
        game_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_mistake_is_explained),
        cmocka_unit_test(a_forced_turn_is_never_blamed),
        cmocka_unit_test(the_tables_make_a_verdict_exact),
        cmocka_unit_test(every_claim_is_borne_out_by_a_legal_line),
        cmocka_unit_test(a_second_try_may_be_any_turn_about_as_good),
        cmocka_unit_test(the_turning_point_is_the_losers_costliest_turn),
        cmocka_unit_test(the_threats_name_each_stone_that_can_be_taken_once),
    };
    return cmocka_run_group_tests(tests, open_master, close_master);
}
