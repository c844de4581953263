// Judges a learner's try by search, where no goal can: in puzzles, and in second tries at a
// mistake. The try is the game's last turn. Each function gives false if memory runs out.
#pragma once

#include "coach/puzzle.h"

// For a try that puzzle_mark calls wrong. It is good if it leaves the learner the better chances.
bool correct_puzzle_try(Master *master, const Puzzle *puzzle, const Game *game,
                        Correction *correction);

// What a review found of a turn.
typedef struct {
    Turn best;
    int best_chances;
    Turn played;
    int chances;
} Mistake;

// Any turn about as good as the best is right. A wrong one is good if it is better than the turn
// played, and at worst an inaccuracy.
bool judge_second_try(Master *master, const Mistake *mistake, const Game *game, Mark *mark,
                      Correction *correction);
