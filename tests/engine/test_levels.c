#include "endgame/solve.h"
#include "engine/book.h"
#include "engine/levels.h"
#include "engine/support.h"

TEST(a_weak_level_stops_when_its_time_is_up) {
    Position position = position_of(&TRADITIONAL_RULES, CROWDED);
    Game game = game_start(&TRADITIONAL_RULES, &position);
    double now = 0;
    Rival rival = {.platform = &(MasterPlatform){.clock = &(Clock){tick, &now}}, .level = 4};
    Turn turn = rival_turn(&rival, &game, &(Limits){.most_ms = 10}, &(Rng){1});
    assert_in_range((int)now, 10, 11 + MAX_TURN_STEPS);
    play_turns(&game, turn_text(&turn).text);
    game_free(&game);
}

static Solution small_tables = {.rules = &TRADITIONAL_RULES};

// The ticking clock cuts the top levels short at a few thousand nodes.
static void check_levels(const Game *game) {
    Master *master = master_create(SMALL_HASH, 1);
    EndgameTables tables = solution_tables(&small_tables);
    Rng rng = {position_key(game_position(game))};
    double now = 0;
    MasterPlatform platform = {.clock = &(Clock){tick, &now}};
    for (int level = 1; level <= LEVELS; level++) {
        Rival rival = {master, &tables, &platform, level};
        Turn turn = rival_turn(&rival, game, &(Limits){.most_ms = 3}, &rng);
        assert_true(turn.length > 0);
        Game copy;
        assert_true(game_copy(game, 0, &copy));
        play_turns(&copy, turn_text(&turn).text);
        game_free(&copy);
    }
    master_free(master);
}

TEST(every_level_plays_legal_turns_under_every_rule_set) {
    assert_true(solve_all(&small_tables, 4, ONE_THREAD));
    each_random_position(10, check_levels);
    solution_free(&small_tables);
}

TEST(the_weakest_level_makes_no_gifts_at_random) {
    Position position = position_of(&TRADITIONAL_RULES, "9/9/W1B6/9/4W1BBB w");
    Game game = game_start(&TRADITIONAL_RULES, &position);
    Rng rng = {0};
    for (int i = 0; i < 100; i++) {
        Turn turn = rival_turn(&(Rival){.level = 1}, &game, &(Limits){0}, &rng);
        assert_string_equal(turn_text(&turn).text, "e1-f1A");
    }
}

TEST(the_books_answer_every_first_turn_and_vary) {
    for (size_t i = 0; i < 2; i++) {
        const Rules *rules = rules_at(i);
        Position after[8];
        Turn turn;
        Rng rng = {1};
        int count = turns_generate(PORTABLE_INSTRUCTIONS, rules, &rules->start, after, 8);
        for (int j = 0; j < count; j++)
            assert_true(book_turn(rules, &after[j], &rng, &turn));
        Key first_end = 0;
        bool varies = false;
        for (int j = 0; j < 50; j++) {
            Game game = game_start(rules, &rules->start);
            while (book_turn(rules, game_position(&game), &rng, &turn))
                play_turns(&game, turn_text(&turn).text);
            assert_true(game.length >= 3);
            first_end = first_end ? first_end : position_key(game_position(&game));
            varies |= first_end != position_key(game_position(&game));
            game_free(&game);
        }
        assert_true(varies);
    }
}

TEST(the_traditional_book_opens_only_with_proved_draws) {
    Rng rng = {1};
    Turn turn;
    for (int i = 0; i < 50; i++) {
        assert_true(book_turn(&TRADITIONAL_RULES, &TRADITIONAL_RULES.start, &rng, &turn));
        assert_contains("f2-e3A d3-e3A d2-e3A", turn_text(&turn).text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weak_level_stops_when_its_time_is_up),
        cmocka_unit_test(every_level_plays_legal_turns_under_every_rule_set),
        cmocka_unit_test(the_weakest_level_makes_no_gifts_at_random),
        cmocka_unit_test(the_books_answer_every_first_turn_and_vary),
        cmocka_unit_test(the_traditional_book_opens_only_with_proved_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
