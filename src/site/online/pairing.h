// Pairs a club's next round, among the members who are present.
#pragma once

#include "online/club.h"

// Few are paired by the circle method, and many by a Swiss. Either way nobody meets an opponent or
// gets a bye twice where that can be avoided, and colours are kept as even as the pairs allow.
// At least two must be present.
Round pair_round(const Club *club);
