// A game as part of an address, in characters that need no escaping: RULES/POSITION/TURNS.
//
//     traditional/start/e2-e3A.f4-e5W.1-0
//     house/B7B_9_9_1W1W1W3_9.w.0
//
// Later parts may be missing. The turns end with a result only if the game ended off the board.
#pragma once

#include "notation/record.h"

enum { MAX_LINK_BYTES = 1 << 20 };

// Free the record whatever this returns.
bool link_read(const char *link, Record *record, Error *error);

// A link holds no tags.
void link_write(const Record *record, Text *out);
