// The Hall of Fame's routes.
#pragma once

#include "server/connections.h"
#include "server/rate_limit.h"
#include "server/verifying_pool.h"

enum { CACHED_LISTS = 8 };

// A first page, good until the store changes or its oldest entry leaves the period.
typedef struct {
    ListQuery query;
    int64_t revision;
    int64_t expires_ms;
    Text json;
} CachedList;

// Start from zero, and finish with api_close whatever api_open returns.
typedef struct {
    Store *store;
    VerifyingPool *verifiers; // NULL once stopping
    RateLimit saves;
    CachedList lists[CACHED_LISTS];
    unsigned lists_made;
} Api;

bool api_open(Api *api, struct event_base *events, const char *database, Error *error);

// Answers the saves that are under way, and refuses new ones.
void api_stop_saving(Api *api);
void api_close(Api *api);

void api_health(Api *api, Exchange *exchange);
void api_list(Api *api, Exchange *exchange);
void api_entry(Api *api, Exchange *exchange, const char *id);
void api_save(Api *api, Exchange *exchange);
