// Tasks that are played against perfect play. The master must be exact in them: it has the tables
// of the task's stones, or the game is Telo.
#pragma once

#include "coach/lesson.h"

// Marks the last turn of a game that began at the task's position, and corrects it if it is wrong.
// False if the master is not exact, or memory runs out.
bool perfect_task_mark(Master *master, const Task *task, const Game *game, Marking *marking,
                       Correction *correction);

// The best turn. False if the game is over, or the master is not exact.
bool perfect_line(Master *master, const Game *game, BestLine *line);
