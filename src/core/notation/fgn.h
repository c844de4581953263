// Reads a game of .fgn as a person or another program wrote it. Text that could be a turn or a
// result is either read as one or refused, unless the rest of the game shows that it is neither.
#pragma once

#include "notation/game_reader.h"

// Gives the place after any title at the cursor.
Scanner fgn_past_title(Scanner scanner);

// Whether there is a tag, a turn, a result or a fault from here on.
bool fgn_has_game(Scanner scanner);

// Reads a game, and leaves the scanner at the next one or the end.
bool fgn_read(GameReader *reader, Error *error);

// The same for a faulty game, from its beginning, without reading it.
void fgn_skip(Scanner *scanner);
