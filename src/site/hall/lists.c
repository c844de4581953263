#include "hall/lists.h"

#include "hall/daily_window.h"
#include "store/fields.h"
#include "system/system.h"

#include <string.h>

enum { DEFAULT_LIST_LIMIT = 50, MAX_OFFSET = 1000000000, MAX_SEASON = 1000000 };

static bool read_period(const char *text, int64_t *period_ms, Error *error) {
    if (!text || !*text || strcmp(text, "all") == 0)
        *period_ms = 0;
    else if (strcmp(text, "week") == 0)
        *period_ms = 7 * DAY_MS;
    else if (strcmp(text, "day") == 0)
        *period_ms = DAY_MS;
    else
        return FAIL(error, "period is all, week or day, not '%.40s'", text);
    return true;
}

static bool read_count(const Call *call, const char *key, int most, int *count, Error *error) {
    const char *text = query_text(call, key);
    uint64_t number = (uint64_t)*count;
    if (text && *text && !number_read(text, strlen(text), (uint64_t)most, &number))
        return FAIL(error, "%s is a whole number from 0 to %d, not '%.40s'", key, most, text);
    *count = (int)number;
    return true;
}

bool list_query_read(const Call *call, ListQuery *query, Error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)call->query, key, value) {
        if (!*key || json_is_null(value))
            return FAIL(error, "a query is name=value pairs with & between them");
    }
    *query = (ListQuery){.listing.limit = DEFAULT_LIST_LIMIT};
    Listing *listing = &query->listing;
    const char *daily = query_text(call, "daily");
    return (!daily || !*daily || calendar_read(daily, &listing->daily, error)) &&
           read_period(query_text(call, "period"), &query->period_ms, error) &&
           read_count(call, "limit", MAX_LIST_LIMIT, &listing->limit, error) &&
           read_count(call, "season", MAX_SEASON, &listing->season, error) &&
           read_count(call, "offset", MAX_OFFSET, &listing->offset, error);
}

void list_cache_free(ListCache *cache) {
    for (int i = 0; i < CACHED_LISTS; i++)
        text_free(&cache->lists[i].json);
}

// Gives the time at which it goes out of date by itself.
static int64_t write_list(Store *store, ListQuery query, int64_t now_ms, Text *out) {
    json_t *entries = json_array();
    query.listing.since_ms = query.period_ms ? now_ms - query.period_ms : 0;
    Totals totals = entries_list(store, query.listing, entry_append, entries);
    json_t *list = json_pack("{sosI}", "entries", entries, "total", (json_int_t)totals.total);
    if (query.listing.daily)
        json_object_set_new(list, "closes",
                            json_string(date_text(daily_closes_ms(query.listing.daily)).text));
    else if (totals.seasons > 1)
        json_object_set_new(list, "seasons", json_integer(totals.seasons));
    text_append_json(out, list);
    return query.period_ms && totals.total ? totals.oldest_ms + query.period_ms : NEVER;
}

static bool same_query(const ListQuery *a, const ListQuery *b) {
    return a->period_ms == b->period_ms && a->listing.daily == b->listing.daily &&
           a->listing.season == b->listing.season && a->listing.limit == b->listing.limit &&
           a->listing.offset == b->listing.offset;
}

Denial hall_list(const Call *call, Reply *reply, Error *error) {
    ListCache *cache = call->site->hall_lists;
    CachedList fresh = {0};
    if (!list_query_read(call, &fresh.query, error))
        return DENIED_MALFORMED;
    fresh.revision = QUERY_INT(call->store, "SELECT revision + hall_revision FROM hosting");
    int64_t now_ms = calendar_ms();
    for (const CachedList *list = cache->lists; list < cache->lists + CACHED_LISTS; list++) {
        if (list->json.length > 0 && list->revision == fresh.revision &&
            now_ms <= list->expires_ms && same_query(&list->query, &fresh.query)) {
            text_append_bytes(&reply->text, list->json.data, list->json.length);
            return GRANTED;
        }
    }
    fresh.expires_ms = write_list(call->store, fresh.query, now_ms, &reply->text);
    if (fresh.query.listing.offset == 0 && !reply->text.failed && !store_has_failed(call->store)) {
        CachedList *place = &cache->lists[cache->made++ % CACHED_LISTS];
        text_free(&place->json);
        *place = fresh;
        text_append_bytes(&place->json, reply->text.data, reply->text.length);
    }
    return GRANTED;
}

Denial hall_show_entry(const Call *call, Reply *reply, Error *error) {
    uint64_t id = 0;
    Entry entry;
    if (!number_read(call->id, strlen(call->id), INT64_MAX, &id) ||
        entry_load(call->store, (int64_t)id, &entry, error) || entry.is_hidden)
        return DENY(DENIED_MISSING, error, "there is no such entry");
    const char *wanted = query_text(call, "record");
    bool with_record = !wanted || strcmp(wanted, "no") != 0;
    if (with_record && entry.daily && calendar_ms() < daily_closes_ms(entry.daily))
        return DENY(DENIED_STILL_OPEN, error,
                    "a daily run can be watched once its list closes, at %s",
                    date_text(daily_closes_ms(entry.daily)).text);
    entry_rank(call->store, &entry);
    reply->json = entry_json(&entry);
    if (with_record) {
        SqlRow *record =
            QUERY(call->store, "SELECT wins FROM records WHERE id = ?1", sql_int(entry.id));
        json_object_set_new(reply->json, "record", json_string(row_text(record, "wins")));
    }
    return GRANTED;
}
