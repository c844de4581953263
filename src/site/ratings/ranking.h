// The people whose ratings are settled and who have played lately, best first. Bots are left out,
// as are those whom the host has hidden or unrated.
#pragma once

#include "store/handler.h"

enum { MAX_RANKED_SHOWN = 100 };

// The query may have "rules", and a "player" whose own place is wanted too.
Handler ranking_show;

// Drops the next few who have been idle too long. The ranking is right without this, but costs more
// for each that is left. Call it at each pulse.
void ranking_upkeep(Store *store);
