// Which address and method lead where.
#pragma once

#include "server/hall_api.h"
#include "server/live_api.h"

typedef struct {
    HallApi hall;
    LiveApi *live;
} Apis;

// An ExchangeHandler, whose context is the Apis.
void route(Exchange *exchange, void *context);
