#include "http/hall_api.h"

#include "hall/daily_window.h"
#include "hall/entry_json.h"
#include "http/reply.h"
#include "system/system.h"

#include <string.h>

// About 30 games, and about 250.
enum { SHORT_RUN_BYTES = 24 << 10, MIDDLING_RUN_BYTES = 192 << 10 };

static void on_saved(void *request, Answer answer) {
    reply_answer(request, answer);
}

bool hall_api_open(HallApi *api, struct event_base *events, const char *database, Error *error) {
    api->saves.per_minute = MOST_PER_MINUTE;
    api->store = store_open(database, true, error);
    bool ready = api->store != NULL;
    for (int i = 0; ready && i < SAVE_QUEUES; i++) {
        api->verifiers[i] = verifying_pool_start(events, api->store, on_saved, error);
        ready = api->verifiers[i] != NULL;
    }
    return ready;
}

void hall_api_stop_saving(HallApi *api) {
    for (int i = 0; i < SAVE_QUEUES; i++) {
        verifying_pool_stop(api->verifiers[i]);
        api->verifiers[i] = NULL;
    }
}

void hall_api_close(HallApi *api) {
    hall_api_stop_saving(api);
    store_close(api->store);
    for (int i = 0; i < CACHED_LISTS; i++)
        text_free(&api->lists[i].json);
}

static Answer store_unavailable(const Error *error) {
    return answer_unavailable("store_unavailable", error->message);
}

void hall_api_health(HallApi *api, Request *request) {
    Error error;
    reply_answer(request, store_answers(api->store, &error)
                              ? answer_json(MHD_HTTP_OK, json_pack("{ss}", "status", "ok"))
                              : store_unavailable(&error));
}

static Answer make_list(Store *store, ListQuery query, int64_t now_ms, int64_t *expires_ms) {
    json_t *entries = json_array();
    Listing listing = {query.period_ms ? now_ms - query.period_ms : 0,
                       query.offset,
                       query.limit,
                       entry_append,
                       entries,
                       query.daily,
                       query.season};
    Totals totals;
    Error error;
    if (!store_list(store, &listing, &totals, &error)) {
        json_decref(entries);
        return store_unavailable(&error);
    }
    *expires_ms = query.period_ms && totals.total ? totals.oldest_ms + query.period_ms : INT64_MAX;
    json_t *list = json_pack("{sosI}", "entries", entries, "total", (json_int_t)totals.total);
    if (query.daily)
        json_object_set_new(list, "closes",
                            json_string(date_text(daily_closes_ms(query.daily)).text));
    else if (totals.seasons > 1)
        json_object_set_new(list, "seasons", json_integer(totals.seasons));
    return answer_json(MHD_HTTP_OK, list);
}

static Answer list_answer(HallApi *api, ListQuery query) {
    CachedList fresh = {.query = query};
    Error error;
    if (!store_revision(api->store, &fresh.revision, &error))
        return store_unavailable(&error);
    int64_t now_ms = calendar_ms();
    for (const CachedList *list = api->lists; list < api->lists + CACHED_LISTS; list++) {
        if (list->json.length > 0 && list->revision == fresh.revision &&
            now_ms <= list->expires_ms && list->query.period_ms == query.period_ms &&
            list->query.daily == query.daily && list->query.season == query.season &&
            list->query.limit == query.limit && query.offset == 0) {
            Answer answer = {.status = MHD_HTTP_OK};
            text_append_bytes(&answer.body, list->json.data, list->json.length);
            if (!answer.body.failed)
                return answer;
        }
    }
    Answer answer = make_list(api->store, query, now_ms, &fresh.expires_ms);
    if (answer.status == MHD_HTTP_OK && query.offset == 0) {
        CachedList *place = &api->lists[api->lists_made++ % CACHED_LISTS];
        text_free(&place->json);
        *place = fresh;
        text_append_bytes(&place->json, answer.body.data, answer.body.length);
    }
    return answer;
}

static enum MHD_Result find_bare_name(void *found, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    *(bool *)found |= !*name || !value;
    return MHD_YES;
}

static bool read_query(const Request *request, ListQuery *query, Error *error) {
    bool has_bare_name = false;
    MHD_get_connection_values(request->http, MHD_GET_ARGUMENT_KIND, find_bare_name, &has_bare_name);
    ListParameters given = {
        request_parameter(request, "period"), request_parameter(request, "limit"),
        request_parameter(request, "offset"), request_parameter(request, "daily"),
        request_parameter(request, "season")};
    return (!has_bare_name || FAIL(error, "a query is name=value pairs with & between them")) &&
           list_query_read(given, query, error);
}

void hall_api_list(HallApi *api, Request *request) {
    ListQuery query;
    Error error;
    reply_answer(request, read_query(request, &query, &error)
                              ? list_answer(api, query)
                              : answer_error(MHD_HTTP_BAD_REQUEST, "malformed", error.message));
}

void hall_api_entry(HallApi *api, Request *request, const char *id) {
    uint64_t number = 0;
    Entry entry;
    Text wins = {0};
    const char *wanted = request_parameter(request, "record");
    bool with_record = !wanted || strcmp(wanted, "no") != 0;
    Error error;
    StoreStatus status =
        number_read(id, strlen(id), INT64_MAX, &number)
            ? store_find(api->store, (int64_t)number, &entry, with_record ? &wins : NULL, &error)
            : STORE_MISSING;
    if (status == STORE_DONE && with_record && entry.daily &&
        calendar_ms() < daily_closes_ms(entry.daily)) {
        error_set(&error, "a daily run can be watched once its list closes, at %s",
                  date_text(daily_closes_ms(entry.daily)).text);
        reply_answer(request, answer_error(403, "still_open", error.message));
    } else if (status == STORE_DONE) {
        json_t *value = entry_json(&entry);
        if (with_record)
            json_object_set_new(value, "record", json_string(text_string(&wins)));
        reply_answer(request, answer_json(MHD_HTTP_OK, value));
    } else {
        reply_answer(request,
                     status == STORE_MISSING
                         ? answer_error(MHD_HTTP_NOT_FOUND, "not_found", "there is no such entry")
                         : store_unavailable(&error));
    }
    text_free(&wins);
}

bool hall_api_counts_save(HallApi *api, Request *request) {
    int wait = rate_limit_take(&api->saves, &request->client, monotonic_ms());
    if (wait) {
        Answer answer =
            answer_error(429, "too_many_saves", "an address may save 30 times a minute");
        answer.retry_after = wait;
        reply_answer(request, answer);
    }
    return !wait;
}

void hall_api_save(HallApi *api, Request *request) {
    Text *body = &request->body;
    VerifyingPool *pool =
        api->verifiers[(body->length > SHORT_RUN_BYTES) + (body->length > MIDDLING_RUN_BYTES)];
    if (!pool)
        reply_answer(request, answer_unavailable("stopping", "the server is stopping"));
    else if (body->failed || !verifying_pool_submit(pool, body, request))
        reply_answer(request,
                     answer_unavailable("busy", "too many runs are waiting to be checked"));
}
