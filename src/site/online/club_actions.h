// What an organiser and the members may do in a club.
#pragma once

#include "online/club.h"

// Pairs the next round, at wooden boards if the body says so. The club is then out of date.
Denial club_pair(const Call *call, const Club *club, Reply *reply, Error *error);

// Changes the club's rows, and any game that this touches. The club is then out of date.
Denial club_act(const Call *call, const Club *club, Reply *reply, Error *error);
