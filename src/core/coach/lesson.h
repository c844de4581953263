// Lessons: small tasks for White, each with a goal that any fitting turn meets.
#pragma once

#include "coach/marking.h"

typedef enum {
    REACH_STRONG_POINT,
    TAKE_AT_LEAST,
    LOSE_AT_MOST,  // to any reply
    WIN_WITHIN,    // so many of one's own turns, against any replies
    OUTWIT_WITHIN, // the same, against the streak opponent
    // These two are played against perfect play: see perfect_task.h.
    CONVERT,  // win, however long it takes
    HOLD_FOR, // so many of one's own turns, without coming to a lost position
} Goal;

typedef struct {
    const Rules *rules;
    const char *position;
    Goal goal;
    int amount;
} Task;

enum { LESSON_TASKS = 2 };

typedef struct {
    const char *name;
    Task tasks[LESSON_TASKS];
} Lesson;

// The lessons in order, then NULL.
const Lesson *lesson_at(int index);

const char *goal_name(Goal goal);

static inline bool needs_perfect_play(const Task *task) {
    return task->goal >= CONVERT;
}

// The rest are for a task that does not.

// Marks the last turn of a game that began at the task's position.
Marking task_mark(const Task *task, const Game *game);

// For a last turn that task_mark calls wrong. It is good if it wins one turn late.
Correction task_correct(const Task *task, const Game *game);

// A right turn for White in that game. False if there is none.
bool task_answer(const Task *task, const Game *game, Turn *turn);
