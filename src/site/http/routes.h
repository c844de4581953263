// Which address and method lead where.
#pragma once

#include "http/hall_api.h"
#include "http/host_gate.h"
#include "http/live_api.h"

typedef struct {
    HallApi hall;
    LiveApi *live;
    HostGate host;
    bool has_metrics;
} Apis;

// An RequestHandler, whose context is the Apis.
void route(Request *request, void *context);
