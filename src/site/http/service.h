// The running site, behind the routes: its database, clock, workers and rooms, and the pulse that
// keeps them going.
#pragma once

#include "accounts/limits.h"
#include "hall/lists.h"
#include "http/master_queue.h"
#include "http/rooms.h"

// What a pulse reads, in the writer's lane.
typedef struct {
    int64_t host_revision;
    bool log_is_long;
} Reading;

// What the event loop knew at the last pulse.
typedef struct {
    Job job; // first, as `done` is given it
    struct Service *service;
    struct event *timer;
    bool is_under_way;
    bool must_write;
    bool clock_ran;
    double clock_lag_ms;   // behind real time, when the listeners were last told
    int64_t host_revision; // when the listeners were last told
    Reading reading;       // the job's own
    unsigned count;
} Pulse;

typedef struct {
    Job job; // first, as `done` is given it
    bool is_under_way;
    bool is_copied; // the job's own
} Checkpoint;

// Start from zero, and finish with service_close whatever service_open returns.
typedef struct Service {
    Database database;
    bool has_database;
    Site site;
    ListCache hall_lists;
    AccountLimits account_limits;
    LiveClock clock;
    Workers *workers;
    Rooms *rooms;
    MasterQueue *master_queue; // NULL with no proof
    Pulse pulse;
    Checkpoint checkpoint;
} Service;

typedef struct {
    const char *database; // NULL for the one in the data folder
    int address_share;    // of unfinished games, and of streams
    int quota_kib;
    int sync_space_mib;
    int most_stuck_writes;
    ProofFiles proof_files;
} ServiceOptions;

// It runs the event loop until what was due has been seen to.
bool service_open(Service *service, struct event_base *events, ServiceOptions options,
                  Error *error);

// Passes on the news of a job that has finished.
void service_hear(Service *service, const Job *job);

// Whether a write would succeed, as far as is known. An idle server writes little, so asking also
// has it try one.
bool service_can_write(Service *service, Error *error);

// Ends the streams, and refuses all from then on. What is under way is still answered.
void service_stop(Service *service);

// The workers must be idle.
void service_close(Service *service);
