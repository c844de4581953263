// The counts of a table's wins, draws and losses, and its longest win.
#pragma once

#include "endgame/parallel_for.h"
#include "endgame/solution.h"

typedef struct {
    uint64_t folded[3];   // won, drawn, lost; positions that are images of each other count once
    uint64_t unfolded[3]; // the same, with every position counted
    uint64_t longest;     // the distance of the longest win, or 0 if there is no win
    Bitboard longest_stones[2]; // the first such position, with White to move
} Census;

// False if memory runs out.
bool census_take(const Solution *solution, Material material, const Workers *workers,
                 Census *census);
