// Clients' addresses. They go to the log and to counts in memory, and never to the database.
#pragma once

#include "store/handler.h"

#include <sys/socket.h>

// An IPv6 address. IPv4 is mapped into it.
typedef struct {
    unsigned char bytes[16];
    char text[48];
} Address;

// Reads the last of a list of addresses with commas between, which in X-Forwarded-For is the one
// that the nearest proxy wrote. Leaves `address` as it is on failure.
bool address_read(const char *list, Address *address);

Address address_of_peer(const struct sockaddr *peer);

Subnet subnet_of(const Address *address);

bool address_is_ipv4(const Address *address);

// 0.0.0.0 or ::, which stand for all of a computer's addresses.
bool address_is_wildcard(const Address *address);

bool subnet_is_loopback(Subnet subnet);
