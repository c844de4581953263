// The Swiss system. At least two must be present.
#pragma once

#include "tournament/tournament.h"

Round swiss_pair(const Tournament *tournament);

// The rounds until a winner should be found, or until only repeats are left.
int swiss_rounds_left(const Tournament *tournament);
