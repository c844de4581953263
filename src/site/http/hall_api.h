// The Hall of Fame's routes.
#pragma once

#include "http/connections.h"
#include "http/rate_limit.h"
#include "http/verifying_pool.h"

// Saves queue by their size, so that a short run never waits for a long one.
enum { CACHED_LISTS = 8, SAVE_QUEUES = 3 };

// A first page, good until the store changes or its oldest entry leaves the period.
typedef struct {
    ListQuery query;
    int64_t revision;
    int64_t expires_ms;
    Text json;
} CachedList;

// Start from zero, and finish with hall_api_close whatever hall_api_open returns.
typedef struct {
    Store *store;
    VerifyingPool *verifiers[SAVE_QUEUES]; // NULL once stopping
    RateLimit saves;
    CachedList lists[CACHED_LISTS];
    unsigned lists_made;
} HallApi;

bool hall_api_open(HallApi *api, struct event_base *events, const char *database, Error *error);

// Answers the saves that are under way, and refuses new ones.
void hall_api_stop_saving(HallApi *api);
void hall_api_close(HallApi *api);

void hall_api_health(HallApi *api, Request *request);
void hall_api_list(HallApi *api, Request *request);
void hall_api_entry(HallApi *api, Request *request, const char *id);

// Counts a request that writes. If its address has sent too many, it answers, and gives false.
bool hall_api_counts_save(HallApi *api, Request *request);
void hall_api_save(HallApi *api, Request *request);
