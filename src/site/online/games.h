// The handlers of online games. The manual's page on their routes gives their fields.
#pragma once

#include "online/terms.h"

enum { MAX_LISTED_GAMES = 50 };

Handler games_create, games_list, games_show, games_join, games_seat, games_play, games_act;

// Starts a game between two players who have accounts, given by side. It counts against the share
// of the call's address.
Denial games_start_between(const Call *call, Terms terms, const int64_t players[2], Id *id,
                           Reply *reply, Error *error);

// For a stream: the first confirms that the caller may see the game and, if there is a token, whose
// it is. The second gives each event, and asks for no key.
Handler games_admit_listener, games_event;
