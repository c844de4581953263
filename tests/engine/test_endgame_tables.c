#include "base/rng.h"
#include "endgame/audit.h"
#include "endgame/lead.h"
#include "endgame/solve.h"
#include "game/support.h"

static Solution solution = {.rules = &TRADITIONAL_RULES};

static int solve_four_stones(void **state) {
    (void)state;
    return !solve_all(&solution, 4, ONE_THREAD);
}

static int free_solution(void **state) {
    (void)state;
    solution_free(&solution);
    return 0;
}

static Bitboard random_set(Rng *rng, int size, Bitboard taken) {
    Bitboard set = 0;
    while (count_points(set) < size)
        set |= point_bit(point_at(rng_draw(rng, MAX_FILES), rng_draw(rng, RANKS))) & ~taken;
    return set;
}

TEST(every_position_has_a_cell_that_holds_an_image_of_it) {
    EndgameTableIndex index = {0};
    assert_true(index_prepare(&index, FULL_BOARD, 6));
    Rng rng = {4};
    // Two tables of eight stones need no larger sets than those of six. One has over 2^32 cells.
    static const Material MATERIALS[] = {{1, 1}, {2, 3}, {5, 1}, {3, 3}, {3, 4}, {4, 4}, {3, 5}};
    for (size_t i = 0; i < COUNT_OF(MATERIALS); i++) {
        Headings headings;
        assert_true(headings_list(FULL_BOARD, MATERIALS[i], &headings));
        assert_int_equal(headings.rows, index.foldings[row_stones(MATERIALS[i])].count);
        for (int j = 0; j < 2000; j++) {
            Bitboard own = random_set(&rng, MATERIALS[i].own, 0);
            Bitboard other = random_set(&rng, MATERIALS[i].other, own);
            uint64_t cell = cell_of(&index, own, other).number;
            assert_true(cell < table_cells(FULL_BOARD, MATERIALS[i]));
            Bitboard held[2];
            assert_true(headings_stones(&headings, (uint32_t)(cell / headings.columns),
                                        (uint32_t)(cell % headings.columns), held));
            bool image = false;
            for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++)
                image |= held[WHITE] == mirrored(own, symmetry) &&
                         held[BLACK] == mirrored(other, symmetry);
            assert_true(image);
        }
        headings_free(&headings);
    }
    index_free(&index);
}

TEST(the_audit_finds_one_wrong_value_or_distance) {
    Position position = position_of(&TRADITIONAL_RULES, "8B/9/4W4/3W5/9 w");
    Cell cell = cell_of(&solution.index, position.stones[WHITE], position.stones[BLACK]);
    Value *value = &solution_table(&solution, cell.material)[cell.number];
    Value truth = *value;
    Workers alone = {.threads = 1};
    Error error;
    const Value wrong[] = {DRAW_VALUE, (Value)(truth + 1), (Value)(truth - 1), value_of(LOST, 2)};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        *value = wrong[i];
        assert_false(audit_check(&solution, cell.material, &alone, &error));
        assert_contains(error.message, "is not that of its best turn");
    }
    *value = truth;
    assert_true(audit_check(&solution, cell.material, &alone, &error));
}

static int losing_replies(const EndgameTables *tables, const Position *position) {
    Game game = game_start(&TRADITIONAL_RULES, position);
    RatedTurns replies;
    assert_true(tables_rate_turns(tables, &game, &replies));
    int count = 0;
    for (int i = 0; i < replies.count; i++)
        count += value_wdl(replies.turns[i].value) == LOST;
    return count;
}

TEST(the_first_turn_is_the_nearest_win_the_trickiest_draw_or_the_furthest_loss) {
    EndgameTables tables = solution_tables(&solution);
    Rng rng = {9};
    int draws_with_a_choice = 0;
    for (int i = 0; i < 1500; i++) {
        Position position = {.stones = {random_set(&rng, 1 + i % 2, 0)}};
        position.stones[BLACK] = random_set(&rng, 2, position.stones[WHITE]);
        Game game = game_start(&TRADITIONAL_RULES, &position);
        RatedTurns rated;
        if (!tables_rate_turns(&tables, &game, &rated))
            continue;
        assert_int_equal(rated.turns[0].value, solution_value(&solution, &position));
        for (int j = 1; j < rated.count && rated.turns[j].value == DRAW_VALUE; j++) {
            if (rated.turns[0].value != DRAW_VALUE)
                break;
            int more = losing_replies(&tables, &rated.turns[0].after) -
                       losing_replies(&tables, &rated.turns[j].after);
            assert_true(more >= 0);
            draws_with_a_choice += more > 0;
        }
    }
    assert_true(draws_with_a_choice > 100);
}

TEST(a_third_repetition_is_rated_a_draw) {
    EndgameTables tables = solution_tables(&solution);
    Position start = position_of(&TRADITIONAL_RULES, "8B/9/9/9/WWW6 w");
    Game game = game_start(&TRADITIONAL_RULES, &start);
    play_turns(&game, "a1-a2 i5-i4 a2-a1 i4-i5 a1-a2 i5-i4 a2-a1");
    RatedTurns rated;
    assert_true(tables_rate_turns(&tables, &game, &rated));
    assert_true(same_board_and_side(&rated.turns[0].after, &start));
    assert_int_equal(rated.turns[0].value, DRAW_VALUE);
    assert_int_equal(value_wdl(rated.turns[1].value), LOST);
    game_free(&game);
}

TEST(a_win_that_the_reply_would_repeat_is_passed_over) {
    EndgameTables tables = solution_tables(&solution);
    Position start = position_of(&TRADITIONAL_RULES, "9/1W7/6W2/4W4/B8 w 2");
    Game game = game_start(&TRADITIONAL_RULES, &start);
    play_turns(&game, "b4-b5 a1-a2 b5-b4 a2-a1 b4-b5 a1-a2");
    for (RatedTurns rated; game.outcome.result == UNFINISHED;) {
        Turn turn;
        assert_true(tables_rate_turns(&tables, &game, &rated));
        assert_true(turn_between(game.rules, game_position(&game), &rated.turns[0].after, &turn));
        assert_true(game_play(&game, &turn));
    }
    assert_int_equal(game.outcome.result, WHITE_WINS);
    game_free(&game);
}

// Every stage is left and taken up again by a new pair, as after a kill.
TEST(a_pair_resumes_from_any_stage) {
    Rules rules = TRADITIONAL_RULES;
    rules.points = BITBOARD(0x7F, 0x7F, 0x7F, 0, 0);
    Solution whole = {.rules = &rules};
    Solution resumed = {.rules = &rules};
    assert_true(solve_all(&whole, 4, ONE_THREAD) && solve_all(&resumed, 3, ONE_THREAD));
    for (Material material = {3, 1}; material.own >= 2; material.own--, material.other++) {
        size_t cells = table_cells(rules.points, material);
        Value *kept = calloc(2, cells);
        bool more = true;
        for (int stage = 0; more;) {
            Pair *pair = pair_open(&resumed, material);
            for (int half = 0; half < 2; half++)
                memcpy(pair_cells(pair, half), kept + half * cells, cells);
            assert_true(pair_resume(pair, stage, ONE_THREAD));
            more = pair_advance(pair, ONE_THREAD);
            stage = pair_stage(pair);
            for (int half = 0; half < 2; half++)
                memcpy(kept + half * cells, pair_cells(pair, half), cells);
            pair_close(pair);
        }
        assert_memory_equal(kept, solution_table(&whole, material), cells);
        free(kept);
    }
    solution_free(&whole);
    solution_free(&resumed);
}

TEST(the_tables_of_a_crowded_board_pass_the_audit_under_both_rules) {
    for (size_t set = 0; set < 2; set++) {
        Rules rules = *rules_at(set);
        rules.points = BITBOARD(0x1F, 0x1F, 0x1F, 0, 0);
        Solution small = {.rules = &rules};
        assert_true(solve_all(&small, MAX_TABLE_STONES, ONE_THREAD));
        for (int place = 0; place < tables_up_to(MAX_TABLE_STONES); place++) {
            Material material = material_at(place);
            if (!table_exists(&rules, material))
                continue;
            size_t cells = table_cells(rules.points, material);
            Value *solved = memcpy(malloc(cells), solution_table(&small, material), cells);
            Error error;
            assert_true(audit_complete(&small, material, ONE_THREAD, &error));
            assert_memory_equal(solved, solution_table(&small, material), cells);
            assert_true(audit_check(&small, material, ONE_THREAD, &error));
            free(solved);
        }
        solution_free(&small);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_has_a_cell_that_holds_an_image_of_it),
        cmocka_unit_test(the_audit_finds_one_wrong_value_or_distance),
        cmocka_unit_test(the_first_turn_is_the_nearest_win_the_trickiest_draw_or_the_furthest_loss),
        cmocka_unit_test(a_win_that_the_reply_would_repeat_is_passed_over),
        cmocka_unit_test(a_pair_resumes_from_any_stage),
        cmocka_unit_test(the_tables_of_a_crowded_board_pass_the_audit_under_both_rules),
        cmocka_unit_test(a_third_repetition_is_rated_a_draw),
    };
    return cmocka_run_group_tests(tests, solve_four_stones, free_solution);
}
