// The handlers that read the Hall of Fame. Their cost grows with its size.
#pragma once

#include "hall/entries.h"

enum { MAX_LIST_LIMIT = 1000, CACHED_LISTS = 8 };

typedef struct {
    int64_t period_ms; // 0 for all time
    Listing listing;
} ListQuery;

// A parameter that is missing or empty has its default.
bool list_query_read(const Call *call, ListQuery *query, Error *error);

// A first page, good until an entry changes, the host acts, or its oldest entry leaves the period.
typedef struct {
    ListQuery query;
    int64_t revision;
    int64_t expires_ms;
    Text json;
} CachedList;

// Start from zero. It has no lock, so only one thread may run hall_list.
typedef struct ListCache {
    CachedList lists[CACHED_LISTS];
    unsigned made;
} ListCache;

void list_cache_free(ListCache *cache);

Handler hall_list, hall_show_entry;
