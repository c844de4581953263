// Counts each address's deeds over the last minute, in a fixed amount of memory. Start from zero,
// and set `per_minute`.
#pragma once

#include "http/address.h"

// Enough for each of a class to save a run at the end of a lesson.
enum { MOST_PER_MINUTE = 60, TRACKED_ADDRESSES = 2048 };

typedef struct {
    Subnet subnet;
    double expiries_ms[MOST_PER_MINUTE]; // a ring: when each deed stops counting
    int oldest;
} Sender;

typedef struct {
    int per_minute;
    Sender senders[TRACKED_ADDRESSES];
} RateLimit;

// The seconds until the address may act, or 0. With the table full, the address that has been quiet
// longest is forgotten.
int rate_limit_wait(RateLimit *limit, const Address *address, double now_ms);

// The same, and if it gives 0 it counts a deed.
int rate_limit_take(RateLimit *limit, const Address *address, double now_ms);
