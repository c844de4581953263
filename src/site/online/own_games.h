// A lasting player's own games and clubs.
#pragma once

#include "store/handler.h"

// Those under way or lately ended, and the challenges that await the player's answer.
Handler own_games_list;

// Makes the player's own what they hold as a guest: a "game" or a "club" by its "token", or a Hall
// entry by its "seed". It is safe to repeat. The token then opens nothing, and nothing is rated.
Handler seats_claim;
