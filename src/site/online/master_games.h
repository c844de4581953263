// The terms on which the proved master plays. Its games have no clock and are not rated, so no
// queue, outage or absence can give one a result.
#pragma once

#include "online/referee.h"
#include "players/proved_master.h"

// Unfinished ones, so that they cannot take all the site's places.
enum { MAX_MASTER_GAMES = 1000 };

// SQL for the `id`, `played` and `since` of its unfinished games.
#define MASTER_GAMES                                                                               \
    "SELECT id, played, since FROM games INDEXED BY games_unfinished_by_white"                     \
    " WHERE white = " PROVED_MASTER_PLAYER " AND stage < 2 UNION ALL"                              \
    " SELECT id, played, since FROM games INDEXED BY games_unfinished_by_black"                    \
    " WHERE black = " PROVED_MASTER_PLAYER " AND stage < 2"

// Call it before adding a game against the master. If every place is taken, it calls off an idle
// game, or else denies the new one.
Denial master_admit(const Call *call, Terms terms, Reply *reply, Error *error);

// It agrees to a rematch at once, as it takes a new challenge. Call it after any action.
Denial master_answer_rematch(const Call *call, OnlineGame *game, Reply *reply, Error *error);
