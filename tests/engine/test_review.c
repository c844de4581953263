#include "coach/commentary.h"
#include "coach/lines.h"
#include "coach/tries.h"
#include "endgame/solve.h"
#include "endgame_files/tablebase.h"
#include "engine/borne_out.h"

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
                "It leaves f2, g2, h2 and i2 open to a chain from d3, which takes 12.");
    assert_says(last_verdict(house, NULL, "e2-e3A d4-e5W-e4A d2-e3A-d4A f3-f4W-e5W"),
                MISSED_CAPTURE, "It takes 5, and a better capture takes 12.");
    assert_says(last_verdict(house, "5BB2/1W7/3W1W3/9/2B6 w", "f3-f4A-e3W"), WENT_TOO_FAR,
                "should have stopped on f4");
    assert_says(last_verdict(house, "4B4/2B6/9/1W1BB4/9 w", "b2-c2A"), STOPPED_TOO_SOON,
                "going on to d4 takes 2 more");
    assert_says(last_verdict(house, "2W6/1B7/7W1/6B2/2W6 w 298", "h3-i3"), COUNT_AT_LIMIT,
                "At step 300, White has 2 stones to Black's 2.");
}

TEST(a_forced_turn_is_never_blamed) {
    Verdict verdict = last_verdict(&HOUSE_RULES, "9/9/W1B1B4/9/9 w", "a3-b3A");
    assert_true(verdict.forced);
    assert_int_equal(verdict.grade, SOUND);
    assert_int_equal(verdict.chances, verdict.best_chances);
}

TEST(the_tables_make_a_verdict_exact) {
    Tablebase *tablebase = tablebase_open(NULL, NULL, NULL);
    master_use_tables(master, tablebase_tables(tablebase, &TRADITIONAL_RULES));
    Verdict verdict = last_verdict(&TRADITIONAL_RULES, "9/9/W1W1B4/9/9 w", "c3-d3A");
    assert_true(verdict.exact && verdict.grade == SOUND && verdict.chances == CERTAIN);
    verdict = last_verdict(&TRADITIONAL_RULES, "9/9/WW2B4/9/9 w", "b3-c3");
    assert_true(verdict.exact && verdict.grade == BLUNDER && verdict.chances == EVEN);
    verdict = last_verdict(&TRADITIONAL_RULES, "9/9/W3B4/9/7W1 w", "a3-a4");
    assert_says(verdict, TABLE_WIN_LET_GO, "this only draws");
    master_use_tables(master, NULL);
    tablebase_close(tablebase);
}

TEST(the_tables_in_reach_of_a_game_do_not_depend_on_an_earlier_one) {
    Tablebase *tablebase = tablebase_open(NULL, NULL, NULL);
    Game game = game_start(&HOUSE_RULES, &HOUSE_RULES.start);
    assert_null(tablebase_tables_at_hand(tablebase, &game));
    const EndgameTables *loaded = tablebase_tables(tablebase, &HOUSE_RULES);
    assert_ptr_equal(tablebase_tables_at_hand(tablebase, &game), loaded);
    assert_null(tablebase_tables_in_reach(tablebase, &game));
    tablebase_close(tablebase);
}

TEST(a_turn_that_loses_is_not_told_as_one_that_draws) {
    assert_says(last_verdict(&TELO_RULES, NULL, "a1"), TABLE_WIN_LET_GO,
                "won, and this only draws.");
    assert_says(last_verdict(&TELO_RULES, NULL, "b1"), WIN_TO_LOSS, "won, and this loses it.");
}

TEST(a_count_of_turns_is_of_one_side) {
    assert_says(last_verdict(&TELO_RULES, "B2/1B1/W2 w", "a2"), LOSES_GAME,
                "It lets Black win on its next turn.");
    assert_says(last_verdict(&TELO_RULES, "1BW/BW1/1WB w", "b2-a1"), LOSES_GAME,
                "It lets Black win, here in 2 turns.");
}

// A folder can have a table without its twin. Here the side with three stones can then rate its
// turns, and the other side cannot.
TEST(a_turn_that_the_tables_rate_is_not_judged_by_an_estimate) {
    Solution solution = {.rules = &TRADITIONAL_RULES};
    assert_true(solve_all(&solution, 4, ONE_THREAD));
    const EndgameTables tables = solution_tables(&solution);
    solution_drop(&solution, (Material){3, 1});
    master_use_tables(master, &tables);
    master_cap_nodes(master, 1);
    Game game = game_of(&TRADITIONAL_RULES, "W1W1W4/9/9/9/8B w", "a5-a4 i1-i2");
    Verdict verdict;
    assert_true(review_turn(master, &game, 0, &verdict));
    assert_true(verdict.exact && verdict.chances == CERTAIN);
    assert_true(review_turn_before(master, &game, NULL, &verdict));
    assert_true(review_turn_before(master, &game, &verdict, &verdict));
    assert_true(verdict.exact && verdict.chances == CERTAIN);
    master_cap_nodes(master, 0);
    master_use_tables(master, NULL);
    game_free(&game);
    solution_free(&solution);
}

TEST(every_reason_is_borne_out_and_the_chances_move_only_by_the_drops) {
    uint64_t seed = 3;
    int faults = 0;
    for (size_t set = 0; set < 2; set++) {
        Game game = game_of(rules_at(set), NULL, "");
        while (game.outcome.result == UNFINISHED && game.length < 24) {
            Turn turn = random_turn(&game, &seed);
            assert_true(game_play(&game, &turn));
        }
        Verdict verdict = {0};
        for (int i = game.length - 1; i >= 0; i--) {
            const Verdict next = verdict;
            bool is_last = i == game.length - 1;
            assert_true(review_turn_before(master, &game, is_last ? NULL : &next, &verdict));
            assert_true(same_turn(&verdict.played.turns[0], &game.turns[i].turn));
            assert_true(is_last || verdict.chances == CERTAIN - next.best_chances);
            int drop = verdict.best_chances - verdict.chances;
            assert_true(drop >= 0 && (drop < GRADE_DROP) == (verdict.grade == SOUND));
            if (verdict.grade == SOUND)
                continue;
            faults++;
            const Game before = game_until(&game, i);
            assert_borne_out(&before, &verdict.explanation, &verdict.played, &verdict.best);
        }
        game_free(&game);
    }
    assert_true(faults >= 8);
}

// A short search overrates f4-e4A here, by 8 points.
TEST(the_better_turn_for_a_mistake_is_worth_what_the_review_says) {
    const char *turns = "e2-e3A f4-e5W e3-e4A-f4A g5-h4A-g3A-g4W f1-f2A-e3A";
    Verdict verdict;
    Game game = game_of(&TRADITIONAL_RULES, NULL, turns);
    master_forget(master);
    assert_true(review_turn(master, &game, 4, &verdict) && verdict.grade >= MISTAKE);
    const Game before = game_until(&game, 4);
    BestLine line;
    master_forget(master);
    assert_true(line_after_turn(master, &before, &verdict.best.turns[0], SECOND_LOOK_NODES, &line));
    assert_true(verdict.best_chances - winning_chances(game.rules, line.score) < GRADE_DROP);
    game_free(&game);
}

static bool always(void *context) {
    (void)context;
    return true;
}

// At White's sixth turn a2-b2 is refuted, and the next search prefers b1-b2, which loses by force.
TEST(a_turn_that_replaces_a_refuted_better_turn_is_confirmed_too) {
    Game game = game_of(&TRADITIONAL_RULES, NULL,
                        "e2-e3A f4-e5W e3-e4A-f4W d5-d4A-e3A-d2W-e2W g2-g3A-f2W h3-h2A-g1W-h1W "
                        "f2-g2W i4-i3A a1-a2A c3-d3W g2-f2 f3-f4W b1-b2 h5-h4 c1-d1 d3-d2A b2-c2A "
                        "b5-b4 a2-a1 h1-g1 c2-c3 c5-c4A a1-b1 c4-c3 b1-a1 c3-b2A");
    Verdict verdicts[26];
    Master *reviewer = master_create(REVIEW_HASH_BYTES, 1);
    assert_true(review_game(reviewer, &game, verdicts, always, NULL));
    master_free(reviewer);
    assert_false(same_turn(&verdicts[10].best.turns[0], &game.turns[12].turn));
    game_free(&game);
}

static Game reply(const char *turn) {
    Game game = game_of(&HOUSE_RULES, NULL, "f2-e3A");
    play_turns(&game, turn);
    return game;
}

// The review is said to have found `shortfall` more for the best turn than the try is worth.
static Mark second_try(const char *turn, int shortfall, Correction *correction) {
    Game best = reply("e5-d4A-c5W");
    Game played = reply("f3-f2A");
    Game tried = reply(turn);
    Mistake mistake = {best.turns[1].turn, CERTAIN, played.turns[1].turn, 0};
    Mark mark = WRONG;
    master_forget(master);
    assert_true(judge_second_try(master, &mistake, &tried, &mark, correction));
    if (mark == WRONG) {
        mistake.best_chances = winning_chances(&HOUSE_RULES, correction->played.score) + shortfall;
        master_forget(master);
        assert_true(judge_second_try(master, &mistake, &tried, &mark, correction));
    }
    game_free(&best);
    game_free(&played);
    game_free(&tried);
    return mark;
}

TEST(a_second_try_may_be_any_turn_about_as_good) {
    Correction correction;
    assert_int_equal(second_try("e5-d4A-c5W", CERTAIN, &correction), SOLVED);
    assert_int_equal(second_try("d3-d4W", GRADE_DROP - 1, &correction), SOLVED);
    assert_true(second_try("d3-d4W", GRADE_DROP, &correction) == WRONG && correction.good);
    assert_true(second_try("d3-d4W", 2 * GRADE_DROP, &correction) == WRONG && !correction.good);
    assert_true(second_try("f3-f2A", 0, &correction) == WRONG && !correction.good);
    Game before = reply("");
    assert_borne_out(&before, &correction.explanation, &correction.played, &correction.best);
    game_free(&before);
}

TEST(the_turning_point_is_the_losers_costliest_turn) {
    const Verdict verdicts[] = {
        {WHITE, 500, 350, .grade = BLUNDER},
        {BLACK, 650, 100, .grade = BLUNDER, .index = 1},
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
        cmocka_unit_test(the_tables_in_reach_of_a_game_do_not_depend_on_an_earlier_one),
        cmocka_unit_test(a_turn_that_loses_is_not_told_as_one_that_draws),
        cmocka_unit_test(a_count_of_turns_is_of_one_side),
        cmocka_unit_test(a_turn_that_the_tables_rate_is_not_judged_by_an_estimate),
        cmocka_unit_test(every_reason_is_borne_out_and_the_chances_move_only_by_the_drops),
        cmocka_unit_test(the_better_turn_for_a_mistake_is_worth_what_the_review_says),
        cmocka_unit_test(a_turn_that_replaces_a_refuted_better_turn_is_confirmed_too),
        cmocka_unit_test(a_second_try_may_be_any_turn_about_as_good),
        cmocka_unit_test(the_turning_point_is_the_losers_costliest_turn),
        cmocka_unit_test(the_threats_name_each_stone_that_can_be_taken_once),
    };
    return cmocka_run_group_tests(tests, open_master, close_master);
}
