// Who is listening to each game and club, which of a game's players are there, and who is owed
// news.
#pragma once

#include "http/stream.h"
#include "online/live.h"

typedef struct Rooms Rooms;

// `nudge` is made active whenever there is urgent news to send. NULL for lack of memory.
Rooms *rooms_open(struct event *nudge);

// Every stream must have closed.
void rooms_close(Rooms *rooms);

LiveHost rooms_as_host(Rooms *rooms);

typedef struct {
    Operation *show; // gives the state
    int side;        // of a player, or NOBODY
    int most_from_origin;
    Id id;
    Digest origin;
} Listening;

// Answers the request with a stream, unless that is denied. Its first event is urgent news.
Denial rooms_listen(Rooms *rooms, Request *request, const Listening *listening, Error *error);

// Sends the urgent news, or with `all` the rest too. The store must be settled.
void rooms_send_news(Rooms *rooms, Live *live, bool all);

// Everyone who listens is then owed news.
void rooms_change_all(Rooms *rooms);

int rooms_streams(const Rooms *rooms);

// Forgets the rooms that nobody has been in for long.
void rooms_sweep(Rooms *rooms);

void rooms_end_streams(Rooms *rooms);
