// Carries the operations of online games and clubs over HTTP, and gives them their time.
#pragma once

#include "hall/store.h"
#include "http/rooms.h"

typedef struct LiveApi LiveApi;

// NULL on failure.
LiveApi *live_api_open(struct event_base *events, const Store *store, int address_share,
                       Error *error);

int live_api_streams(const LiveApi *api);

// Answers what is under way, ends the streams, and refuses all from then on.
void live_api_stop(LiveApi *api);

// The connections must have closed.
void live_api_close(LiveApi *api);

typedef struct {
    Operation *operation;
    int status;
    const char *file_type; // NULL for JSON
    const char *disposition;
    bool streams;    // the operation then gives each event
    Operation *seat; // tells which side a stream's token is, if that matters
} LiveRoute;

void live_api_handle(LiveApi *api, Request *request, const LiveRoute *route, const char *id);
