// Sets of players, a bit for each.
#pragma once

#include "tournament/tournament.h"

typedef uint64_t Players;
_Static_assert(MAX_MEMBERS <= 64, "a set of players is one word");

enum { NO_PLAYER = -1 };

static inline Players only(int player) {
    return (Players)1 << player;
}

static inline Players first_players(int count) {
    return count == MAX_MEMBERS ? ~(Players)0 : only(count) - 1;
}

static inline bool has_player(Players players, int player) {
    return players >> player & 1;
}

static inline int count_players(Players players) {
    return count_points(players);
}

// Removes the lowest player from a set that is not empty, and gives that player.
static inline int pop_player(Players *players) {
    return pop_point(players);
}
