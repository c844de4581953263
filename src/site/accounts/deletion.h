// Deleting a player. Their keys and name go at once, and so does the rest of most players. One who
// holds a great deal is erased a piece at each pulse, so that nobody's turn waits for it.
//
// A row of `players` stays behind with no name, for as long as a game or a result refers to it.
#pragma once

#include "store/handler.h"

Handler accounts_delete;

// The same, for a player who is not the caller.
Denial account_delete(const Call *call, int64_t player, Reply *reply, Error *error);

// Takes only what goes at once, and leaves all the erasing to the pulses.
Denial account_retire(Store *store, int64_t player, Reply *reply, Error *error);

// For each pulse.
Handler accounts_upkeep;
