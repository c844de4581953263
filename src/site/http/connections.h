// Serves HTTP with libmicrohttpd, on the event loop. It adds the limits that the library lacks: a
// deadline for a whole request, a budget for the bytes that requests hold, and refusals in the
// API's own shape.
#pragma once

#include "base/text.h"
#include "http/request.h"

#include <event2/event.h>
#include <microhttpd.h>

enum { MAX_CONNECTIONS = 4000, MAX_STREAMS = 8000 };

typedef struct {
    int max_connections;  // streams aside
    int deadline_seconds; // to send a request, and again to read its answer
    bool trust_proxy;
} ConnectionRules;

typedef struct Connections Connections;

// One request, from its last byte to its answer.
typedef struct {
    struct MHD_Connection *http;
    const char *method;
    char *target; // as it was sent, with its query
    Text body;    // a handler may take it
    Address client;
    double started_ms;
} Exchange;

typedef void ExchangeHandler(Exchange *exchange, void *context);

// Takes a listening socket over, and calls `handle` for each request. The exchange lasts until it
// is answered, which may be later. NULL on failure.
Connections *connections_open(struct event_base *events, int socket, ConnectionRules rules,
                              ExchangeHandler *handle, void *context);

// Every exchange must have been answered, and every stream ended.
void connections_close(Connections *all);

// Counts a large answer against the budget. False if there is no room for it now.
bool exchange_reserve(Exchange *exchange, size_t bytes);

// Says that the answer will be a stream, which has no deadline and is not counted as a connection.
void exchange_become_stream(Exchange *exchange);

// Takes the response, and ends the exchange. With none, for lack of memory, the connection closes.
void exchange_finish(Exchange *exchange, int status, struct MHD_Response *response);

int socket_of(struct MHD_Connection *http);

void resume(struct MHD_Connection *http);

// The library notices, and closes the connection.
void hang_up(struct MHD_Connection *http);
