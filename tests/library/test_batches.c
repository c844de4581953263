#include "fanorona.h"
#include "game/support.h"

enum { SIZE = 16 };

static fanorona_error error;

// Each is allocated to its exact size, so that the sanitizers see a write beyond it.
static fanorona_arrays arrays_for(fanorona_shape shape) {
    size_t size = shape.size;
    return (fanorona_arrays){malloc(size * shape.planes * shape.ranks * shape.files),
                             malloc(size * shape.actions), malloc(size),
                             malloc(size * 2 * sizeof(float)), malloc(size)};
}

static void free_arrays(fanorona_arrays arrays) {
    free(arrays.observations);
    free(arrays.masks);
    free(arrays.sides);
    free(arrays.rewards);
    free(arrays.done);
}

// Plays a random one of `Game`'s turns in a batch of one, by its actions.
static void play_both(fanorona_batch *batch, const fanorona_arrays *arrays, Game *game,
                      uint64_t *seed) {
    Turn turn = random_turn(game, seed);
    int64_t actions[FANORONA_MAX_TURN_ACTIONS];
    int count = fanorona_batch_turn_actions(batch, 0, turn_text(&turn).text, actions, NULL);
    assert_in_range(count, turn.length, turn.length + 1);
    for (int i = 0; i < count; i++) {
        assert_int_equal(arrays->sides[0], game_position(game)->side);
        assert_true(arrays->masks[actions[i]] && !arrays->done[0]);
        assert_true(fanorona_batch_step(batch, &actions[i], arrays, NULL));
    }
    assert_true(game_play(game, &turn));
}

TEST(a_batch_plays_any_game_of_any_rules_to_its_result) {
    uint64_t seed = 1;
    const Rules *rules = NULL;
    for (size_t i = 0; (rules = rules_at(i)); i++) {
        fanorona_batch *batch = fanorona_batch_new(1, rules->name, NULL, false, NULL);
        fanorona_arrays arrays = arrays_for(fanorona_batch_shape(batch));
        for (int round = 0; round < 100; round++) {
            Game game = game_start(rules, &rules->start);
            fanorona_batch_reset(batch, NULL, &arrays);
            while (game.outcome.result == UNFINISHED)
                play_both(batch, &arrays, &game, &seed);
            assert_true(arrays.done[0]);
            for (Side side = WHITE; side <= BLACK; side++)
                assert_int_equal((int)arrays.rewards[side] + 1,
                                 half_points_for(game.outcome.result, side));
            fanorona_game *copy = fanorona_batch_game(batch, 0, NULL, NULL);
            assert_string_equal(fanorona_position(copy).text,
                                position_text(rules, game_position(&game)).text);
            fanorona_game_free(copy);
            game_free(&game);
        }
        free_arrays(arrays);
        fanorona_batch_free(batch);
    }
}

TEST(a_game_moves_to_another_row_with_its_chain_at_any_step) {
    fanorona_batch *batch = fanorona_batch_new(SIZE, "house", NULL, true, NULL);
    fanorona_shape shape = fanorona_batch_shape(batch);
    fanorona_arrays arrays = arrays_for(shape);
    size_t length = (size_t)shape.planes * shape.ranks * shape.files;
    int chains = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        int64_t actions[SIZE];
        fanorona_batch_random_actions(batch, seed, actions);
        assert_true(fanorona_batch_step(batch, actions, &arrays, NULL));
        fanorona_text chain;
        fanorona_game *game = fanorona_batch_game(batch, 0, &chain, NULL);
        assert_true(fanorona_batch_load(batch, 1, game, chain.text, &arrays, NULL));
        assert_memory_equal(arrays.observations, arrays.observations + length, length);
        assert_memory_equal(arrays.masks, arrays.masks + shape.actions, shape.actions);
        chains += chain.text[0] != '\0';
        fanorona_game_free(game);
    }
    assert_true(chains > 0);
    free_arrays(arrays);
    fanorona_batch_free(batch);
}

TEST(an_illegal_action_changes_no_game) {
    fanorona_batch *batch = fanorona_batch_new(2, "telo", NULL, true, NULL);
    const fanorona_arrays none = {0};
    assert_string_equal(fanorona_batch_action_text(batch, 1).text, "a1-a2");
    assert_string_equal(fanorona_batch_action_text(batch, 41).text, "");
    assert_false(fanorona_batch_step(batch, (int64_t[]){0, 1}, &none, &error));
    assert_contains(error.message, "game 1: action 1 (a1-a2) is illegal: a stone must be placed");
    assert_true(fanorona_batch_step(batch, (int64_t[]){0, 0}, &none, &error));
    assert_null(fanorona_batch_game(batch, 2, NULL, &error));
    assert_contains(error.message, "from 0 to 1, not 2");
    fanorona_batch_free(batch);
    assert_null(fanorona_batch_new(FANORONA_MAX_BATCH + 1, "telo", NULL, true, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_plays_any_game_of_any_rules_to_its_result),
        cmocka_unit_test(a_game_moves_to_another_row_with_its_chain_at_any_step),
        cmocka_unit_test(an_illegal_action_changes_no_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
