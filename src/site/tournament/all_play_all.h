// All play all, however people come and go. At least two must be present.
#pragma once

#include "tournament/tournament.h"

Round all_play_all_pair(const Tournament *tournament);

// The rounds until all who are present have met, or until MAX_ROUNDS.
int all_play_all_rounds_left(const Tournament *tournament);
