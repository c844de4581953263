// Who is listening to each game and club, and who is owed its state.
#pragma once

#include "http/stream.h"
#include "http/workers.h"

typedef struct Rooms Rooms;

// NULL for lack of memory.
Rooms *rooms_open(struct event_base *events, Workers *workers, Site *site, LiveClock *clock);

// It closes every stream. The workers must be idle.
void rooms_close(Rooms *rooms);

typedef struct {
    Handler *show; // gives the state
    Id id;
    int side; // of a player, or NOBODY
    Subnet subnet;
    const char *token; // or NULL
} Listening;

// Answers the request with a stream, unless that is denied. Its first event follows at once.
Denial rooms_listen(Rooms *rooms, Request *request, const Listening *listening, Error *error);

// Passes on the news of a job that was granted, and ends the streams of the keys that it closed.
void rooms_hear(Rooms *rooms, const Job *job);

// How many jobs have closed keys so far.
unsigned rooms_closings(const Rooms *rooms);

// Everyone who listens is then owed news that is not urgent.
void rooms_change_all(Rooms *rooms);

// Begins to send the news that has waited long enough. Call it at each pulse.
void rooms_send_due(Rooms *rooms);

int rooms_streams(const Rooms *rooms);

void rooms_end_streams(Rooms *rooms);
