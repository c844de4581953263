// Runs handlers inside transactions. Each is carried out whole or not at all, and one during which
// the store fails is denied, whatever it returned.
#pragma once

#include "store/handler.h"

// On one snapshot. In WAL mode it neither waits for the writer nor holds it up.
Denial transaction_read(Handler *handler, Call call, Reply *reply, Error *error);

// For a handler that goes on to long work: an open snapshot keeps the log from being reused.
void transaction_stop_reading(Store *store);

// For a command. Its time is the live clock as it was last stored.
Denial transaction_write(Handler *handler, Call call, Reply *reply, Error *error);

// The server's writes are group commits: many changes share one sync of the disk. Nothing that one
// of them has read or changed may be told to anyone unless batch_commit succeeds.
typedef struct {
    Store *store;
    LiveClock *clock;
    int64_t now_ms;
    int64_t rows_written;
    bool has_failed;
    Error failure;
} Batch;

// It waits for the write lock. Add changes and commit even if it has failed.
Batch batch_begin(Store *store, LiveClock *clock);
Denial batch_add(Batch *batch, Handler *handler, Call call, Reply *reply, Error *error);
bool batch_commit(Batch *batch);

int64_t stored_time(Store *store);

// A batch that writes anything stores the time. This is for one that has nothing else to write.
void store_time(const Call *call);
