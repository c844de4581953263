// The limits on games and clubs: in all, and for each address. Who made what is known only to the
// writer's connection, in its memory, and is forgotten when the server stops.
#pragma once

#include "store/handler.h"

enum {
    MAX_UNFINISHED_GAMES = 10000,
    MAX_KEPT_GAMES = 200000,
    MAX_CLUBS = 1000,
    USUAL_ADDRESS_SHARE = 200,
    // An address's other limits, from its share of unfinished games.
    KEPT_GAMES_PER_SHARE = 25,
    SHARES_PER_CLUB = 5,
};

// Call it once, on the connection that will write.
void shares_start(Store *store);

// Each counts one that has just been added against the caller's address, or denies it.
Denial share_count_game(const Call *call, int64_t number, Error *error);
Denial share_count_club(const Call *call, const Id *id, Error *error);
