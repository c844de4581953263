// The tables that proofs rest on, for a board of any size, held in memory. A block of a folder's
// WDL files stays once it is read, and what the folder lacks can be solved on the spot. Under
// house rules these are the lead tables, with the exact ones beside them.
//
// Any thread may probe, but not while they grow.
#pragma once

#include "base/error.h"
#include "endgame/parallel_for.h"
#include "endgame/probe.h"

enum { RESIDENT_BLOCKS = 1 << 20 };

typedef struct Resident Resident;

// `folder` may be NULL or missing. A file there that is not sound is an error.
Resident *resident_open(const Rules *rules, const char *folder, Error *error);

// The same, but tables of more than `stones` share a cache of 64 MB, and their blocks do not stay.
// Kept tables take 50 MB up to six stones, 500 MB up to seven, and 5.5 GB up to eight.
Resident *resident_open_keeping(const Rules *rules, const char *folder, int stones, Error *error);

void resident_close(Resident *resident);

// Lowers that number of stones. Nobody may be probing.
void resident_keep_only(Resident *resident, int stones);

// Positions that are probed in the order of this number read each block once. It is below
// RESIDENT_BLOCKS, and is -1 if the position's value does not come straight from that cache.
int resident_cached_block(const Resident *resident, const Position *position);

// The pointers last until it is closed.
const EndgameTables *resident_tables(const Resident *resident);
const EndgameTables *resident_exact_house(const Resident *resident);

// The cells that growing to `stones` would solve, or 0 if they would not fit in memory.
uint64_t resident_cells_to_grow(const Resident *resident, int stones);

bool resident_grow(Resident *resident, int stones, const Workers *workers, Error *error);
bool resident_grow_exact_house(Resident *resident, int stones, Error *error);

// Fails once a probe has met a damaged block.
bool resident_is_sound(Resident *resident, Error *error);
