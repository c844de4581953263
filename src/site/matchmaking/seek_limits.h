// The limits on seeking. As with games, the address that a seek came from is known only to the
// writer's connection, and is forgotten when the server stops.
#pragma once

#include "store/handler.h"

enum {
    MAX_WAITING_SEEKS = 5000,
    MAX_SEEKS_A_MINUTE = 100, // of one player
};

// Call it once, on the connection that will write.
void seek_limits_start(Store *store);

// Counts a seek that is about to be made, unless its player must wait.
Denial seek_limit_player(const Call *call, int64_t player, Reply *reply, Error *error);

// Counts a seek that found nobody against the caller's address and the site, or denies it.
Denial seek_limit_waiting(const Call *call, int64_t number, Error *error);

// Of a seek that waits. It is 0 for one from before a restart.
Subnet seek_subnet(Store *store, int64_t number);
