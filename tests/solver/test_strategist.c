#include "base/numbers.h"
#include "endgame/solve.h"
#include "endgame_files/build.h"
#include "proof/choice_index.h"
#include "proof/proof_file.h"
#include "solver/solving.h"
#include "strategist/strategist.h"

#include <unistd.h>

#define DIMY_PROOF TEST_DATA "/proofs/dimy.proof"

enum { FOLDER_STONES = 4 };

static const atomic_bool ALREADY = true;
static const Limits STOPPED = {.stop = &ALREADY};
static const Limits THOUGHTFUL = {.nodes = 8000, .hurry = true};

static char folder[] = "/tmp/fanorona-strategist-XXXXXX";
static Text proof_path;
static Master *master;
static Strategist *dimy;

static Strategist *strategist_for(const Proof *proof, const char *tables, Error *error) {
    assert_true(proof_write(proof, proof_path.data, error));
    master_use_tables(master, NULL);
    return strategist_open(proof_path.data, tables, ONE_THREAD, NULL, error);
}

// Frees the proof.
static Strategist *sound_strategist(Proof proof, const char *tables) {
    Error error;
    Strategist *strategist = strategist_for(&proof, tables, &error);
    if (!strategist)
        fail_msg("%s", error.message);
    proof_free(&proof);
    return strategist;
}

// It has tables, and no choices.
static Strategist *bare_strategist(const Rules *rules, int stones, const char *tables) {
    const char *won = rules == &DIMY_RULES ? "5/5/W1B2/5/5 w" : "9/9/W1B6/9/9 w";
    return sound_strategist(
        (Proof){problem_of(rules, won), stones, .strategies = {{.goal = TO_WIN}}}, tables);
}

static Goal decide(Strategist *strategist, const Game *game, const Limits *limits, Turn *turn) {
    Decision decision;
    strategist_decide(strategist, &(Adviser){master, &(MasterPlatform){0}}, game, limits,
                      &decision);
    assert_true(turn_read(game->rules, game_position(game),
                          turn_text(&decision.analysis.lines[0].turns[0]).text, turn, &(Error){0}));
    return decision.proved;
}

static Position random_position(const Rules *rules, int whites, int blacks, int clock, Rng *rng) {
    Problem problem = problem_of(rules, NULL);
    scatter(&problem, whites, blacks, clock, rng);
    return problem.root;
}

typedef struct {
    int wins;
    int searched; // turns proved with neither a choice nor the tables
} Counts;

// Against random turns, and now with time to think and now with none. Frees the game.
static void play_out(Strategist *strategist, Game game, Side side, Goal promised, uint64_t seed,
                     Counts *counts) {
    const Proof *proof = strategist_proof(strategist);
    ChoiceIndex index;
    assert_true(choice_index_open(&index, game.rules, &proof->strategies[side]));
    for (Rng rng = {seed}; game.outcome.result == UNFINISHED;) {
        const Position *position = game_position(&game);
        Turn turn = random_turn(&game, &seed);
        if (position->side == side) {
            Goal proved =
                decide(strategist, &game, rng_draw(&rng, 2) ? &STOPPED : &THOUGHTFUL, &turn);
            assert_true(proved >= promised);
            promised = proved;
            counts->searched += stones_in(position) > proof->endgame_stones &&
                                !choice_find(&index, position, UINT16_MAX, 0);
        }
        assert_true(game_play(&game, &turn));
    }
    int half_points = half_points_for(game.outcome.result, side);
    assert_true(half_points >= (promised == TO_WIN ? 2 : 1));
    counts->wins += half_points == 2;
    choice_index_close(&index);
    game_free(&game);
}

TEST(what_is_proved_with_time_stays_proved_with_none) {
    Counts counts = {0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Side side = (Side)(seed % 2);
        assert_int_equal(strategist_promise(dimy, side), TO_HOLD);
        play_out(dimy, game_start(&DIMY_RULES, &DIMY_RULES.start), side, TO_HOLD, seed, &counts);
    }
    assert_true(counts.wins > 30 && counts.searched > 10);
}

static Turn random_holding_turn(const Game *game, Rng *rng) {
    Decision decision;
    strategist_prove(dimy, &(Adviser){master, &(MasterPlatform){0}}, game,
                     &(Limits){.depth = 1, .lines = MAX_BEST_LINES}, &decision);
    assert_int_equal(decision.proved, TO_HOLD);
    return decision.analysis.lines[rng_draw(rng, decision.analysis.count)].turns[0];
}

// Random turns lose long before any position repeats, or the clock runs low.
TEST(it_holds_and_wins_when_the_opponent_first_errs_late_in_the_game) {
    Counts counts = {0};
    int latest = 0;
    int repeated = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rng rng = {seed};
        Game game = game_start(&DIMY_RULES, &DIMY_RULES.start);
        while (game.outcome.result == UNFINISHED) {
            Turn turn = random_holding_turn(&game, &rng);
            assert_true(game_play(&game, &turn));
        }
        assert_int_equal(game.outcome.result, DRAWN);
        for (int back = 1; back < game.length; back *= 2) {
            Game earlier = game_until(&game, game.length - back);
            latest = greatest(latest, game_position(&earlier)->clock);
            repeated += game_times_stood(&earlier, earlier.length) > 1;
            for (Side side = WHITE; side <= BLACK; side++) {
                Game rest;
                assert_true(game_copy(&earlier, 0, &rest));
                play_out(dimy, rest, side, TO_HOLD, rng_next(&rng), &counts);
            }
        }
        game_free(&game);
    }
    assert_true(latest > 90 && repeated > 0 && counts.wins > 20);
}

// To the side that has just moved.
static Wdl value_after(const Solution *solution, const Position *after) {
    Value value = solution_value(solution, after);
    return after->clock + value_distance(value) > DIMY_RULES.clock_limit ? TIED
                                                                         : (Wdl)-value_wdl(value);
}

TEST(larger_tables_confirm_what_the_search_proves) {
    Strategist *strategist = bare_strategist(&DIMY_RULES, 3, NULL);
    Solution solution = {.rules = &DIMY_RULES};
    assert_true(solve_all(&solution, 5, ONE_THREAD));
    int counts[GOALS] = {0};
    Rng rng = {1};
    for (int i = 0; i < 300; i++) {
        Position start = random_position(&DIMY_RULES, 3, 2, i % 3 ? 0 : 90 + i % 10, &rng);
        Game game = game_start(&DIMY_RULES, &start);
        Turn turn;
        Goal proved = decide(strategist, &game, &THOUGHTFUL, &turn);
        Position after = position_after(&DIMY_RULES, &start, &turn);
        counts[proved]++;
        if (proved == NO_GOAL)
            continue;
        assert_true(value_after(&solution, &after) >= (proved == TO_WIN ? WON : TIED));
        play_out(strategist, game, start.side, proved, (uint64_t)i, &(Counts){0});
    }
    assert_true(counts[NO_GOAL] > 10 && counts[TO_HOLD] > 10 && counts[TO_WIN] > 10);
    solution_free(&solution);
    strategist_close(strategist);
}

typedef struct {
    Strategist *strategist;
    Game *game;
} Defence;

static void wins_against_every_defence(Defence *defence);

static void try_defence(const Turn *turn, const Position *after, void *context) {
    (void)after;
    Defence *defence = context;
    assert_true(game_play(defence->game, turn));
    assert_int_equal(defence->game->outcome.result, UNFINISHED);
    wins_against_every_defence(defence);
    game_take_back(defence->game);
}

// Up to the first capture, after which no clock or earlier position matters.
static void wins_against_every_defence(Defence *defence) {
    Game *game = defence->game;
    Side side = game_position(game)->side;
    Turn turn;
    assert_int_equal(decide(defence->strategist, game, &STOPPED, &turn), TO_WIN);
    assert_true(game_play(game, &turn));
    Position after = *game_position(game);
    if (game->outcome.result != UNFINISHED)
        assert_int_equal(game->outcome.result, win_for(side));
    else if (after.clock > 0)
        turns_visit(game->rules, &after, try_defence, defence);
    game_take_back(game);
}

static Position table_win(const Solution *solution, int least_distance, Rng *rng) {
    for (;;) {
        Position position = random_position(&DIMY_RULES, 3, 1, 0, rng);
        Value value = solution_value(solution, &position);
        if (value_wdl(value) == WON && value_distance(value) >= least_distance &&
            value_distance(value) <= 7)
            return position;
    }
}

TEST(a_table_win_is_won_with_no_turn_to_spare) {
    Solution solution = {.rules = &DIMY_RULES};
    assert_true(solve_all(&solution, 4, ONE_THREAD));
    Rng rng = {2};
    for (int i = 0; i < 30; i++) {
        Position start = table_win(&solution, 5, &rng);
        start.clock = DIMY_RULES.clock_limit - value_distance(solution_value(&solution, &start));
        Game game = game_start(&DIMY_RULES, &start);
        wins_against_every_defence(&(Defence){dimy, &game});
        game.start.clock++;
        assert_int_equal(decide(dimy, &game, &THOUGHTFUL, &(Turn){0}), TO_HOLD);
        game_free(&game);
    }
    solution_free(&solution);
}

// Plays a step of each side, takes both back, and plays them again. False if that is not legal.
static bool shuffle(Game *game, Turn first, Turn second) {
    for (int i = 0; i < 6; i++) {
        Step step = (i % 2 ? second : first).steps[0];
        const Position *now = game_position(game);
        Position after = {
            {now->stones[WHITE], now->stones[BLACK]}, other_side(now->side), now->clock + 1};
        after.stones[now->side] ^= point_bit(step.from) | point_bit(step.to);
        Turn turn;
        if (game->outcome.result != UNFINISHED || !turn_between(game->rules, now, &after, &turn))
            return false;
        assert_true(game_play(game, &turn));
    }
    return game->outcome.result == UNFINISHED;
}

TEST(a_win_that_is_claimed_is_never_spoiled_by_earlier_repetitions) {
    Solution solution = {.rules = &DIMY_RULES};
    assert_true(solve_all(&solution, 4, ONE_THREAD));
    Rng rng = {3};
    int won_the_long_way = 0;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Position start = table_win(&solution, 3, &rng);
        Game game = game_start(&DIMY_RULES, &start);
        uint64_t dice = seed;
        Turn first = random_turn(&game, &dice);
        assert_true(game_play(&game, &first));
        Turn second = game.outcome.result == UNFINISHED ? random_turn(&game, &dice) : first;
        game_take_back(&game);
        if (shuffle(&game, first, second) && decide(dimy, &game, &STOPPED, &(Turn){0}) == TO_WIN) {
            wins_against_every_defence(&(Defence){dimy, &game});
            won_the_long_way += value_distance(solution_value(&solution, game_position(&game))) >
                                value_distance(solution_value(&solution, &start));
        }
        game_free(&game);
    }
    assert_true(won_the_long_way > 10);
    solution_free(&solution);
}

static size_t play_solved(const Problem *problem, uint64_t games) {
    Strategist *strategist = sound_strategist(proof_of(problem, 1, &(Turn){0}), NULL);
    const Proof *proof = strategist_proof(strategist);
    for (uint64_t seed = 0; seed < 2 * games; seed++) {
        Side side = (Side)(seed % 2);
        Position start = problem->root;
        for (Side each = WHITE; each <= BLACK; each++)
            start.stones[each] = mirrored_on(problem->rules.points, start.stones[each],
                                             (Symmetry)(seed / 2 % SYMMETRIES));
        if (proof->strategies[side].goal != NO_GOAL)
            play_out(strategist, game_start(strategist_rules(strategist), &start), side,
                     proof->strategies[side].goal, seed, &(Counts){0});
    }
    size_t choices = proof_choices(proof);
    strategist_close(strategist);
    return choices;
}

TEST(wins_and_holds_are_played_in_every_image_and_up_to_the_clocks_limit) {
    static const struct {
        const Rules *rules;
        int whites, blacks, clock;
    } KINDS[] = {{&DIMY_RULES, 7, 3, 0},
                 {&TRADITIONAL_RULES, 8, 2, 96},
                 {&HOUSE_RULES, 10, 10, HOUSE_STEP_LIMIT - 5}};
    Rng rng = {4};
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        for (size_t choices = 0; choices < 10;) {
            Problem problem = problem_of(KINDS[kind].rules, NULL);
            scatter(&problem, KINDS[kind].whites, KINDS[kind].blacks, KINDS[kind].clock, &rng);
            choices += play_solved(&problem, 12);
        }
    }
}

TEST(a_vela_is_proved_through_the_end_of_its_handicap) {
    const Rules *rules = vela_rules(WHITE);
    Strategist *strategist = bare_strategist(rules, 3, NULL);
    Rng rng = {7};
    int proved = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Position start = random_position(rules, 2, STONES_AFTER_VELA + 1, 0, &rng);
        Game game = game_start(rules, &start);
        Goal goal = decide(strategist, &game, &STOPPED, &(Turn){0});
        if (goal != NO_GOAL)
            play_out(strategist, game, start.side, goal, seed, &(Counts){0});
        proved += goal != NO_GOAL;
    }
    assert_true(proved > 3);
    strategist_close(strategist);
}

static int losing_replies(const Solution *solution, const Position *after) {
    Position replies[MAX_TABLE_TURNS];
    int count = turns_generate(best_instructions(), &DIMY_RULES, after, replies, MAX_TABLE_TURNS);
    int losing = 0;
    for (int i = 0; i < count; i++)
        losing += value_wdl(solution_value(solution, &replies[i])) == WON;
    return 100 * losing / count;
}

TEST(in_a_drawn_ending_it_leaves_more_ways_to_lose_than_the_first_turn_that_holds) {
    Solution solution = {.rules = &DIMY_RULES};
    assert_true(solve_all(&solution, 5, ONE_THREAD));
    Rng rng = {5};
    int shares[2] = {0};
    for (int drawn = 0; drawn < 100;) {
        Position start = random_position(&DIMY_RULES, 3, 2, 0, &rng);
        if (solution_value(&solution, &start) != DRAW_VALUE)
            continue;
        drawn++;
        Game game = game_start(&DIMY_RULES, &start);
        for (int thinks = 0; thinks < 2; thinks++) {
            Turn turn;
            assert_int_equal(decide(dimy, &game, thinks ? &THOUGHTFUL : &STOPPED, &turn), TO_HOLD);
            Position after = position_after(&DIMY_RULES, &start, &turn);
            assert_int_equal(solution_value(&solution, &after), DRAW_VALUE);
            shares[thinks] += losing_replies(&solution, &after);
        }
    }
    assert_true(shares[1] > shares[0]);
    solution_free(&solution);
}

TEST(a_well_formed_proof_with_one_wrong_choice_is_refused) {
    Problem problem = problem_of(&DIMY_RULES, "BBBBB/5/5/WW1WW/WWWWW w");
    Proof proof = {problem, .strategies = {{.goal = TO_HOLD}}};
    Error error;
    assert_true(
        strategy_add(&proof.strategies[WHITE],
                     (Choice){{problem.root.stones[WHITE], problem.root.stones[BLACK]}, 0, 0, 99}));
    assert_null(strategist_for(&proof, NULL, &error));
    assert_contains(error.message, "no turn is given for");
    proof_free(&proof);
    assert_null(strategist_open(DIMY_PROOF, NULL, ONE_THREAD, &ALREADY, &error));
    assert_contains(error.message, "stopped");
}

static Text table_named(Material material, TableKind kind) {
    Text path = {0};
    table_path(&(EndgameTableFolder){folder, &TRADITIONAL_RULES}, material, kind_ending(kind),
               &path);
    return path;
}

static void build_tables(void) {
    assert_true(tablebase_build(
        &(BuildOrder){{folder, &TRADITIONAL_RULES}, false, FOLDER_STONES, 1, 300}, &(Error){0}));
}

// The tables of eight stones are too large for a test, so smaller ones go through the cache.
TEST(probes_that_are_put_off_find_the_same_faults) {
    build_tables();
    Rng rng = {6};
    int counts[2] = {0};
    for (int i = 0; i < 60; i++) {
        Proof proof = {problem_of(&TRADITIONAL_RULES, "9/9/W1B6/9/9 w"), FOLDER_STONES,
                       .strategies = {{.goal = TO_HOLD}}};
        for (int choice = 0; choice < 3; choice++) {
            Position position = random_position(&TRADITIONAL_RULES, 2, 2, 0, &rng);
            assert_true(
                strategy_add(&proof.strategies[WHITE],
                             (Choice){{position.stones[WHITE], position.stones[BLACK]}, 0, 0, 9}));
        }
        Error errors[2] = {0};
        bool sound = proof_check(&proof, folder, ONE_THREAD, &errors[0]);
        Resident *resident = resident_open_keeping(&proof.problem.rules, folder, 1, &errors[1]);
        assert_true(resident_cached_block(
                        resident, &(Position){.stones = {3, point_bit(point_at(8, 4))}}) >= 0);
        assert_int_equal(proof_check_with(&proof, resident, &(Workers){in_parallel, .threads = 2},
                                          NULL, &errors[1]),
                         sound);
        if (!sound)
            assert_string_equal(errors[0].message, errors[1].message);
        counts[sound]++;
        resident_close(resident);
        proof_free(&proof);
    }
    assert_true(counts[false] > 5 && counts[true] > 5);
}

static void cut_short(TableKind kind) {
    Text path = table_named((Material){2, 2}, kind);
    assert_int_equal(truncate(path.data, 0), 0);
    text_free(&path);
}

TEST(tables_that_are_damaged_in_a_game_prove_nothing_more) {
    build_tables();
    Strategist *strategists[2] = {bare_strategist(&TRADITIONAL_RULES, FOLDER_STONES, folder),
                                  bare_strategist(&TRADITIONAL_RULES, FOLDER_STONES, folder)};
    Position start = position_of(&TRADITIONAL_RULES, "7BB/9/9/9/WW7 w");
    Game game = game_start(&TRADITIONAL_RULES, &start);
    Error error;
    cut_short(WDL_FILE);
    assert_int_equal(decide(strategists[0], &game, &THOUGHTFUL, &(Turn){0}), TO_HOLD);
    assert_false(strategist_is_sound(strategists[0], &error));
    assert_contains(error.message, "2-2.wdl: it is damaged");
    cut_short(DTC_FILE);
    assert_int_equal(decide(strategists[1], &game, &THOUGHTFUL, &(Turn){0}), NO_GOAL);
    strategist_close(strategists[0]);
    strategist_close(strategists[1]);
}

static int set_up(void **state) {
    (void)state;
    master = master_create(1 << 16, 1);
    dimy = strategist_open(DIMY_PROOF, NULL, ONE_THREAD, NULL, &(Error){0});
    text_printf(&proof_path, "%s/trial.proof", mkdtemp(folder));
    return !master || !dimy;
}

static int tear_down(void **state) {
    (void)state;
    for (int place = 0; place < tables_up_to(FOLDER_STONES); place++) {
        for (TableKind kind = 0; kind < TABLE_KINDS; kind++) {
            Text path = table_named(material_at(place), kind);
            unlink(path.data);
            text_free(&path);
        }
    }
    unlink(proof_path.data);
    text_free(&proof_path);
    master_free(master);
    strategist_close(dimy);
    return rmdir(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_proved_with_time_stays_proved_with_none),
        cmocka_unit_test(it_holds_and_wins_when_the_opponent_first_errs_late_in_the_game),
        cmocka_unit_test(larger_tables_confirm_what_the_search_proves),
        cmocka_unit_test(a_table_win_is_won_with_no_turn_to_spare),
        cmocka_unit_test(a_win_that_is_claimed_is_never_spoiled_by_earlier_repetitions),
        cmocka_unit_test(wins_and_holds_are_played_in_every_image_and_up_to_the_clocks_limit),
        cmocka_unit_test(
            in_a_drawn_ending_it_leaves_more_ways_to_lose_than_the_first_turn_that_holds),
        cmocka_unit_test(a_vela_is_proved_through_the_end_of_its_handicap),
        cmocka_unit_test(a_well_formed_proof_with_one_wrong_choice_is_refused),
        cmocka_unit_test(probes_that_are_put_off_find_the_same_faults),
        cmocka_unit_test(tables_that_are_damaged_in_a_game_prove_nothing_more),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
