#include "base/rng.h"
#include "engine/move_picker.h"
#include "engine/support.h"
#include "engine/transposition.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Analysis analysis;

static const BestLine *think_about(const Game *game, Limits limits) {
    Master *master = master_create(SMALL_HASH, 1);
    assert_non_null(master);
    master_think(master, game, &limits, &(MasterPlatform){0}, &analysis);
    master_free(master);
    return &analysis.lines[0];
}

static const BestLine *think(const Rules *rules, const char *text, const char *turns, int depth) {
    Position start = position_of(rules, text);
    Game game = game_start(rules, &start);
    play_turns(&game, turns);
    think_about(&game, (Limits){.depth = depth});
    game_free(&game);
    return &analysis.lines[0];
}

// Reading a turn's text back proves that it is legal.
static void assert_lines_are_legal(const Game *game) {
    assert_true(analysis.count > 0);
    for (int i = 0; i < analysis.count; i++) {
        Game copy;
        assert_true(game_copy(game, 0, &copy));
        assert_true(analysis.lines[i].length > 0);
        for (int j = 0; j < analysis.lines[i].length; j++)
            play_turns(&copy, turn_text(&analysis.lines[i].turns[j]).text);
        game_free(&copy);
    }
}

static void check_stopping(const Game *game) {
    uint64_t nodes = 1 + position_key(game_position(game)) % 600;
    think_about(game, (Limits){.nodes = nodes, .lines = 1 + game->length % 3});
    assert_lines_are_legal(game);
    assert_in_range(analysis.nodes, 1, nodes + MAX_PLY);
    atomic_bool stop = true;
    think_about(game, (Limits){.stop = &stop});
    assert_lines_are_legal(game);
}

TEST(stopped_at_any_moment_it_has_a_legal_turn) {
    each_random_position(12, check_stopping);
}

static void check_several_lines(const Game *game) {
    think_about(game, (Limits){.depth = 4, .lines = 4});
    assert_lines_are_legal(game);
    for (int i = 1; i < analysis.count; i++) {
        assert_true(analysis.lines[i].score <= analysis.lines[i - 1].score);
        for (int j = 0; j < i; j++)
            assert_false(same_turn(&analysis.lines[i].turns[0], &analysis.lines[j].turns[0]));
    }
}

TEST(several_lines_are_distinct_and_in_order) {
    each_random_position(6, check_several_lines);
}

// 1 if the side to move can force a win within `turns`, -1 if it must lose, or else 0.
static int plain_proof(const Rules *rules, const Position *position, int turns) {
    Result result = position_outcome(rules, position).result;
    if (result != UNFINISHED || turns == 0)
        return (result == win_for(position->side)) -
               (result == win_for(other_side(position->side)));
    Position after[512];
    int count = turns_generate(PORTABLE_INSTRUCTIONS, rules, position, after, COUNT_OF(after));
    int best = -1;
    for (int i = 0; i < count && best < 1; i++)
        best = greatest(best, -plain_proof(rules, &after[i], turns - 1));
    return best;
}

static int proofs_checked;

static void check_proofs(const Game *game) {
    const Position *position = game_position(game);
    if (stones_in(position) > 8)
        return;
    int score = think_about(game, (Limits){.depth = 9})->score;
    int truth = plain_proof(game->rules, position, 3);
    if (truth != 0)
        assert_true(ends_in_sight(score) && score * truth > 0);
    if (ends_in_sight(score) && turns_to_end(score) <= 5) {
        assert_int_equal(plain_proof(game->rules, position, turns_to_end(score)),
                         score > 0 ? 1 : -1);
        proofs_checked++;
    }
}

TEST(its_proofs_agree_with_a_plain_minimax) {
    each_random_position(60, check_proofs);
    assert_true(proofs_checked > 100);
}

TEST(one_stone_wins_at_step_300_and_draws_at_turn_100) {
    assert_int_equal(think(&HOUSE_RULES, "7BB/9/9/9/WWW6 w 297", "", 6)->score, WIN - 3);
    assert_int_equal(think(&HOUSE_RULES, "7BB/9/9/9/WW7 w 297", "", 6)->score, 0);
    assert_int_equal(think(&TRADITIONAL_RULES, "8B/9/9/9/WWWWW4 w 97", "", 6)->score, 0);
    assert_true(think(&TRADITIONAL_RULES, "8B/9/9/9/WWWWW4 w 0", "", 6)->score > 3 * STONE);
}

TEST(the_side_behind_takes_a_third_repetition) {
    const char *start = "8B/9/9/9/WWWWW4 w 0";
    const BestLine *line =
        think(&TRADITIONAL_RULES, start, "a1-a2 i5-i4 a2-a1 i4-i5 a1-a2 i5-i4 a2-a1", 6);
    assert_int_equal(line->score, 0);
    assert_string_equal(turn_text(&line->turns[0]).text, "i4-i5");
    assert_true(think(&TRADITIONAL_RULES, start, "a1-a2 i5-i4 a2-a1", 6)->score < -3 * STONE);
}

TEST(it_keeps_to_its_clock) {
    Master *master = master_create(SMALL_HASH, 1);
    Game game = game_start(&TRADITIONAL_RULES, &TRADITIONAL_RULES.start);
    for (int left = 10; left <= 1000; left *= 10) {
        Limits limits = {0};
        limits_set_clock(&limits, left, 5, 0);
        double now = 0;
        master_think(master, &game, &limits, &(MasterPlatform){.clock = &(Clock){tick, &now}},
                     &analysis);
        assert_in_range((int)now, left / 50, left - 1);
    }
    master_free(master);
}

// Each turn takes all that it may, and is late by a little. Now and then it is late by a lot.
TEST(a_long_game_leaves_a_reserve_on_the_clock) {
    for (int increment = 5; increment <= 500; increment *= 10) {
        double left = 1000;
        for (int turn = 1; turn <= 1000; turn++) {
            Limits limits = {0};
            limits_set_clock(&limits, left, increment, 0);
            assert_true(limits.most_ms > 0);
            left -= limits.most_ms + (turn % 100 == 0 ? 8 * USUAL_OVERHEAD_MS : 1);
            assert_true(left > 0);
            left += increment;
        }
    }
    Limits usual = {0};
    Limits wary = {0};
    limits_set_clock(&usual, 1000, 10, 0);
    limits_share_clock(&wary, (PlayerClock){1000, 10, 0, 100});
    assert_true(usual.most_ms > 100 && wary.most_ms < 10);
}

static int compare_positions(const void *a, const void *b) {
    return memcmp(((const Position *)a)->stones, ((const Position *)b)->stones,
                  2 * sizeof(Bitboard));
}

TEST(thousands_of_turns_are_picked_in_order_and_each_once) {
    enum { TURNS = 12229 };
    static Searcher searcher;
    static Position all[TURNS + 1];
    static Position picked[TURNS];
    const Rules *rules = &TRADITIONAL_RULES;
    Position position = position_of(rules, CROWDED);
    assert_int_equal(turns_generate(best_instructions(), rules, &position, all, TURNS + 1), TURNS);
    static Bucket bucket;
    TranspositionTable tt = {.buckets = &bucket, .count = 1};
    Search search = {
        .rules = rules, .tuning = TUNED, .instructions = best_instructions(), .tt = &tt};
    searcher.search = &search;
    View view = view_of(rules, &position);
    MovePicker picker = picker_open(&searcher, &position, &view, 0, 0);
    searcher.search = NULL;
    int count = 0;
    for (const Position *after = NULL; (after = picker_next_distinct(&picker));)
        picked[count++] = *after;
    for (int i = 1; i < TURNS; i++)
        assert_true(picker.priorities[i - 1] > picker.priorities[i]);
    qsort(all, TURNS, sizeof *all, compare_positions);
    qsort(picked, (size_t)count, sizeof *picked, compare_positions);
    int distinct = 0;
    for (int i = 0; i < TURNS; i++)
        if (i == 0 || !same_position(&all[i - 1], &all[i]))
            assert_true(same_position(&all[i], &picked[distinct++]));
    assert_int_equal(count, distinct);
    assert_true(count < TURNS);
}

enum { HELPERS = 2, PATIENCE_MS = 20000 };

static atomic_int helpers_seen;
static _Thread_local bool seen;

// A tablebase that knows nothing, and counts the threads whose search gets as far as probing it.
static bool note_thread(void *source, Cell cell, ProbeKind probe, Value *value) {
    (void)source, (void)cell, (void)probe, (void)value;
    helpers_seen += !seen;
    seen = true;
    return false;
}

// Holds the main thread, which on a busy machine could finish before a helper began.
static void wait_for_helpers(const Analysis *so_far, void *context) {
    (void)context;
    for (int ms = 0; so_far->depth == 1 && helpers_seen < HELPERS && ms < PATIENCE_MS; ms++)
        usleep(1000);
}

TEST(threads_share_a_search) {
    EndgameTableIndex index = {0};
    assert_true(index_prepare(&index, FULL_BOARD, 5));
    EndgameTables tables = {&TRADITIONAL_RULES, 5, &index, note_thread, .source = NULL};
    Master *master = master_create(SMALL_HASH, 1 + HELPERS);
    master_use_tables(master, &tables);
    Position start = position_of(&TRADITIONAL_RULES, "B7B/3B5/9/1W1W1W3/4W4 w 0");
    Game game = game_start(&TRADITIONAL_RULES, &start);
    seen = true;
    master_think(master, &game, &(Limits){.depth = 12, .lines = 2},
                 &(MasterPlatform){.in_parallel = in_parallel, .report = wait_for_helpers},
                 &analysis);
    assert_int_equal(helpers_seen, HELPERS);
    assert_int_equal(analysis.depth, 12);
    assert_lines_are_legal(&game);
    master_free(master);
    index_free(&index);
}

TEST(the_transposition_table_gives_back_what_it_stored) {
    TranspositionTable tt;
    assert_true(tt_open(&tt, SMALL_HASH));
    tt_clear(&tt);
    Rng rng = {1};
    for (int i = 0; i < 50000; i++) {
        Key key = rng_next(&rng);
        assert_int_equal(tt_probe(&tt, key).bound, NO_BOUND);
        TTEntry kept = {(Bound)(1 + i % 3), rng_draw(&rng, 2 * WIN + 1) - WIN, i % 128,
                        (Signature)i % SIGNATURES};
        tt_store(&tt, key, kept);
        TTEntry found = tt_probe(&tt, key);
        assert_memory_equal(&found, &kept, sizeof kept);
    }
    tt_close(&tt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stopped_at_any_moment_it_has_a_legal_turn),
        cmocka_unit_test(several_lines_are_distinct_and_in_order),
        cmocka_unit_test(its_proofs_agree_with_a_plain_minimax),
        cmocka_unit_test(one_stone_wins_at_step_300_and_draws_at_turn_100),
        cmocka_unit_test(the_side_behind_takes_a_third_repetition),
        cmocka_unit_test(it_keeps_to_its_clock),
        cmocka_unit_test(a_long_game_leaves_a_reserve_on_the_clock),
        cmocka_unit_test(thousands_of_turns_are_picked_in_order_and_each_once),
        cmocka_unit_test(threads_share_a_search),
        cmocka_unit_test(the_transposition_table_gives_back_what_it_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
