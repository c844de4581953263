// Measures thinking time on a clock that the platform supplies.
#pragma once

#include "base/platform.h"

#include <stdbool.h>

// A search reads the clock every few microseconds of work. A silence this long means that the
// process was suspended, and does not count.
enum { SUSPENSION_MS = 250 };

typedef struct {
    const Clock *clock;
    double last_reading;
    double spent_ms;
} Stopwatch;

static inline Stopwatch stopwatch_start(const Clock *clock) {
    return (Stopwatch){.clock = clock, .last_reading = clock->now_ms(clock->context)};
}

static inline double stopwatch_spent_ms(Stopwatch *watch) {
    double reading = watch->clock->now_ms(watch->clock->context);
    if (reading - watch->last_reading < SUSPENSION_MS)
        watch->spent_ms += reading - watch->last_reading;
    watch->last_reading = reading;
    return watch->spent_ms;
}
