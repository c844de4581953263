#include "http/rate_limit.h"

static double last_expiry(const RateLimit *limit, const Sender *sender) {
    return sender->expiries_ms[(sender->oldest + limit->per_minute - 1) % limit->per_minute];
}

static Sender *sender_of(RateLimit *limit, const Address *address) {
    Sender fresh = {.subnet = subnet_of(address)};
    Sender *quietest = limit->senders;
    for (Sender *sender = limit->senders; sender < limit->senders + TRACKED_ADDRESSES; sender++) {
        if (sender->subnet == fresh.subnet)
            return sender;
        if (last_expiry(limit, sender) < last_expiry(limit, quietest))
            quietest = sender;
    }
    *quietest = fresh;
    return quietest;
}

static int seconds_to_wait(const Sender *sender, double now_ms) {
    double expiry = sender->expiries_ms[sender->oldest];
    return expiry > now_ms ? 1 + (int)((expiry - now_ms - 1) / 1000) : 0;
}

int rate_limit_wait(RateLimit *limit, const Address *address, double now_ms) {
    return seconds_to_wait(sender_of(limit, address), now_ms);
}

int rate_limit_take(RateLimit *limit, const Address *address, double now_ms) {
    Sender *sender = sender_of(limit, address);
    int wait = seconds_to_wait(sender, now_ms);
    if (wait == 0) {
        sender->expiries_ms[sender->oldest] = now_ms + MINUTE_MS;
        sender->oldest = (sender->oldest + 1) % limit->per_minute;
    }
    return wait;
}
