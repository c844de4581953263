// The listening socket.
#pragma once

#include "base/error.h"
#include "http/address.h"

typedef struct ListeningSocket {
    int socket;
    Address bound;
    int port;
} Listener;

// To open in a browser, such as http://192.168.1.20:8045/.
typedef struct {
    char text[80];
} WebAddress;

WebAddress web_address(const char *host, int port);

// Port 0 picks a free one. The socket does not block.
bool listener_open(Listener *listener, const char *host, int port, Error *error);

static inline bool listener_is_on_loopback(const Listener *listener) {
    return subnet_is_loopback(subnet_of(&listener->bound)) &&
           !address_is_wildcard(&listener->bound);
}

// The address for a browser on this computer. It outlasts a change of network if any can.
WebAddress listener_own_address(const Listener *listener);
