// A lasting player's own games and clubs.
#pragma once

#include "store/handler.h"

// Those under way or lately ended, and the challenges that await the player's answer.
Handler own_games_list;
