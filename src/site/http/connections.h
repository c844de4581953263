// Serves HTTP with libmicrohttpd, on the event loop. It adds the limits that the library lacks: a
// deadline for a whole request, a budget for the bytes that requests hold, and refusals in the
// API's own shape.
#pragma once

#include "base/text.h"
#include "http/address.h"

#include <event2/event.h>
#include <microhttpd.h>

enum { MAX_CONNECTIONS = 4000, MAX_STREAMS = 8000 };
enum { MAX_REQUEST_BYTES = 4 << 20, MAX_HEADER_BYTES = 16 << 10 };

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
} Request;

typedef void RequestHandler(Request *request, void *context);

// Takes a listening socket over, and calls `handle` for each request. The request lasts until it
// is answered, which may be later. NULL on failure.
Connections *connections_open(struct event_base *events, int socket, ConnectionRules rules,
                              RequestHandler *handle, void *context);

// Every request must have been answered.
void connections_close(Connections *all);

// Counts a large answer against the budget. False if there is no room for it now.
bool request_reserve(Request *request, size_t bytes);

// Takes the response, and ends the request. With none, for lack of memory, the connection closes.
void request_finish(Request *request, int status, struct MHD_Response *response);

// Ends the request with no answer, and leaves its socket open for whoever has duplicated it.
void request_let_go(Request *request);

int socket_of(struct MHD_Connection *http);
