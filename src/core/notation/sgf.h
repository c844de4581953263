// Boardspace's records: SGF with a command to a node, such as P0[1 Capture A F 2 E 3].
// Of branching lines, the first is the game and the others are variations, whose faults are
// treated as in asides.h.
#pragma once

#include "notation/record.h"

// Whether an SGF game begins at the scanner's cursor, spaces aside.
bool sgf_begins(const Scanner *scanner);

// Whether one begins right at the cursor, and has a property, as no variation in .fgn has.
bool sgf_has_property(const Scanner *scanner);

// Moves the cursor past a game that cannot be read.
void sgf_skip(Scanner *scanner);

// Reads it, and moves the cursor past it. After a failure, the scanner's line says where.
bool sgf_read(Scanner *scanner, Record *record, Error *error);
