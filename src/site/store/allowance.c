#include "store/allowance.h"

#include <math.h>

// The holder's own place, or else the one to take over.
static int place_for(const Allowance *allowance, uint64_t holder) {
    int fullest = 0;
    for (int i = 0; i < ALLOWANCE_HOLDERS; i++) {
        if (allowance->holders[i] == holder)
            return i;
        if (allowance->whole_at_ms[i] < allowance->whole_at_ms[fullest])
            fullest = i;
    }
    return fullest;
}

// When the holder would have all of it back, after spending one now.
static double whole_after_one(const Allowance *allowance, Rate rate, uint64_t holder,
                              double now_ms) {
    int place = place_for(allowance, holder);
    double whole_ms = allowance->holders[place] == holder ? allowance->whole_at_ms[place] : 0;
    return fmax(whole_ms, now_ms) + (double)rate.period_ms / rate.most;
}

int allowance_wait(const Allowance *allowance, Rate rate, uint64_t holder, double now_ms) {
    double owed_ms = whole_after_one(allowance, rate, holder, now_ms) - now_ms;
    double wait_ms = round(owed_ms) - (double)rate.period_ms;
    return wait_ms > 0 ? (int)ceil(wait_ms / 1000) : 0;
}

void allowance_spend(Allowance *allowance, Rate rate, uint64_t holder, double now_ms) {
    double whole_ms = whole_after_one(allowance, rate, holder, now_ms);
    int place = place_for(allowance, holder);
    allowance->holders[place] = holder;
    allowance->whole_at_ms[place] = whole_ms;
}

int allowance_take(Allowance *allowance, Rate rate, uint64_t holder, double now_ms) {
    int wait = allowance_wait(allowance, rate, holder, now_ms);
    if (wait == 0)
        allowance_spend(allowance, rate, holder, now_ms);
    return wait;
}
