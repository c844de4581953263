// The tables that proofs rest on, for a board of any size, held in memory. A block of a folder's
// WDL files stays once it is read, and what the folder lacks can be solved on the spot. Under
// house rules these are the lead tables, with the exact ones beside them.
//
// Any thread may probe, but not while they grow.
#pragma once

#include "base/error.h"
#include "endgame/parallel_for.h"
#include "endgame/probe.h"

typedef struct Resident Resident;

// `folder` may be NULL or missing. A file there that is not sound is an error.
Resident *resident_open(const Rules *rules, const char *folder, Error *error);
void resident_close(Resident *resident);

// The pointers last until it is closed.
const EndgameTables *resident_tables(const Resident *resident);
const EndgameTables *resident_exact_house(const Resident *resident);

// The cells that growing to `stones` would solve, or 0 if they would not fit in memory.
uint64_t resident_cells_to_grow(const Resident *resident, int stones);

bool resident_grow(Resident *resident, int stones, const Workers *workers, Error *error);
bool resident_grow_exact_house(Resident *resident, int stones, Error *error);

// Fails once a probe has met a damaged block.
bool resident_is_sound(Resident *resident, Error *error);
