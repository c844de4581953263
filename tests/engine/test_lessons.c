#include "coach/perfect_task.h"
#include "endgame/solve.h"
#include "engine/borne_out.h"
#include "engine/support.h"
#include "engine/telo_values.h"

static Solution solution = {.rules = &TRADITIONAL_RULES};
static EndgameTables tables;
static Master *master;

static int solve_tables(void **state) {
    (void)state;
    master = master_create(SMALL_HASH, 1);
    if (!master || !solve_all(&solution, 5, ONE_THREAD))
        return 1;
    tables = solution_tables(&solution);
    master_use_tables(master, &tables);
    return 0;
}

static int free_tables(void **state) {
    (void)state;
    master_free(master);
    solution_free(&solution);
    return 0;
}

static Game task_game(const Task *task) {
    Position start = position_of(task->rules, task->position);
    return game_start(task->rules, &start);
}

typedef struct {
    const Task *task;
    Game *game;
    int wrong;
} Tries;

// Follows a right turn with its reply, and then tries every turn again.
static void try_turn(const Turn *turn, const Position *after, void *context) {
    (void)after;
    Tries *tries = context;
    Game *game = tries->game;
    assert_true(game_play(game, turn));
    Marking marking = task_mark(tries->task, game);
    if (marking.mark == WRONG) {
        tries->wrong++;
        const Game before = game_until(game, game->length - 1);
        Correction correction = task_correct(tries->task, game);
        assert_int_not_equal(correction.explanation.reason, NO_SIMPLE_REASON);
        assert_borne_out(&before, &correction.explanation, &correction.played, &correction.best);
        Game answered;
        assert_true(game_copy(&before, 1, &answered));
        assert_true(game_play(&answered, &correction.best.turns[0]));
        assert_int_not_equal(task_mark(tries->task, &answered).mark, WRONG);
        game_free(&answered);
    } else if (marking.mark == RIGHT_SO_FAR) {
        assert_true(game_play(game, &marking.reply));
        const Position next = *game_position(game);
        turns_visit(game->rules, &next, try_turn, tries);
        game_take_back(game);
    }
    game_take_back(game);
}

// Gives the number of wrong turns.
static int play_task(const Task *task) {
    Game game = task_game(task);
    Tries tries = {task, &game, 0};
    turns_visit(task->rules, &game.start, try_turn, &tries);
    for (Marking marking = {.mark = RIGHT_SO_FAR}; marking.mark != SOLVED;) {
        Turn answer;
        assert_true(task_answer(task, &game, &answer));
        play_turns(&game, turn_text(&answer).text);
        marking = task_mark(task, &game);
        assert_int_not_equal(marking.mark, WRONG);
        if (marking.reply.length > 0)
            play_turns(&game, turn_text(&marking.reply).text);
    }
    if (task->goal == WIN_WITHIN || task->goal == OUTWIT_WITHIN)
        assert_int_equal(game.outcome.result, WHITE_WINS);
    game_free(&game);
    return tries.wrong;
}

// For White, after its turn, by other means than the coach's: 1, 0 or -1.
static int worth_of_last_turn(const Game *game) {
    if (game->outcome.result != UNFINISHED)
        return half_points_for(game->outcome.result, WHITE) - 1;
    const Position *position = game_position(game);
    if (is_telo(game->rules))
        return (telo_value(position) < 0) - (telo_value(position) > 0);
    return -(int)value_wdl(solution_value(&solution, position));
}

static void try_against_perfect_play(const Turn *turn, const Position *after, void *context) {
    (void)after;
    Tries *tries = context;
    Game *game = tries->game;
    Marking marking;
    Correction correction;
    assert_true(game_play(game, turn));
    assert_true(perfect_task_mark(master, tries->task, game, &marking, &correction));
    assert_int_equal(marking.mark == WRONG,
                     worth_of_last_turn(game) < (tries->task->goal == CONVERT));
    if (marking.mark == WRONG) {
        const Game before = game_until(game, game->length - 1);
        Reason reason = correction.explanation.reason;
        tries->wrong++;
        assert_int_not_equal(reason, NO_SIMPLE_REASON);
        assert_true(!is_telo(game->rules) || reason == LOSES_GAME || reason == MISSED_WIN ||
                    reason == TABLE_WIN_LET_GO || reason == TABLE_DRAW_LET_GO ||
                    reason == WIN_TO_LOSS);
        assert_borne_out(&before, &correction.explanation, &correction.played, &correction.best);
    }
    game_take_back(game);
}

// Follows the answers, and tries every other turn on the way.
static int play_perfect_task(const Task *task) {
    Game game = task_game(task);
    Tries tries = {task, &game, 0};
    for (Marking marking = {.mark = RIGHT_SO_FAR}; marking.mark != SOLVED;) {
        const Position asked = *game_position(&game);
        turns_visit(task->rules, &asked, try_against_perfect_play, &tries);
        BestLine answer;
        assert_true(perfect_line(master, &game, &answer));
        assert_true(task->goal == CONVERT || answer.score == 0);
        assert_true(game_play(&game, &answer.turns[0]));
        assert_true(perfect_task_mark(master, task, &game, &marking, &(Correction){0}));
        assert_true(marking.mark != WRONG && game.length < 20);
        if (marking.reply.length > 0)
            assert_true(game_play(&game, &marking.reply));
    }
    assert_int_equal(game.outcome.result, task->goal == CONVERT ? WHITE_WINS : UNFINISHED);
    assert_true(task->goal == CONVERT || game.length == 2 * task->amount - 1);
    assert_true(tries.wrong > 0);
    game_free(&game);
    return tries.wrong;
}

TEST(every_lesson_can_be_solved_and_each_wrong_try_gets_a_true_reason) {
    int count = 0;
    for (const Lesson *lesson = NULL; (lesson = lesson_at(count)); count++) {
        int wrong = 0;
        for (int i = 0; i < LESSON_TASKS; i++)
            wrong += (needs_perfect_play(&lesson->tasks[i]) ? play_perfect_task
                                                            : play_task)(&lesson->tasks[i]);
        assert_true(wrong > 0);
    }
    assert_true(count >= 23);
}

static const Task *task_named(const char *name, int index) {
    int place = 0;
    while (strcmp(lesson_at(place)->name, name) != 0)
        place++;
    return &lesson_at(place)->tasks[index];
}

TEST(a_sacrifice_is_not_blamed_for_the_stone_that_it_gives) {
    const Task *task = task_named("sacrifice", 1);
    Game game = task_game(task);
    play_turns(&game, "b4-a3");
    assert_int_equal(task_correct(task, &game).explanation.reason, NO_WIN_IN_TIME);
    game_free(&game);
}

typedef struct {
    const Task *task;
    int lost; // to the reply
    int black_left;
} Praise;

static void check_praise(const Turn *turn, const Position *after, void *context) {
    const Praise *praise = context;
    Game game = task_game(praise->task);
    assert_true(game_play(&game, turn));
    Marking marking = task_mark(praise->task, &game);
    if (marking.mark != WRONG) {
        assert_true(game_play(&game, &marking.reply));
        assert_int_equal(stones_taken(after, game_position(&game)), praise->lost);
        assert_int_equal(count_points(game_position(&game)->stones[BLACK]), praise->black_left);
    }
    game_free(&game);
}

TEST(the_praise_of_a_lesson_is_true_of_every_right_turn) {
    Praise praises[] = {{task_named("sacrifice", 0), 1, 2}, {task_named("sacrifice", 1), 1, 3},
                        {task_named("bait", 1), 2, 2},      {task_named("lead", 0), 0, 2},
                        {task_named("lead", 1), 0, 2},      {task_named("finishing", 0), 0, 1},
                        {task_named("finishing", 1), 1, 2}};
    for (size_t i = 0; i < COUNT_OF(praises); i++) {
        Position start = position_of(&HOUSE_RULES, praises[i].task->position);
        turns_visit(&HOUSE_RULES, &start, check_praise, &praises[i]);
    }
}

TEST(a_bait_works_only_on_the_streak_opponent) {
    int baits = 0;
    for (int i = 0; lesson_at(i / LESSON_TASKS); i++) {
        Task task = lesson_at(i / LESSON_TASKS)->tasks[i % LESSON_TASKS];
        if (task.goal != OUTWIT_WITHIN)
            continue;
        task.goal = WIN_WITHIN;
        Position start = position_of(&HOUSE_RULES, task.position);
        Game game = game_start(&HOUSE_RULES, &start);
        assert_false(task_answer(&task, &game, &(Turn){0}));
        baits++;
    }
    assert_int_equal(baits, LESSON_TASKS);
}

TEST(a_win_that_is_put_off_until_it_repeats_is_let_go) {
    const Task *task = task_named("three-one", 0);
    Position start = position_of(task->rules, "W1W1W4/9/9/9/8B w");
    Game game = game_start(task->rules, &start);
    Marking marking;
    play_turns(&game, "a5-a4 i1-i2 a4-a5 i2-i1 a5-a4");
    assert_true(perfect_task_mark(master, task, &game, &marking, &(Correction){0}));
    assert_int_equal(marking.mark, RIGHT_SO_FAR);
    play_turns(&game, "i1-i2 a4-a5");
    assert_true(perfect_task_mark(master, task, &game, &marking, &(Correction){0}));
    assert_int_equal(marking.mark, WRONG);
    game_free(&game);
}

TEST(a_turn_is_not_marked_by_a_part_of_the_tables) {
    Solution part = solution;
    part.tables[3][2] = part.tables[2][3] = NULL;
    const EndgameTables fewer = solution_tables(&part);
    assert_int_equal(fewer.stones, 4);
    const Task *task = task_named("holding", 0);
    Game game = task_game(task);
    play_turns(&game, "f5-e5");
    Marking marking;
    master_use_tables(master, &fewer);
    assert_false(perfect_task_mark(master, task, &game, &marking, &(Correction){0}));
    master_use_tables(master, &tables);
    assert_true(perfect_task_mark(master, task, &game, &marking, &(Correction){0}));
    assert_int_equal(marking.mark, WRONG);
    game_free(&game);
}

static void count_steps_that_win(const Turn *turn, const Position *after, void *count) {
    (void)turn;
    *(int *)count += value_wdl(solution_value(&solution, after)) == LOST;
}

TEST(what_the_path_says_of_its_positions_is_true) {
    Game only = task_game(task_named("three-two", 0));
    int winning = 0;
    turns_visit(only.rules, &only.start, count_steps_that_win, &winning);
    assert_int_equal(winning, 1);

    for (int i = 0; i < LESSON_TASKS; i++) {
        const Task *task = task_named("directions", i);
        Rules house = *task->rules;
        house.chain = HOUSE_RULES.chain;
        Game game = task_game(task);
        assert_true(biggest_haul(&house, &game.start).taken < task->amount);
        assert_int_equal(count_points(game.start.stones[BLACK]), task->amount);
    }
    assert_int_equal(count_points(task_game(task_named("vela-eating", 1)).start.stones[BLACK]), 6);
    assert_int_equal(count_points(task_game(task_named("vela-giving", 1)).start.stones[WHITE]), 6);
    Game giving = task_game(task_named("vela-giving", 0));
    Moment moment = moment_at(&giving.start);
    assert_int_equal(step_refusal(giving.rules, &moment, point_of("a2"), point_of("a3")),
                     REFUSED_MUST_FEED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_can_be_solved_and_each_wrong_try_gets_a_true_reason),
        cmocka_unit_test(a_sacrifice_is_not_blamed_for_the_stone_that_it_gives),
        cmocka_unit_test(the_praise_of_a_lesson_is_true_of_every_right_turn),
        cmocka_unit_test(a_bait_works_only_on_the_streak_opponent),
        cmocka_unit_test(a_win_that_is_put_off_until_it_repeats_is_let_go),
        cmocka_unit_test(a_turn_is_not_marked_by_a_part_of_the_tables),
        cmocka_unit_test(what_the_path_says_of_its_positions_is_true),
    };
    return cmocka_run_group_tests(tests, solve_tables, free_tables);
}
