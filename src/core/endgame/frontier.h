// The second stage of solving a table: passing one side's wins back, a distance at a time.
//
// A table and its twin have the same rows and columns. A step of the columns' side stays in its
// row, and one of the rows' side joins two whole rows. So a thread takes a row, pulls all that
// concerns it, and writes nowhere else.
#pragma once

#include "endgame/columns.h"
#include "endgame/parallel_for.h"
#include "endgame/value.h"

#include <stdatomic.h>

// The halves of a pair, by who is to move.
enum { ROWS_MOVE, COLUMNS_MOVE };

// A bit for each cell that was settled at one distance, and a flag for each row that has any.
typedef struct {
    uint64_t *cells;
    bool *rows;
} Frontier;

// Other rows read the frontier of COLUMNS_MOVE, so it has one for odd distances and one for even.
enum { FRONTIERS = 3 };

typedef struct {
    const EndgameTableIndex *index;
    Headings headings;
    Value *halves[2];
    ColumnLinks links;
    size_t words; // that hold a bit for each column
    Frontier frontiers[FRONTIERS];
    bool *open_rows[2];
    int winner;                      // the half whose wins are being found, from the other's losses
    int distance;                    // now being settled
    Value changes[2][UINT8_MAX + 1]; // of a cell in each half, for a step into the frontier
    atomic_bool advancing;
} Sweep;

// Takes a sweep that has its index, headings and halves. Call sweep_close whatever it returns.
bool sweep_open(Sweep *sweep);
void sweep_close(Sweep *sweep);
uint64_t sweep_bytes(uint64_t rows, uint64_t columns);

// Finds the frontiers of a distance that is settled already.
void sweep_mark(Sweep *sweep, int winner, int distance, const Workers *workers,
                ProgressRange range);

// Settles the next distance, and says whether any cell has it.
bool sweep_advance(Sweep *sweep, const Workers *workers, ProgressRange range);
