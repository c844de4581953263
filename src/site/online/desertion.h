// Who walked out of a game, and how long someone who keeps doing so waits before seeking again.
#pragma once

#include "online/referee.h"

enum {
    // Time enough to come to a game and begin, or to come back to it.
    FAIR_CHANCE_MS = 30000,
    // Sooner than this, nobody can tell that the opponent is not coming.
    HASTY_MS = 10000,
    // Networks fail and doorbells ring, so this many a day cost nothing.
    FREE_DESERTIONS = 2,
    FIRST_WAIT_MINUTES = 2, // which doubles each time
    LONGEST_WAIT_MINUTES = 60,
};

// The side that abandoned a game that has just ended, or NOBODY. `actor` is the side whose request
// ended it, or NOBODY. A club's games are the organiser's business, and only a game that the server
// paired binds anyone to begin.
int deserter_of(const OnlineGame *game, const Presence *presence, int actor, int64_t now_ms);

// Call it as a game ends, while `since_ms` is still the start of its last turn.
void desertion_note(const Call *call, const OnlineGame *game, int actor);

// 0 if the player may seek now.
int64_t desertion_wait_ms(const Call *call, int64_t player);
