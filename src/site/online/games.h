// The handlers of online games. The manual's page on their routes gives their fields.
#pragma once

#include "online/terms.h"

enum { MAX_LISTED_GAMES = 50 };

Handler games_create, games_list, games_show, games_join, games_seat, games_play, games_act;

// Starts a game between two players who have accounts, given by side. It counts against the share
// of the call's address.
Denial games_start_between(const Call *call, Terms terms, const int64_t players[2], Id *id,
                           Reply *reply, Error *error);

// For a stream: confirms that the game can be seen and, if there is a token, whose it is.
Handler games_admit_listener;
