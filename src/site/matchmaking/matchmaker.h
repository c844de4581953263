// Turns seeks into games: a new seek at once, and the rest as their ranges widen. One
// that finds no other seek may take an equal challenge from the lobby.
//
// A game counts against the address of the later seek, as if that player had made it and the other
// had joined. So an address that is over its share never costs anyone else a place.
#pragma once

#include "matchmaking/seek_rows.h"

// For the caller's own seek, which waits. It gains its game and side if there is an opponent.
Denial matchmaker_try(const Call *call, Seek *seek, Reply *reply, Error *error);

// Pairs the next few that wait, or deletes those that have lapsed. Call it at each pulse.
Handler matchmaker_upkeep;
