// Reads what clients send: a save's body, a list's query, and a forwarded address.
#pragma once

#include "notation/date.h"
#include "players/name.h"

#include <jansson.h>
#include <stdint.h>
#include <sys/socket.h>

enum { MAX_REQUEST_BYTES = 4 << 20, MAX_HEADER_BYTES = 16 << 10, MAX_LIST_LIMIT = 1000 };

typedef struct {
    json_t *document; // owns the two strings; release it with json_decref
    const char *name;
    size_t name_length;
    const char *record;
    size_t record_length;
} SaveRequest;

// On failure there is nothing to release.
bool save_request_read(const char *body, size_t length, SaveRequest *request, Error *error);

typedef struct {
    int64_t period_ms; // 0 for all time
    int limit;
    int offset;
    Date daily; // NO_DATE for ordinary streaks
    int season; // 0 for the present one
} ListQuery;

// Each that is NULL or empty has its default.
typedef struct {
    const char *period, *limit, *offset, *daily, *season;
} ListParameters;

bool list_query_read(ListParameters given, ListQuery *query, Error *error);

// An IPv6 address. IPv4 is mapped into it.
typedef struct {
    unsigned char bytes[16];
    char text[48];
} Address;

// Reads the last of a list of addresses with commas between, which in X-Forwarded-For is the one
// that the nearest proxy wrote. Leaves `address` as it is on failure.
bool address_read(const char *list, Address *address);

Address address_of_peer(const struct sockaddr *peer);

// What a limit counts as one address: for IPv6 its /64, which one customer usually holds whole.
typedef struct {
    unsigned char bytes[16];
} Network;

Network network_of(const Address *address);
