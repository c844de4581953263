// Reads what clients send: a save's body, a list's query, and a forwarded address.
#pragma once

#include "hall/name.h"
#include "notation/date.h"

#include <jansson.h>
#include <stdint.h>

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
} ListQuery;

// `text` may be NULL. A parameter that is missing or empty has its default.
bool list_query_read(const char *text, ListQuery *query, Error *error);

// Whether an entry is wanted with its record, as it is unless the query says record=no.
bool query_wants_record(const char *text);

// An IPv6 address. IPv4 is mapped into it.
typedef struct {
    unsigned char bytes[16];
    char text[48];
} Address;

// Reads the last of a list of addresses with commas between, which in X-Forwarded-For is the one
// that the nearest proxy wrote. Leaves `address` as it is on failure.
bool address_read(const char *list, Address *address);
