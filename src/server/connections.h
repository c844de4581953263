// Watches evhttp's connections, for the limits that it lacks: a cap on their number, a deadline
// for a whole request, and a budget for the bytes that they hold. It also replaces evhttp's own
// HTML refusals with the API's errors.
#pragma once

#include "server/request.h"

#include <event2/http.h>

enum { MAX_CONNECTIONS = 4000 };

typedef struct {
    int max_connections;
    int deadline_seconds; // to send a request, and again to read its answer
    bool trust_proxy;
} ConnectionRules;

typedef struct Connections Connections;

// One request, from its last byte to the last byte of its answer.
typedef struct {
    struct evhttp_request *request;
    Address client;
    double started_ms;
    struct Connection *connection;
} Exchange;

typedef void ExchangeHandler(Exchange *exchange, void *context);

// Serves a listening socket, and calls `handle` for each request. The exchange lasts until it is
// answered, which may be later. NULL on failure.
Connections *connections_open(struct event_base *events, int socket, ConnectionRules rules,
                              ExchangeHandler *handle, void *context);

// Every exchange must have been answered.
void connections_close(Connections *all);

// Counts a large answer against the budget. False if there is no room for it now.
bool exchange_reserve(Exchange *exchange, size_t bytes);

// Sends the request's headers and output buffer, and ends the exchange.
void exchange_finish(Exchange *exchange, int status);
