// Takes each request to the page's files or, past its route's guard, to the workers, and answers
// it.
#pragma once

#include "http/host_gate.h"
#include "http/service.h"

typedef struct {
    Service service;
    HostGate host;
    RateLimit saves;
    bool has_metrics;
} Dispatcher;

// Its context is the Dispatcher.
RequestHandler dispatch;
