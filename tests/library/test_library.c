#include "fanorona.h"
#include "game/support.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static fanorona_error error;

TEST(a_game_is_listed_played_and_taken_back) {
    fanorona_game *game = fanorona_game_new("house", "9/9/2BW1B3/9/9 w", NULL);
    fanorona_text turns[2] = {{""}, {"untouched"}};
    assert_int_equal(fanorona_legal_turns(game, turns, 1), 2);
    assert_string_equal(turns[0].text, "d3-e3A");
    assert_string_equal(turns[1].text, "untouched");
    assert_false(fanorona_take_back(game, &error));
    assert_false(fanorona_play(game, "d3-e3", &error));
    assert_contains(error.message, "d3-e3W");
    assert_true(fanorona_play(game, "d3e3w", &error) && fanorona_play(game, "f3-g3W", &error));
    assert_int_equal(fanorona_game_result(game), FANORONA_BLACK_WINS);
    assert_int_equal(fanorona_legal_turns(game, NULL, 0), 0);
    assert_true(fanorona_take_back(game, NULL));
    assert_int_equal(fanorona_played_turns(game, turns, 2), 1);
    assert_string_equal(turns[0].text, "d3-e3W");
    assert_string_equal(fanorona_position(game).text, "9/9/4WB3/9/9 b 1");
    fanorona_game_free(game);
    assert_null(fanorona_game_new("chess", NULL, &error));
    assert_contains(error.message, "'chess'");
    assert_null(fanorona_game_new("dimy", "9/9/9/9/9 w", NULL));
}

static bool keep_latest(fanorona_game *game, void *context) {
    fanorona_game **kept = context;
    fanorona_game_free(*kept);
    *kept = game;
    return fanorona_tag(game, "Last") == NULL;
}

TEST(records_are_read_a_game_at_a_time_and_written) {
    const char *text = "1. d2-e3A *\n[White \"Rabe\"]\n1. e2-e3A 0-1\n1. e2-e4 *";
    fanorona_game *game = NULL;
    assert_false(fanorona_read_record(text, strlen(text), keep_latest, &game, &error));
    assert_contains(error.message, "game 3");
    assert_string_equal(fanorona_tag(game, "white"), "Rabe");
    assert_int_equal(fanorona_game_result(game), FANORONA_BLACK_WINS);
    assert_true(fanorona_play(game, "f4-e5W", NULL));
    char *written = fanorona_write_record(game, NULL);
    assert_contains(written, "[White \"Rabe\"]\n[Result \"*\"]\n\n1. e2-e3A f4-e5W *\n");
    free(written);
    text = "[Last \"yes\"]\n1. d2-e3A *\n1. e2-e4 *";
    assert_true(fanorona_read_record(text, strlen(text), keep_latest, &game, &error));
    fanorona_game_free(game);
}

TEST(a_reader_goes_on_past_a_faulty_game) {
    const char *text = "1. e2-e4 *\n[White \"Rabe\"]\n1. e2-e3A 0-1";
    assert_null(fanorona_reader_new("", 0, &error));
    assert_contains(error.message, "no game");
    fanorona_reader *reader = fanorona_reader_new(text, strlen(text), NULL);
    assert_null(fanorona_reader_next(reader, &error));
    assert_contains(error.message, "game 1, line 1, turn 1: e4 is not next to e2");
    assert_true(fanorona_reader_has_game(reader));
    fanorona_game *game = fanorona_reader_next(reader, NULL);
    assert_false(fanorona_reader_has_game(reader));
    assert_null(fanorona_reader_next(reader, NULL));
    fanorona_reader_free(reader);
    assert_string_equal(fanorona_tag(game, "White"), "Rabe");
    fanorona_game_free(game);
}

static void check_opponent(char **columns) {
    fanorona_game *game = fanorona_game_new("house", columns[0], NULL);
    fanorona_text turn;
    assert_false(fanorona_streak_turn(game, -1, 0, &turn, NULL));
    if (number_of(columns[1]) < 3) {
        assert_true(fanorona_streak_turn(game, number_of(columns[1]),
                                         strtoull(columns[2], NULL, 16), &turn, NULL));
        assert_string_equal(turn.text, columns[4]);
    }
    fanorona_game_free(game);
}

TEST(the_streak_opponent_plays_its_turns_under_house_rules_only) {
    each_row("vectors/opponent.tsv", 120, check_opponent);
    fanorona_game *game = fanorona_game_new("traditional", NULL, NULL);
    assert_false(fanorona_streak_turn(game, 0, 0, &(fanorona_text){""}, &error));
    assert_contains(error.message, "house rules");
    fanorona_game_free(game);
}

TEST(an_engine_searches_and_probes) {
    fanorona_engine *engine = fanorona_engine_new(1, 2, TEST_DATA "/formats/tables-1", &error);
    fanorona_game *start = fanorona_game_new("traditional", NULL, NULL);
    fanorona_game *ending = fanorona_game_new("traditional", "9/9/WW2B4/9/9 w", NULL);
    fanorona_best best;
    fanorona_ending value;
    assert_false(fanorona_search(engine, start, 0, 0, &best, &error));
    assert_false(fanorona_search(engine, start, 101, 0, &best, &error));
    assert_contains(error.message, "from 0 to 100, not 101");
    assert_true(fanorona_search(engine, start, 5, 0, &best, &error));
    assert_true(best.depth == 5 && !best.proven && fanorona_play(start, best.turn.text, NULL));
    assert_true(fanorona_search(engine, ending, 0, 1, &best, &error));
    assert_true(best.proven && best.score > 0);
    assert_false(fanorona_probe(engine, start, &value, &error));
    assert_true(fanorona_probe(engine, ending, &value, &error));
    assert_true(value.value == 1 && value.distance == 22);
    assert_true(fanorona_play(ending, value.turn.text, NULL) &&
                fanorona_probe(engine, ending, &value, NULL));
    assert_true(value.value == -1 && value.distance == 21);
    fanorona_game_free(start);
    fanorona_game_free(ending);
    fanorona_engine_free(engine);
}

TEST(an_engine_gives_several_lines_and_plays_at_a_level) {
    fanorona_engine *engine = fanorona_engine_new(1, 1, NULL, &error);
    fanorona_game *game = fanorona_game_new("traditional", NULL, NULL);
    static fanorona_line lines[FANORONA_MAX_LINES];
    fanorona_text turns[2];
    assert_string_equal(fanorona_rules(game), "traditional");
    assert_int_equal(fanorona_search_lines(engine, game, 4, 0, lines, 0, &error), 0);
    assert_int_equal(fanorona_search_lines(engine, game, 4, 0, lines, 16, &error), 5);
    for (int i = 0; i < 5; i++) {
        assert_true(i == 0 || lines[i].score <= lines[i - 1].score);
        for (int turn = 0; turn < lines[i].length; turn++)
            assert_true(fanorona_play(game, lines[i].turns[turn].text, &error));
        while (fanorona_take_back(game, NULL)) {
        }
    }
    assert_false(fanorona_level_turn(engine, game, FANORONA_LEVELS + 1, 7, turns, &error));
    assert_contains(error.message, "from 1 to 8");
    for (int i = 0; i < 2; i++)
        assert_true(fanorona_level_turn(engine, game, 2, 7, &turns[i], &error));
    assert_string_equal(turns[0].text, turns[1].text);
    assert_true(fanorona_play(game, turns[0].text, &error));
    fanorona_game_free(game);
    fanorona_engine_free(engine);
}

static atomic_bool has_answered;

static void *keep_stopping(void *engine) {
    while (!has_answered) {
        usleep(20000);
        fanorona_stop(engine);
    }
    return NULL;
}

TEST(another_thread_stops_a_search_and_a_solve_and_the_engine_goes_on) {
    fanorona_engine *engine = fanorona_engine_new(1, 2, NULL, &error);
    fanorona_game *game = fanorona_game_new("traditional", NULL, NULL);
    fanorona_game *ending = fanorona_game_new("traditional", "9/9/WW2B4/9/9 w", NULL);
    fanorona_line line;
    fanorona_solution solution;
    pthread_t stopper;
    assert_int_equal(pthread_create(&stopper, NULL, keep_stopping, engine), 0);
    assert_int_equal(fanorona_search_lines(engine, game, 0, 0, &line, 1, &error), 1);
    assert_false(fanorona_solve(engine, game, 0, NULL, &solution, &error));
    has_answered = true;
    assert_int_equal(pthread_join(stopper, NULL), 0);
    assert_true(fanorona_solve(engine, ending, 0, NULL, &solution, &error));
    assert_true(solution.value == 1 && fanorona_play(ending, solution.turn.text, NULL));
    assert_true(fanorona_solve(engine, ending, 0, NULL, &solution, &error));
    assert_int_equal(solution.value, -1);
    assert_false(fanorona_solve(engine, game, 10, NULL, &solution, &error));
    fanorona_game_free(game);
    fanorona_game_free(ending);
    fanorona_engine_free(engine);
}

TEST(an_engine_refuses_a_folder_that_it_cannot_trust) {
    char folder[] = "/tmp/fanorona-library-XXXXXX";
    char path[sizeof folder + 10];
    assert_null(fanorona_engine_new(0, 1, NULL, &error));
    assert_null(fanorona_engine_new(1, 1, folder, &error));
    assert_contains(error.message, folder);
    snprintf(path, sizeof path, "%s/3-2.wdl", mkdtemp(folder));
    FILE *file = fopen(path, "w");
    assert_true(file && fputs("a shopping list", file) >= 0 && fclose(file) == 0);
    assert_null(fanorona_engine_new(1, 1, folder, &error));
    assert_contains(error.message, "3-2.wdl: it is not a Fanorona table");
    assert_true(unlink(path) == 0 && rmdir(folder) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_listed_played_and_taken_back),
        cmocka_unit_test(records_are_read_a_game_at_a_time_and_written),
        cmocka_unit_test(a_reader_goes_on_past_a_faulty_game),
        cmocka_unit_test(the_streak_opponent_plays_its_turns_under_house_rules_only),
        cmocka_unit_test(an_engine_searches_and_probes),
        cmocka_unit_test(an_engine_gives_several_lines_and_plays_at_a_level),
        cmocka_unit_test(another_thread_stops_a_search_and_a_solve_and_the_engine_goes_on),
        cmocka_unit_test(an_engine_refuses_a_folder_that_it_cannot_trust),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
