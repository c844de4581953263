// Threads that check and store runs, so that the event loop never waits for one.
// Every function here, and the callback, runs on the event loop's thread.
#pragma once

#include "hall/store.h"
#include "http/answer.h"

#include <event2/event.h>

enum { MAX_WAITING_SAVES = 32 };

typedef struct VerifyingPool VerifyingPool;

// Called exactly once for each save that was taken.
typedef void SaveDone(void *ticket, Answer answer);

// NULL on failure.
VerifyingPool *verifying_pool_start(struct event_base *events, const Store *store, SaveDone *done,
                                    Error *error);

// Takes the body, and empties it. False, leaving it, if the queue is full.
bool verifying_pool_submit(VerifyingPool *pool, Text *body, void *ticket);

// Ends each check at its next game, answers every save that is left, and frees everything.
void verifying_pool_stop(VerifyingPool *pool);
