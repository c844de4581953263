// The addresses at which other computers can reach a listening socket. They are looked up afresh
// each time, as a laptop changes networks while it serves.
#pragma once

#include "http/listener.h"

#include <ifaddrs.h>

enum { MAX_NETWORK_ADDRESSES = 8 };

// The likeliest to have pupils on it comes first.
typedef enum {
    NETWORK_HOTSPOT,
    NETWORK_WIFI,
    NETWORK_CABLE,
    NETWORK_OTHER,
    NETWORK_VIRTUAL, // a container's bridge, a VPN or a mobile modem
} NetworkKind;

extern const char *const NETWORK_KIND_NAMES[];

typedef struct {
    WebAddress address;
    NetworkKind kind;
} NetworkAddress;

typedef struct {
    int count;
    NetworkAddress best_first[MAX_NETWORK_ADDRESSES];
} Network;

// It is empty for a listener on loopback, and with no network.
Network network_find(const Listener *listener);

// The same, among these interfaces.
Network network_among(const Listener *listener, const struct ifaddrs *interfaces);

// The best address to hand out. With none, the one that works on this computer.
WebAddress network_best(const Network *network, const Listener *listener);
