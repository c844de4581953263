// Who is here: the players who are asking after a seek, and those who have a game open.
//
// Counting costs more as more games are under way. So it runs in one lane, apart from the reads of
// games, and a large count is used again for a moment. It has no lock.
#pragma once

#include "store/handler.h"

enum { MAX_LISTED_QUEUES = 50 };

typedef struct RollCall RollCall;

// NULL for lack of memory.
RollCall *roll_call_open(void);
void roll_call_close(RollCall *roll_call);

// Brings the site's roll call up to date.
void roll_call_take(const Call *call);

// Each leaves out the player who asks, who may be 0. The first counts people and no bots, and the
// second lists the terms on which most are waiting, without those whom the asker has blocked.
json_t *roll_call_here(const RollCall *roll_call, int64_t asker);
json_t *roll_call_waiting(const Call *call, int64_t asker);
