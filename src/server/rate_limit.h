// Counts each address's saves over the last minute, in a fixed amount of memory. Start from zero.
#pragma once

#include "server/request.h"

enum { SAVES_PER_MINUTE = 30, TRACKED_ADDRESSES = 2048 };

typedef struct {
    Network network;
    double expiries_ms[SAVES_PER_MINUTE]; // a ring: when each save stops counting
    int oldest;
} Saver;

typedef struct {
    Saver savers[TRACKED_ADDRESSES];
} RateLimit;

// Counts a save and gives 0, or else gives the seconds until one is allowed. With the table full,
// the address that has been quiet longest is forgotten.
int rate_limit_take(RateLimit *limit, const Address *address, double now_ms);
