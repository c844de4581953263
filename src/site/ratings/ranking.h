// The people whose ratings are settled and who have played lately, best first. Bots are left out,
// as are those whom the host has hidden or unrated.
#pragma once

#include "store/handler.h"

enum { MAX_RANKED_SHOWN = 100 };

// The query may have "rules", and a "player" whose own place is wanted too. Its cost grows with
// the number who are ranked, so keep it from the threads that games need.
Handler ranking_show;
