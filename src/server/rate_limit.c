#include "server/rate_limit.h"

#include <string.h>

enum { MINUTE_MS = 60000 };

static double last_expiry(const Saver *saver) {
    return saver->expiries_ms[(saver->oldest + SAVES_PER_MINUTE - 1) % SAVES_PER_MINUTE];
}

static Saver *saver_of(RateLimit *limit, const Address *address) {
    Saver fresh = {.network = network_of(address)};
    Saver *quietest = limit->savers;
    for (Saver *saver = limit->savers; saver < limit->savers + TRACKED_ADDRESSES; saver++) {
        if (memcmp(&saver->network, &fresh.network, sizeof fresh.network) == 0)
            return saver;
        if (last_expiry(saver) < last_expiry(quietest))
            quietest = saver;
    }
    *quietest = fresh;
    return quietest;
}

int rate_limit_take(RateLimit *limit, const Address *address, double now_ms) {
    Saver *saver = saver_of(limit, address);
    double *expiry = &saver->expiries_ms[saver->oldest];
    if (*expiry > now_ms)
        return 1 + (int)((*expiry - now_ms - 1) / 1000);
    *expiry = now_ms + MINUTE_MS;
    saver->oldest = (saver->oldest + 1) % SAVES_PER_MINUTE;
    return 0;
}
