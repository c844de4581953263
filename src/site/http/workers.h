// The threads that use the database, so that the event loop never waits for it. Each has a
// connection of its own, and serves one lane, so that slow work is never ahead of a turn.
//
// These functions, and each job's `done`, run on the event loop's thread.
#pragma once

#include "store/database.h"
#include "store/handler.h"

#include <event2/event.h>
#include <sys/queue.h>

typedef enum {
    WRITES, // the only one that writes, in group commits
    STREAMS,
    READS, // whose cost does not grow with what is stored
    SYNCS, // whose bodies and answers may be large
    CHECKPOINTS,
    LISTS,
    LONG_READS,
    PROVING, // where the proved master thinks
    // A job for the first of these goes to the one for its size, so a short run waits for no long
    // one.
    RUNS,
    MIDDLING_RUNS,
    LONG_RUNS,
    LANES
} Lane;

typedef struct {
    Lane lane;
    Handler *handler;
} Task;

// A job's tasks are done in turn, until one is denied or completes the reply. Fill in the fields
// above `reply`, and zero the rest. `done` then finds any JSON of the reply written out as its
// `text`, and frees the reply.
typedef struct Job {
    const Task *task; // the first of several, after which comes one with no handler
    Call call;        // but for its site, store, time and body
    bool has_body;
    Text body; // which is parsed and freed
    void (*done)(struct Job *job);
    int most_values; // in the body, or 0 for the usual
    Reply reply;
    Denial denial;
    Error error;
    json_t *parsed_body;
    Lane first_lane;
    double submitted_ms;
    STAILQ_ENTRY(Job) link;
} Job;

typedef struct Workers Workers;

typedef struct {
    struct event_base *events;
    Database *database; // whose own connection becomes the writer's
    Site *site;
    LiveClock *clock;
    int most_stuck_writes; // each holds a client's connection
} WorkersSetup;

// NULL on failure.
Workers *workers_start(WorkersSetup setup, Error *error);

// `done` is called later, and exactly once, even if the job is turned away.
void workers_submit(Workers *workers, Job *job);

bool workers_are_idle(const Workers *workers);

// They must be idle.
void workers_stop(Workers *workers);
