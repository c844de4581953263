// How the columns of a table are joined: by the symmetries, and by one stone's step.
#pragma once

#include "endgame/index.h"

enum { MAX_SET_STEPS = (MAX_TABLE_STONES - 1) * DIRECTIONS };

typedef struct {
    uint32_t *images[SYMMETRIES];
    uint32_t *first_neighbour; // for each column, and one more
    uint32_t *neighbours;
} ColumnLinks;

// The sets that one step leads to on an otherwise empty board. Gives how many.
int set_steps(Bitboard board, Bitboard set, Bitboard after[MAX_SET_STEPS]);

// False if memory runs out. Call links_free whatever it returns.
bool links_make(const EndgameTableIndex *index, const Headings *headings, ColumnLinks *links);
void links_free(ColumnLinks *links);
