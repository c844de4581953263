#include "base/rng.h"
#include "game/plain_rules.h"
#include "game/support.h"
#include "rules/generator.h"
#include "rules/perft.h"
#include "rules/turn_counter.h"

typedef struct {
    const Rules *rules;
    bool with_positions;
    Text text;
} Listing;

static void list_turn(const Turn *turn, const Position *after, void *context) {
    Listing *listing = context;
    if (listing->with_positions)
        text_printf(&listing->text, "%s %s\n", turn_text(turn).text,
                    position_text(listing->rules, after).text);
    else
        text_printf(&listing->text, "%s%s", listing->text.length ? " " : "", turn_text(turn).text);
}

static void check_listing(char **columns, int depth) {
    Listing listing = {.rules = rules_named(columns[0])};
    Position position = position_of(listing.rules, columns[1]);
    turns_visit_in_order(listing.rules, &position, list_turn, &listing);
    assert_string_equal(text_string(&listing.text), columns[3]);
    assert_int_equal(perft(listing.rules, &position, depth), number_of(columns[2]));
    assert_int_equal(position_outcome(listing.rules, &position).result != UNFINISHED,
                     listing.text.length == 0);
    text_free(&listing.text);
}

static void check_turns(char **columns) {
    check_listing(columns, 3);
}

TEST(turns_match_the_vectors) {
    each_row("vectors/turns.tsv", 88, check_turns);
}

static void check_vela(char **columns) {
    check_listing(columns, 2);
}

TEST(the_vela_matches_the_vectors) {
    each_row("vectors/vela.tsv", 136, check_vela);
}

static void check_perft(char **columns) {
    const Rules *rules = rules_named(columns[0]);
    char *counts = columns[1];
    for (int depth = 1; counts; depth++)
        assert_int_equal(perft(rules, &rules->start, depth), number_of(strsep(&counts, " ")));
}

TEST(perft_matches_the_vectors) {
    each_row("vectors/perft.tsv", 3, check_perft);
}

static void check_ending(char **columns) {
    const Rules *rules = rules_named(columns[0]);
    Position start = position_of(rules, columns[1]);
    Game game = game_start(rules, &start);
    play_turns(&game, columns[2]);
    assert_string_equal(result_text(game.outcome.result), columns[3]);
    game_free(&game);
}

TEST(endings_match_the_vectors) {
    each_row("vectors/endings.tsv", 11, check_ending);
}

TEST(each_ending_gives_its_reason) {
    static const struct {
        const char *rules, *position, *turns;
        Ending ending;
    } CASES[] = {
        {"house", "9/9/W1B6/9/9 w 299", "a3-b3A", ENDED_ALL_TAKEN},
        {"house", "9/9/9/BB7/WB7 w 10", "", ENDED_BLOCKED},
        {"house", "9/9/9/BB7/WB7 w 300", "", ENDED_STEP_LIMIT},
        {"vela-white", "BBBBBB3/9/9/9/8W w 0", "", ENDED_STARVED},
        {"traditional", "8B/9/9/9/WW7 b 99", "i5-i4", ENDED_QUIET_LIMIT},
        {"traditional", "8B/9/9/9/W8 w 50", "a1-a2 i5-i4 a2-a1 i4-i5 a1-a2 i5-i4 a2-a1 i4-i5",
         ENDED_REPETITION},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Rules *rules = rules_named(CASES[i].rules);
        Position start = position_of(rules, CASES[i].position);
        Game game = game_start(rules, &start);
        play_turns(&game, CASES[i].turns);
        assert_int_equal(game.outcome.ending, CASES[i].ending);
        game_free(&game);
    }
}

typedef struct {
    int count;
    uint64_t sum;
} Digest;

static void digest_turn(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Digest *digest = context;
    Rng mixer = {after->stones[WHITE] + ((uint64_t)(2 * after->clock + after->side) << 50)};
    mixer.state = rng_next(&mixer) + after->stones[BLACK];
    digest->sum += rng_next(&mixer);
    digest->count++;
}

enum { TURN_ROOM = 1 << 16 };

// Each of these gives the number of turns.
typedef int GeneratorCheck(const Rules *rules, const Position *position);

static int compare_portable_with_steps(const Rules *rules, const Position *position) {
    static Position after[TURN_ROOM];
    Digest by_steps = {0};
    turns_visit(rules, position, digest_turn, &by_steps);
    Digest whole = {0};
    int count = turns_generate(PORTABLE_INSTRUCTIONS, rules, position, after, TURN_ROOM);
    for (int i = 0; i < count; i++)
        digest_turn(NULL, &after[i], &whole);
    assert_int_equal(whole.sum, by_steps.sum);
    assert_int_equal(perft_using(PORTABLE_INSTRUCTIONS, rules, position, 1), by_steps.count);
    return by_steps.count;
}

static int compare_bmi2_with_portable(const Rules *rules, const Position *position) {
    static Position portable[TURN_ROOM];
    static Position fast[TURN_ROOM];
    int count = turns_generate(PORTABLE_INSTRUCTIONS, rules, position, portable, TURN_ROOM);
    assert_int_equal(turns_generate(BMI2_AND_AVX2, rules, position, fast, TURN_ROOM), count);
    for (int i = 0; i < count; i++)
        assert_true(same_position(&fast[i], &portable[i]));
    assert_int_equal(perft_using(BMI2_AND_AVX2, rules, position, 1), count);
    return count;
}

// Climbs towards positions with so many chains that the generator's ring is crowded.
static Position climb_to_thick_chains(GeneratorCheck *check) {
    Rng rng = {3};
    Position thickest = {.stones = {point_bit(point_of("e3")), point_bit(point_of("e4"))}};
    int most = 0;
    for (int i = 0; i < 20000 && most <= 700; i++) {
        Position position = thickest;
        for (int change = 0; change < 2; change++)
            position.stones[BLACK] ^= point_bit(point_at(rng_draw(&rng, 9), rng_draw(&rng, 5)));
        position.stones[BLACK] &= ~position.stones[WHITE];
        bool allowed = count_points(position.stones[BLACK]) <= MAX_STONES;
        int count = allowed ? check(&TRADITIONAL_RULES, &position) : 0;
        if (count >= most - most / 8 && count > 0) {
            thickest = position;
            most = count;
        }
    }
    assert_in_range(most, 700, TURN_ROOM);
    return thickest;
}

TEST(the_generators_agree_where_chains_are_thick) {
    climb_to_thick_chains(compare_portable_with_steps);
}

TEST(the_turn_counter_is_right_when_its_pool_is_crowded) {
    enum { COPIES = 5 * POSITION_BATCH };
    Position thickest = climb_to_thick_chains(compare_portable_with_steps);
    for (int house = 0; house < 2; house++) {
        const Rules *rules = house ? &HOUSE_RULES : &TRADITIONAL_RULES;
        int turns = compare_portable_with_steps(rules, &thickest);
        for (Instructions build = PORTABLE_INSTRUCTIONS; build <= best_instructions(); build++) {
            TurnCounter counter;
            counter_start(&counter, build, rules);
            for (int i = 0; i < COPIES; i++)
                assert_true(counter_add(&counter, &thickest));
            assert_int_equal(counter_finish(&counter), COPIES * turns);
        }
    }
}

static void compare_with_plain_rules(const Game *game) {
    compare_portable_with_steps(game->rules, game_position(game));
    Listing listing = {.rules = game->rules, .with_positions = true};
    turns_visit_in_order(game->rules, game_position(game), list_turn, &listing);
    PlainBoard board = plain_read(position_text(game->rules, game_position(game)).text,
                                  game->rules == &HOUSE_RULES);
    Text expected = {0};
    plain_turns(&board, &expected);
    assert_string_equal(text_string(&listing.text), text_string(&expected));
    if (game->outcome.ending != ENDED_REPETITION)
        assert_int_equal(game->outcome.result == UNFINISHED, expected.length > 0);
    text_free(&expected);
    text_free(&listing.text);
}

static void each_random_position(void (*check)(const Game *game)) {
    uint64_t seed = 1;
    for (int i = 0; i < 900; i++) {
        const Rules *rules = rules_at((size_t)i % 3);
        Position start = rules->start;
        // Some games start late, so that the limit falls inside a chain.
        if (i % 4 == 0)
            start.clock = rules->clock_limit - 1 - i % 29;
        Game game = game_start(rules, &start);
        for (check(&game); game.outcome.result == UNFINISHED; check(&game)) {
            Turn turn = random_turn(&game, &seed);
            assert_true(game_play(&game, &turn));
        }
        game_free(&game);
    }
}

TEST(bitboards_agree_with_a_plain_array_in_random_games) {
    each_random_position(compare_with_plain_rules);
}

// The replies to all the turns are counted together, whether they capture, are quiet or are none.
static void compare_replies_with_steps(const Game *game) {
    static Position after[TURN_ROOM];
    const Position *position = game_position(game);
    if (game->length % 3 != 0)
        return;
    Digest replies = {0};
    for (int i = turns_generate(best_instructions(), game->rules, position, after, TURN_ROOM); i--;)
        turns_visit(game->rules, &after[i], digest_turn, &replies);
    for (Instructions build = PORTABLE_INSTRUCTIONS; build <= best_instructions(); build++)
        assert_int_equal(perft_using(build, game->rules, position, 2), replies.count);
}

TEST(perft_agrees_with_the_steps_in_random_games) {
    each_random_position(compare_replies_with_steps);
}

static void check_bmi2(const Game *game) {
    compare_bmi2_with_portable(game->rules, game_position(game));
}

TEST(the_bmi2_generator_gives_the_portable_turns_in_the_same_order) {
    if (best_instructions() != BMI2_AND_AVX2)
        skip();
    each_random_position(check_bmi2);
    climb_to_thick_chains(compare_bmi2_with_portable);
}

TEST(a_refused_step_has_its_reason) {
    Moment start = moment_at(&HOUSE_RULES.start);
    assert_int_equal(stone_refusal(&HOUSE_RULES, &start, point_of("e2")), NOT_REFUSED);
    assert_int_equal(stone_refusal(&HOUSE_RULES, &start, point_of("a1")), REFUSED_HEMMED_IN);
    assert_int_equal(stone_refusal(&HOUSE_RULES, &start, point_of("e4")), REFUSED_ENEMY_STONE);
    assert_int_equal(stone_refusal(&HOUSE_RULES, &start, point_of("e3")), REFUSED_NO_STONE);

    Position position = position_of(&HOUSE_RULES, "9/2BB1WBWB/9/1W1BB1B2/W8 w 0");
    Moment before = moment_at(&position);
    assert_int_equal(stone_refusal(&HOUSE_RULES, &before, point_of("a1")), REFUSED_MUST_CAPTURE);
    Turn turn;
    assert_true(turn_read(&HOUSE_RULES, &position, "f4-e4W", &turn, &(Error){0}));
    Moment chain = turn_play(&HOUSE_RULES, &before, &turn);
    static const struct {
        const char *from, *to;
        Refusal refusal;
    } CASES[] = {{"e4", "e3", NOT_REFUSED},
                 {"b2", "c2", REFUSED_OTHER_STONE},
                 {"e4", "e1", REFUSED_TOO_FAR},
                 {"e4", "f5", REFUSED_WEAK_POINT},
                 {"e4", "d4", REFUSED_OCCUPIED},
                 {"e4", "f4", REFUSED_POINT_VISITED},
                 {"e4", "e5", REFUSED_CHAIN_MUST_CAPTURE}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(
            step_refusal(&HOUSE_RULES, &chain, point_of(CASES[i].from), point_of(CASES[i].to)),
            CASES[i].refusal);
    assert_true(turn_read(&HOUSE_RULES, &position, "f4-e4W-e3A-f2W", &turn, &(Error){0}));
    assert_false(turn_read(&HOUSE_RULES, &position, "f4-e4W-e3A-f2W-e2A", &turn, &(Error){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_match_the_vectors),
        cmocka_unit_test(the_vela_matches_the_vectors),
        cmocka_unit_test(perft_matches_the_vectors),
        cmocka_unit_test(endings_match_the_vectors),
        cmocka_unit_test(each_ending_gives_its_reason),
        cmocka_unit_test(bitboards_agree_with_a_plain_array_in_random_games),
        cmocka_unit_test(the_generators_agree_where_chains_are_thick),
        cmocka_unit_test(the_turn_counter_is_right_when_its_pool_is_crowded),
        cmocka_unit_test(perft_agrees_with_the_steps_in_random_games),
        cmocka_unit_test(the_bmi2_generator_gives_the_portable_turns_in_the_same_order),
        cmocka_unit_test(a_refused_step_has_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
