// The tables of a folder, ready for probing from any thread through a cache of 64 MB. Those of up
// to four stones are also solved in memory, and so are there whatever the folder holds.
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "endgame/probe.h"

enum { BUILT_IN_STONES = 4 };

typedef struct Tablebase Tablebase;

// Told once of each file that is refused, on opening or in whichever thread meets the damage.
typedef void Complaint(const Error *error, void *context);

// `folder` may be NULL or missing. The result is NULL only if memory runs out.
Tablebase *tablebase_open(const char *folder, Complaint *complain, void *context);
void tablebase_close(Tablebase *tablebase);

// NULL for rules that have none. The first call for house rules reads or solves their tables, and
// must not overlap another.
const EndgameTables *tablebase_tables(Tablebase *tablebase, const Rules *rules);

// The same, but it puts that work off until a search of the game is likely to reach them. Until
// then it gives NULL even if the work is done, so that no answer depends on an earlier game.
const EndgameTables *tablebase_tables_in_reach(Tablebase *tablebase, const Game *game);

// Those that are in reach, or that need no more work.
const EndgameTables *tablebase_tables_at_hand(Tablebase *tablebase, const Game *game);

// Whether a file could not be opened, which building again would not mend.
bool tablebase_met_unreadable(const Tablebase *tablebase);

// Appends the folder in which tables are kept when none is named. It may not exist.
bool tablebase_usual_folder(Text *folder, Error *error);
