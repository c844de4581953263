#include "engine/benchmark.h"
#include "engine/support.h"

static void check_view(const Game *game) {
    View view = view_of(game->rules, game_position(game));
    StepList legal;
    steps_list(game->rules, &(Moment){.position = *game_position(game)}, &legal);
    if (!under_handicap(game->rules, game_position(game)))
        assert_int_equal(must_capture(&view), legal.steps[0].capture != QUIET);
    assert_int_equal(network_for(game->rules) != NULL, game->rules->files == MAX_FILES);
}

TEST(it_sees_when_a_capture_is_due_and_has_networks_for_the_big_board) {
    each_random_position(60, check_view);
}

static void check_networks(const Game *game) {
    const Network *network = network_for(game->rules);
    View view = view_of(game->rules, game_position(game));
    int stage = clock_stage(game->rules, game_position(game)->clock);
    if (!network)
        return;
    assert_int_equal(network_score(network, &view, stage),
                     network_score_avx2(network, &view, stage));
    Guess portable = exchange_guess(network, &view);
    Guess fast = exchange_guess_avx2(network, &view);
    assert_memory_equal(&portable, &fast, sizeof fast);
}

TEST(the_avx2_build_gives_the_portable_scores_and_nodes) {
    if (best_instructions() != BMI2_AND_AVX2)
        skip();
    each_random_position(60, check_networks);
    Master *master = master_create(SMALL_HASH, 1);
    uint64_t fastest = benchmark_run(master, &(MasterPlatform){0}, 8).nodes;
    master_use_instructions(master, PORTABLE_INSTRUCTIONS);
    assert_int_equal(benchmark_run(master, &(MasterPlatform){0}, 8).nodes, fastest);
    master_free(master);
}

TEST(weights_of_another_kind_version_or_size_are_refused) {
    static Network copy;
    Error error;
    copy = *network_for(&TRADITIONAL_RULES);
    assert_true(weights_check(&copy, sizeof copy, &error));
    assert_false(weights_check(&copy, sizeof copy - 1, &error));
    assert_contains(error.message, "bytes, and not");
    copy.header.version++;
    assert_false(weights_check(&copy, sizeof copy, &error));
    assert_contains(error.message, "it is of version 4, and this program reads version 3");
    assert_false(weights_check("Fanorona", 8, &error));
    assert_contains(error.message, "not a Fanorona weights file");
}

static struct {
    int exchanges;
    int by_guess; // the sums of the errors
    int by_count;
    int doubts;
} errors;

static void check_guess(const Game *game) {
    enum { OPEN_LEAD = 4 };
    const Position *position = game_position(game);
    const Network *network = network_for(game->rules);
    View view = view_of(game->rules, position);
    if (!network || game->rules->vela || !must_capture(&view) ||
        stones_in(position) < FEWEST_FOR_GUESS || abs(lead_of(&view)) > OPEN_LEAD)
        return;
    Master *master = master_create(SMALL_HASH, 1);
    Tuning unguessing = TUNED;
    unguessing.guess_depth = -MAX_PLY;
    master_use_tuning(master, &unguessing);
    Analysis analysis;
    master_think(master, game, &(Limits){.depth = 2}, &(MasterPlatform){0}, &analysis);
    master_free(master);
    int found = analysis.lines[0].score;
    if (is_proven(found))
        return;
    Guess guess = exchange_guess(network, &view);
    errors.exchanges++;
    errors.by_guess += abs(guess.score - found);
    errors.by_count += abs(STONE * lead_of(&view) - found);
    errors.doubts += guess.doubt;
}

TEST(guesses_beat_the_count_of_stones_and_know_their_own_error) {
    each_random_position(100, check_guess);
    assert_true(errors.exchanges > 200);
    assert_true(errors.by_guess < errors.by_count * 2 / 3);
    assert_in_range(errors.doubts, errors.by_guess * 2 / 3, errors.by_guess * 3 / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_when_a_capture_is_due_and_has_networks_for_the_big_board),
        cmocka_unit_test(the_avx2_build_gives_the_portable_scores_and_nodes),
        cmocka_unit_test(weights_of_another_kind_version_or_size_are_refused),
        cmocka_unit_test(guesses_beat_the_count_of_stones_and_know_their_own_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
