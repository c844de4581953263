// The handlers of online games. The manual's page on their routes gives their fields.
#pragma once

#include "store/handler.h"

enum { MAX_LISTED_GAMES = 50 };

Handler games_create, games_list, games_show, games_join, games_seat, games_play, games_act;

// For a stream: confirms that the game can be seen and, if there is a token, whose it is.
Handler games_admit_listener;
