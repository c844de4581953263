// The listening socket.
#pragma once

#include "base/error.h"

typedef struct {
    int socket;
    char address[128]; // to open in a browser
} Listener;

// Port 0 picks a free one. The socket does not block.
bool listener_open(Listener *listener, const char *host, int port, Error *error);
