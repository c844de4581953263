// Calls that list the lessons, and mark a learner's turns in them.
#include "coach/perfect_task.h"
#include "notation/game_text.h"
#include "notation/turn_text.h"
#include "wasm/line.h"
#include "wasm/thinker.h"

#include <string.h>

EXPORT(lessons, Lesson[]) const char *call_lessons(void) {
    Text *out = answer_begin();
    json_open(out, NULL, '[');
    for (int i = 0; lesson_at(i); i++) {
        json_open(out, NULL, '{');
        json_text(out, "name", lesson_at(i)->name);
        json_open(out, "tasks", '[');
        for (int j = 0; j < LESSON_TASKS; j++) {
            const Task *task = &lesson_at(i)->tasks[j];
            json_open(out, NULL, '{');
            json_text(out, "rules", task->rules->name);
            json_text(out, "start", task->position);
            json_text(out, "goal", goal_name(task->goal));
            json_number(out, "amount", task->amount);
            json_flag(out, "takesTime", needs_perfect_play(task));
            text_append(out, "}");
        }
        text_append(out, "]}");
    }
    text_append(out, "]");
    return answer_end();
}

// NULL unless it is `side` that is to move. Free the game either way.
static const Task *replay_task(int lesson, int index, const char *turns, Side side, Game *game,
                               Error *error) {
    *game = (Game){0};
    const Task *task = lesson_at(lesson) && index >= 0 && index < LESSON_TASKS
                           ? &lesson_at(lesson)->tasks[index]
                           : NULL;
    bool ready =
        (task || FAIL(error, "there is no such task")) &&
        game_open(task->rules->name, task->position, game, error) &&
        game_play_list(game, turns, strlen(turns), ' ', error) &&
        (game_position(game)->side == side || FAIL(error, "it is the other side's turn")) &&
        (!needs_perfect_play(task) || thinker_become_exact(game, error));
    return ready ? task : NULL;
}

static bool mark(const Task *task, const Game *game, Marking *marking, Correction *correction) {
    if (needs_perfect_play(task))
        return perfect_task_mark(thinker.master, task, game, marking, correction);
    *marking = task_mark(task, game);
    if (marking->mark == WRONG)
        *correction = task_correct(task, game);
    return true;
}

static bool find_answer(const Task *task, const Game *game, Turn *turn) {
    if (!needs_perfect_play(task))
        return task_answer(task, game, turn);
    BestLine line;
    if (!perfect_line(thinker.master, game, &line))
        return false;
    *turn = line.turns[0];
    return true;
}

EXPORT(markTask, Marking) const char *call_mark_task(int lesson, int index, TEXT(string[]) turns) {
    Game game;
    Error error;
    const Task *task = replay_task(lesson, index, turns, BLACK, &game, &error);
    Marking marking;
    Correction correction;
    bool marked = task && (mark(task, &game, &marking, &correction) ||
                           FAIL(&error, "the turn could not be marked"));
    if (marked)
        describe_marking(answer_begin(), &marking, marking.mark == WRONG ? &correction : NULL);
    return conclude(&game, marked, &error);
}

EXPORT(taskAnswer, string)
const char *call_task_answer(int lesson, int index, TEXT(string[]) turns) {
    Game game;
    Error error;
    Turn turn;
    const Task *task = replay_task(lesson, index, turns, WHITE, &game, &error);
    bool found = task && (find_answer(task, &game, &turn) || FAIL(&error, "no turn is right"));
    if (found)
        json_text(answer_begin(), NULL, turn_text(&turn).text);
    return conclude(&game, found, &error);
}
