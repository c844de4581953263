// Review, puzzles and matches. The Python package's tests hold their answers to the commands'.
#include "fanorona.h"
#include "game/support.h"

static fanorona_error error;

TEST(a_review_has_a_verdict_for_each_turn) {
    fanorona_engine *engine = fanorona_engine_new(1, 1, NULL, NULL);
    fanorona_game *game = fanorona_game_new("traditional", "9/9/W2B5/9/9 w", NULL);
    assert_true(fanorona_play(game, "a3-b3", NULL) && fanorona_play(game, "d3-c3A", NULL));
    fanorona_review *review = fanorona_review_new(engine, game, &error);
    assert_int_equal(review->length, 2);
    const fanorona_verdict *first = &review->verdicts[0];
    assert_string_equal(first->grade, "blunder");
    assert_true(first->exact && first->chances == 0);
    assert_string_equal(first->line, "a3-b3 d3-c3A");
    assert_contains(first->comment, "Better is a3-");
    assert_null(review->verdicts[1].comment);
    assert_int_equal(review->turning_point, 0);
    assert_contains(review->record, "1. a3-b3??");
    fanorona_review_free(review);
    fanorona_game_free(game);
    fanorona_engine_free(engine);
}

TEST(a_puzzle_is_solved_by_its_solution) {
    fanorona_puzzles *puzzles = fanorona_puzzles_new(NULL);
    fanorona_puzzle puzzle;
    assert_false(fanorona_puzzle_at(puzzles, fanorona_puzzle_count(puzzles), &puzzle, &error));
    assert_true(fanorona_puzzle_at(puzzles, fanorona_daily_puzzle(puzzles, -1), &puzzle, NULL));
    fanorona_game *game = fanorona_game_new(puzzle.rules, puzzle.position.text, NULL);
    for (int i = 0; i < puzzle.length; i++)
        assert_true(fanorona_play(game, puzzle.solution[i].text, NULL));
    fanorona_marking marking;
    assert_true(fanorona_puzzle_mark(puzzles, puzzle.id, game, &marking, NULL));
    assert_int_equal(marking.mark, FANORONA_SOLVED);
    fanorona_game_free(game);
    fanorona_puzzles_free(puzzles);
}

static bool choose_first(const fanorona_game *game, fanorona_text *turn, void *context) {
    (void)context;
    return fanorona_legal_turns(game, turn, 1) > 0;
}

static bool give_up(const fanorona_game *game, fanorona_text *turn, void *context) {
    return !choose_first(game, turn, context);
}

static bool take_three(fanorona_game *game, void *context) {
    int *taken = context;
    assert_int_not_equal(fanorona_game_result(game), FANORONA_UNFINISHED);
    fanorona_game_free(game);
    return ++*taken < 3;
}

static const fanorona_match BETWEEN_FUNCTIONS = {
    .players = {{"first", .choose = choose_first}, {"second", .choose = choose_first}},
    .rules = "dimy",
    .openings = "2",
    .games = 8,
    .concurrency = 1,
};

TEST(like_functions_share_a_match_and_any_callback_may_stop_it) {
    fanorona_match match = BETWEEN_FUNCTIONS;
    fanorona_match_result result;
    match.concurrency = 2;
    assert_true(fanorona_play_match(&match, &result, &error));
    assert_true(result.wins + result.draws + result.losses == 8 && result.score == 0.5);

    match.players[1].choose = give_up;
    assert_false(fanorona_play_match(&match, &result, &error));
    assert_string_equal(error.message, "the match was stopped");

    int taken = 0;
    match = BETWEEN_FUNCTIONS;
    match.take = take_three;
    match.context = &taken;
    assert_false(fanorona_play_match(&match, &result, &error));
    assert_int_equal(taken, 3);
}

TEST(a_program_that_has_closed_its_input_raises_no_signal) {
    fanorona_match match = BETWEEN_FUNCTIONS;
    fanorona_match_result result;
    match.players[1] = (fanorona_player){"read -r greeting; exec <&-; echo ugiok", .turn_ms = 1};
    assert_false(fanorona_play_match(&match, &result, &error));
    assert_contains(error.message, "waiting for readyok: it stopped running");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_has_a_verdict_for_each_turn),
        cmocka_unit_test(a_puzzle_is_solved_by_its_solution),
        cmocka_unit_test(like_functions_share_a_match_and_any_callback_may_stop_it),
        cmocka_unit_test(a_program_that_has_closed_its_input_raises_no_signal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
