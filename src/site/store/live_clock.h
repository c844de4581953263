// The live clock, by which games are timed. It counts only the time in which the server could have
// taken a turn, so a stop, a freeze or a failing disk is charged to nobody.
//
// The thread that writes gives it a pulse several times a second. Without one it soon stands still,
// and when a write fails it goes back to the last time that was stored. Any thread may read it.
#pragma once

#include "base/error.h"
#include "base/platform.h"

#include <pthread.h>
#include <stdint.h>

#define MINUTE_MS ((int64_t)60 * 1000)
#define DAY_MS (24 * 60 * MINUTE_MS)
#define NEVER INT64_MAX

enum {
    PULSE_MS = 100,
    LONGEST_CREDIT_MS = 250, // the most that counts between two pulses
    STALLED_MS = 1000,       // with no pulse for so long, it is said to have stopped
};

typedef struct {
    pthread_mutex_t lock;
    Clock real;
    double pulse_real_ms;
    double pulse_ms;
    int64_t stored_ms;
    bool has_failed;
    Error failure;
} LiveClock;

typedef struct {
    int64_t now_ms;
    bool runs;
} LiveTime;

LiveClock live_clock_start(Clock real, int64_t stored_ms);

LiveTime live_clock_read(LiveClock *clock);

// Whether it runs. If not, the error says why.
bool live_clock_check(LiveClock *clock, Error *error);

// For the thread that writes. A failure lasts until a time has been stored.
void live_clock_pulse(LiveClock *clock);
void live_clock_note_stored(LiveClock *clock, int64_t stored_ms);
void live_clock_note_failure(LiveClock *clock, const Error *error);
bool live_clock_has_failed(LiveClock *clock);
