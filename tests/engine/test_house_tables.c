#include "coach/commentary.h"
#include "endgame/audit.h"
#include "endgame/house_solve.h"
#include "endgame/solve.h"
#include "engine/score.h"
#include "game/support.h"

static HouseTables house;
static EndgameTables tables;
static Master *master;

static int solve_four_stones(void **state) {
    (void)state;
    master = master_create(1 << 20, 1);
    bool solved = house_solve_all(&house, 4);
    tables = house_as_tables(&house);
    master_use_tables(master, &tables);
    return !solved;
}

static int free_tables(void **state) {
    (void)state;
    master_free(master);
    house_free(&house);
    return 0;
}

static BestLine best_line(const Game *game) {
    Analysis analysis;
    master_think(master, game, &(Limits){.depth = 4}, &(MasterPlatform){0}, &analysis);
    return analysis.lines[0];
}

static int games_on_the_count;

// The master plays both sides, and the game must end as it said at first.
static void check_ending(char **columns) {
    Position start = position_of(&HOUSE_RULES, columns[0]);
    Game game = game_start(&HOUSE_RULES, &start);
    int score = best_line(&game).score;
    assert_string_equal(score > 0 ? "win" : score < 0 ? "loss" : "draw", columns[1]);
    while (game.outcome.result == UNFINISHED) {
        BestLine line = best_line(&game);
        assert_true(game_play(&game, &line.turns[0]));
    }
    assert_int_equal(half_points_for(game.outcome.result, start.side),
                     1 + (score > 0) - (score < 0));
    const Position *last = game_position(&game);
    if (score != 0)
        assert_int_equal(is_on_count(score), game.outcome.ending == ENDED_STEP_LIMIT);
    if (score != 0 && !is_on_count(score) && !ends_in_sight(score))
        assert_in_range(TABLE_WIN - abs(score) - (last->clock - start.clock), 0, 1);
    games_on_the_count += is_on_count(score);
    game_free(&game);
}

TEST(the_known_endings_end_as_the_master_says) {
    each_row("vectors/house-endings.tsv", 240, check_ending);
    assert_true(games_on_the_count > 5);
}

TEST(the_audit_finds_one_wrong_clock) {
    Material material = {2, 1};
    Prospect *prospect = &house.tables[2][1].timelines[1].with_left[211];
    Error error;
    assert_true(audit_house(&house, material, ONE_THREAD, &error));
    Prospect truth = *prospect;
    *prospect = truth == LEVEL_ON_COUNT ? WON_ON_COUNT : LEVEL_ON_COUNT;
    assert_false(audit_house(&house, material, ONE_THREAD, &error));
    assert_contains(error.message, "is not that of its best turn");
    *prospect = truth;
}

TEST(a_lead_that_can_be_kept_wins_at_every_clock) {
    Solution lead = {.rules = &HOUSE_RULES};
    assert_true(solve_all(&lead, 4, ONE_THREAD));
    int kept = 0;
    for (int place = 1; place <= 4; place++) {
        Headings headings;
        assert_true(headings_list(FULL_BOARD, material_at(place), &headings));
        int sign = headings.material.own > headings.material.other ? 1 : -1;
        for (uint32_t cell = 0; cell < headings.rows * headings.columns; cell += 7) {
            Position position = {.side = WHITE};
            if (!headings_stones(&headings, cell / headings.columns, cell % headings.columns,
                                 position.stones))
                continue;
            bool keeps = sign * value_wdl(solution_value(&lead, &position)) >= 0;
            assert_true(!keeps ||
                        timeline_needs(house_timeline(&house, &position), sign, WON_ON_COUNT) == 0);
            kept += keeps;
        }
        headings_free(&headings);
    }
    assert_true(kept > 10000);
    solution_free(&lead);
}

TEST(the_search_sees_the_tables_beyond_a_capture) {
    Position start = position_of(&HOUSE_RULES, "B8/9/9/W1B6/3W1W3 w 200");
    Game game = game_start(&HOUSE_RULES, &start);
    int score = best_line(&game).score;
    assert_true(score > 0 && is_proven(score) && !ends_in_sight(score));
}

// Reviews each turn that throws away the value, and counts those explained by the count.
static int told[REASONS];

static void review_turns(char **columns) {
    Position start = position_of(&HOUSE_RULES, columns[0]);
    Game game = game_start(&HOUSE_RULES, &start);
    RatedTurns rated;
    assert_true(tables_rate_turns(&tables, &game, &rated));
    for (int i = 1; i < rated.count; i++) {
        if (value_wdl(rated.turns[i].value) == value_wdl(rated.turns[0].value))
            continue;
        Turn turn;
        Verdict verdict = {0};
        Text comment = {0};
        turn_between(&HOUSE_RULES, &start, &rated.turns[i].after, &turn);
        assert_true(game_play(&game, &turn) && review_turn(master, &game, 0, &verdict));
        assert_true(verdict.exact && verdict.grade == BLUNDER);
        comment_on_turn(&verdict, &comment);
        Reason reason = verdict.explanation.reason;
        told[reason]++;
        assert_int_equal(strstr(comment.data, "on the count") != NULL,
                         reason == COUNT_WIN_LET_GO || reason == LOST_ON_THE_COUNT);
        if (reason == COUNT_WIN_LET_GO || reason == TABLE_WIN_LET_GO)
            assert_int_equal(rated.turns[0].on_count, reason == COUNT_WIN_LET_GO);
        if (reason == LOST_ON_THE_COUNT || reason == TABLE_DRAW_LET_GO)
            assert_int_equal(rated.turns[i].on_count, reason == LOST_ON_THE_COUNT);
        text_free(&comment);
        game_take_back(&game);
    }
    game_free(&game);
}

TEST(a_review_speaks_of_the_count_just_when_it_decides) {
    each_row("vectors/house-endings.tsv", 240, review_turns);
    assert_true(told[COUNT_WIN_LET_GO] + told[LOST_ON_THE_COUNT] > 0 && told[TABLE_WIN_LET_GO] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_known_endings_end_as_the_master_says),
        cmocka_unit_test(the_audit_finds_one_wrong_clock),
        cmocka_unit_test(a_lead_that_can_be_kept_wins_at_every_clock),
        cmocka_unit_test(the_search_sees_the_tables_beyond_a_capture),
        cmocka_unit_test(a_review_speaks_of_the_count_just_when_it_decides),
    };
    return cmocka_run_group_tests(tests, solve_four_stones, free_tables);
}
