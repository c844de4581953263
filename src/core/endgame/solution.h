// Whole tables in memory, a Value to a cell, with the positions in which a capture is due.
// Start with only its rules set, and finish with solution_free.
#pragma once

#include "endgame/probe.h"

typedef struct {
    const Rules *rules;
    EndgameTableIndex index;
    Value *tables[MAX_TABLE_STONES][MAX_TABLE_STONES]; // by Material; NULL where there is none
} Solution;

// Makes a table of draws, and readies the index for it. NULL if memory runs out.
Value *solution_add(Solution *solution, Material material);
void solution_drop(Solution *solution, Material material);
void solution_free(Solution *solution);

static inline Value *solution_table(const Solution *solution, Material material) {
    return solution->tables[material.own][material.other];
}

// The value of a position whose table is there, or whose side to move has no stones.
static inline Value solution_value(const Solution *solution, const Position *position) {
    Bitboard own = position->stones[position->side];
    if (!own)
        return value_of(LOST, 0);
    Cell cell = cell_of(&solution->index, own, position->stones[other_side(position->side)]);
    return solution_table(solution, cell.material)[cell.number];
}

// For probing, of as many stones as have all their tables. The solution must not move or change
// while they are in use.
EndgameTables solution_tables(Solution *solution);
