// What is to be proved: a position, under a rule set, on a board of any size that has odd sides
// and fits in 9 by 5 either way round.
#pragma once

#include "notation/position_text.h"
#include "notation/turn_text.h"

typedef struct {
    Rules rules; // with the points of this board
    BoardSize size;
    Position root;
} Problem;

// The text gives the size, except in Telo. If it is NULL, the position is the start.
bool problem_read(const Rules *rules, const char *text, Problem *problem, Error *error);

// Gives the diagonals to the other points, by moving the board one point along the 9 by 5 grid.
// It fails if the board fills the grid.
bool problem_weaken_corners(Problem *problem, Error *error);

static inline bool has_weak_corners(const Problem *problem) {
    return !has_point(problem->rules.points, 0);
}

PositionText problem_position_text(const Problem *problem, const Position *position);
TurnText problem_turn_text(const Problem *problem, const Turn *turn);

// Whether they have the same rules and board.
bool same_game(const Problem *a, const Problem *b);
