// Turns a connection away before its request is whole, with the API's error.
#pragma once

#include "server/request.h"

#include <event2/event.h>

enum { HTTP_REQUEST_TIMEOUT = 408, MAX_LINGERING = 64 };

// Closing a socket with unread input resets it, and the client may never see the answer. So a
// refused socket lingers for a moment, and its input is thrown away.
typedef struct {
    struct event *event; // NULL when the place is free
    double until_ms;
} Lingering;

typedef struct {
    struct event_base *events;
    Lingering lingering[MAX_LINGERING];
} Doorstep;

// The caller still closes its socket.
void turn_away(Doorstep *doorstep, int socket, int status, const Address *client);
void doorstep_clear(Doorstep *doorstep);

// NULL where evhttp knows the phrase.
const char *status_phrase(int status);
