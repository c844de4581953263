// The first stage of solving a table, which needs only the smaller tables.
#pragma once

#include "endgame/solution.h"

// An open cell holds OPEN plus its steps not yet known to lose. The byte has no room for the two
// highest counts, which only seven stones against one can have; those never lose.
enum { OPEN = VALUES - 1, MAX_OPEN_STEPS = UINT8_MAX - OPEN };

enum { MAX_COLUMN_STONES = MAX_TABLE_STONES / 2 };

typedef struct {
    const Solution *solution;
    const Headings *headings;
    // The images of every set that has fewer stones than a column, by its size and its number.
    Bitboard (*smaller_sets[MAX_COLUMN_STONES])[SYMMETRIES];
} Starter;

// Takes one that has its solution and headings. Call starter_close whatever it returns.
bool starter_open(Starter *starter);
void starter_close(Starter *starter);

// Settles the cells of a row in which the side to move must capture. If it `opens`, it also opens
// the others.
void start_row(const Starter *starter, bool row_moves, uint32_t row, bool opens, Value *cells);
