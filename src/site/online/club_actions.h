// What an organiser and the members may do in a club.
#pragma once

#include "online/live.h"

// Changes the club, and any game that this touches. The caller stores the club.
Denial club_act(Live *live, const Call *call, Club *club, Error *error);

// Whose the token is: the organiser's, a member's, or both. `member` is NOBODY for no member's.
Denial club_authorise(const Club *club, const char *token, bool *organises, int *member,
                      Error *error);
