#include "store/live_clock.h"

LiveClock live_clock_start(Clock real, int64_t stored_ms) {
    return (LiveClock){.lock = PTHREAD_MUTEX_INITIALIZER,
                       .real = real,
                       .pulse_real_ms = real.now_ms(real.context),
                       .pulse_ms = (double)stored_ms,
                       .stored_ms = stored_ms};
}

static double since_pulse_ms(const LiveClock *clock) {
    return clock->real.now_ms(clock->real.context) - clock->pulse_real_ms;
}

static double time_after(const LiveClock *clock, double gap_ms) {
    if (clock->has_failed)
        return (double)clock->stored_ms;
    return clock->pulse_ms + (gap_ms < LONGEST_CREDIT_MS ? gap_ms : LONGEST_CREDIT_MS);
}

LiveTime live_clock_read(LiveClock *clock) {
    pthread_mutex_lock(&clock->lock);
    double gap_ms = since_pulse_ms(clock);
    LiveTime time = {(int64_t)time_after(clock, gap_ms), !clock->has_failed && gap_ms < STALLED_MS};
    pthread_mutex_unlock(&clock->lock);
    return time;
}

bool live_clock_check(LiveClock *clock, Error *error) {
    pthread_mutex_lock(&clock->lock);
    bool runs = clock->has_failed ? FAIL(error, "%s", clock->failure.message)
                                  : since_pulse_ms(clock) < STALLED_MS ||
                                        FAIL(error, "the database is locked, or its disk is stuck");
    pthread_mutex_unlock(&clock->lock);
    return runs;
}

static void pulse(LiveClock *clock) {
    double gap_ms = since_pulse_ms(clock);
    clock->pulse_ms = time_after(clock, gap_ms);
    clock->pulse_real_ms += gap_ms;
}

void live_clock_pulse(LiveClock *clock) {
    pthread_mutex_lock(&clock->lock);
    pulse(clock);
    pthread_mutex_unlock(&clock->lock);
}

void live_clock_note_stored(LiveClock *clock, int64_t stored_ms) {
    pthread_mutex_lock(&clock->lock);
    clock->stored_ms = stored_ms;
    pulse(clock);
    clock->has_failed = false;
    pthread_mutex_unlock(&clock->lock);
}

void live_clock_note_failure(LiveClock *clock, const Error *error) {
    pthread_mutex_lock(&clock->lock);
    clock->has_failed = true;
    clock->failure = *error;
    pthread_mutex_unlock(&clock->lock);
}

bool live_clock_has_failed(LiveClock *clock) {
    pthread_mutex_lock(&clock->lock);
    bool has_failed = clock->has_failed;
    pthread_mutex_unlock(&clock->lock);
    return has_failed;
}
