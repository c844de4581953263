#include "store/transaction.h"

// A disk that is all but full may take the time alone, and still no turn. So the batch that ends a
// failure must also write this much, which is more than any turn needs.
enum { BALLAST_BYTES = 64 << 10 };

// Once a lock has outlasted the usual patience, requests need not wait to learn that it still
// holds.
enum { FAILING_PATIENCE_MS = PULSE_MS };

// After some errors SQLite has rolled back already, and this does nothing.
static void roll_back(Store *store) {
    store_check(store, &(Error){0});
    store_script(store, "ROLLBACK");
    store_check(store, &(Error){0});
}

static Denial call_checked(Handler *handler, const Call *call, Reply *reply, Error *error) {
    Denial denial = store_has_failed(call->store) ? DENIED_STORE : handler(call, reply, error);
    return store_check(call->store, error) ? denial : DENIED_STORE;
}

Denial transaction_read(Handler *handler, Call call, Reply *reply, Error *error) {
    call.may_write = false;
    store_require_files(call.store);
    RUN(call.store, "SAVEPOINT reading");
    Denial denial = call_checked(handler, &call, reply, error);
    roll_back(call.store);
    return denial;
}

void transaction_stop_reading(Store *store) {
    store_end_queries(store);
    RUN(store, "RELEASE reading");
}

static void begin_writing(Store *store) {
    store_require_files(store);
    RUN(store, "BEGIN IMMEDIATE");
}

static bool commit(Store *store, Error *error) {
    RUN(store, "COMMIT");
    // The files may have gone during the wait for the lock, or for the disk.
    store_require_files(store);
    return store_check(store, error);
}

Denial transaction_write(Handler *handler, Call call, Reply *reply, Error *error) {
    begin_writing(call.store);
    call.may_write = true;
    call.time = (LiveTime){stored_time(call.store), true};
    Denial denial = call_checked(handler, &call, reply, error);
    if (!denial && !commit(call.store, error))
        denial = DENIED_STORE;
    if (denial)
        roll_back(call.store);
    return denial;
}

int64_t stored_time(Store *store) {
    return QUERY_INT(store, "SELECT now FROM live_clock");
}

static void write_time(Store *store, int64_t now_ms, int ballast_bytes) {
    RUN(store, "UPDATE live_clock SET now = ?1, ballast = iif(?2, randomblob(?2), NULL)",
        sql_int(now_ms), sql_int(ballast_bytes));
}

void store_time(const Call *call) {
    write_time(call->store, call->time.now_ms, 0);
}

Batch batch_begin(Store *store, LiveClock *clock) {
    Batch batch = {store, clock, .rows_written = store_rows_written(store)};
    store_set_patience(store,
                       live_clock_has_failed(clock) ? FAILING_PATIENCE_MS : USUAL_PATIENCE_MS);
    begin_writing(store);
    batch.has_failed = !store_check(store, &batch.failure);
    if (!batch.has_failed)
        live_clock_pulse(clock);
    batch.now_ms = live_clock_read(clock).now_ms;
    return batch;
}

Denial batch_add(Batch *batch, Handler *handler, Call call, Reply *reply, Error *error) {
    if (batch->has_failed)
        return DENY(DENIED_STORE, error, "%s", batch->failure.message);
    call.store = batch->store;
    call.may_write = true;
    call.time = (LiveTime){batch->now_ms, true};
    RUN(call.store, "SAVEPOINT change");
    Denial denial = call_checked(handler, &call, reply, error);
    if (denial == DENIED_STORE && store_failure_is_general(call.store)) {
        batch->has_failed = true;
        batch->failure = *error;
        return denial;
    }
    if (denial)
        RUN(call.store, "ROLLBACK TO change");
    RUN(call.store, "RELEASE change");
    batch->has_failed = !store_check(call.store, &batch->failure);
    return denial;
}

bool batch_commit(Batch *batch) {
    bool recovers = live_clock_has_failed(batch->clock);
    bool writes = recovers || store_rows_written(batch->store) != batch->rows_written;
    if (!batch->has_failed && writes)
        write_time(batch->store, batch->now_ms, recovers ? BALLAST_BYTES : 0);
    if (batch->has_failed || !commit(batch->store, &batch->failure)) {
        roll_back(batch->store);
        live_clock_note_failure(batch->clock, &batch->failure);
        return false;
    }
    if (writes)
        live_clock_note_stored(batch->clock, batch->now_ms);
    return true;
}
