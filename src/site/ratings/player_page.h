// What anyone may see of a lasting player.
#pragma once

#include "store/handler.h"

enum { MAX_GRAPH_POINTS = 100, MAX_RECENT_GAMES = 20 };

// Its cost is bounded however many games the player has, but for the score, which reads one index
// entry for each game between the two.
Handler player_page_show;
