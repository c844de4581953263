// The operations on online games. The manual's page on online play gives their fields.
#pragma once

#include "online/live.h"

enum { MAX_LISTED_GAMES = 50 };

Operation games_create, games_list, games_show, games_join, games_seat, games_play, games_act;
