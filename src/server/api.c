#include "server/api.h"

#include "hall/daily_window.h"
#include "hall/entry_json.h"
#include "server/reply.h"
#include "system/system.h"

#include <event2/buffer.h>
#include <string.h>

static void on_saved(void *exchange, Answer answer) {
    reply_answer(exchange, answer);
}

bool api_open(Api *api, struct event_base *events, const char *database, Error *error) {
    api->store = store_open(database, true, error);
    api->verifiers = api->store ? verifying_pool_start(events, api->store, on_saved, error) : NULL;
    return api->verifiers != NULL;
}

void api_stop_saving(Api *api) {
    verifying_pool_stop(api->verifiers);
    api->verifiers = NULL;
}

void api_close(Api *api) {
    api_stop_saving(api);
    store_close(api->store);
    for (int i = 0; i < CACHED_LISTS; i++)
        text_free(&api->lists[i].json);
}

static Answer store_unavailable(const Error *error) {
    return answer_unavailable("store_unavailable", error->message);
}

void api_health(Api *api, Exchange *exchange) {
    Error error;
    reply_answer(exchange, store_answers(api->store, &error)
                               ? answer_json(HTTP_OK, json_pack("{ss}", "status", "ok"))
                               : store_unavailable(&error));
}

static Answer make_list(Store *store, ListQuery query, int64_t now_ms, int64_t *expires_ms) {
    json_t *entries = json_array();
    Listing listing = {query.period_ms ? now_ms - query.period_ms : 0,
                       query.offset,
                       query.limit,
                       entry_append,
                       entries,
                       query.daily};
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
    return answer_json(HTTP_OK, list);
}

static Answer list_answer(Api *api, ListQuery query) {
    CachedList fresh = {.query = query};
    Error error;
    if (!store_revision(api->store, &fresh.revision, &error))
        return store_unavailable(&error);
    int64_t now_ms = calendar_ms();
    for (const CachedList *list = api->lists; list < api->lists + CACHED_LISTS; list++) {
        if (list->json.length > 0 && list->revision == fresh.revision &&
            now_ms <= list->expires_ms && list->query.period_ms == query.period_ms &&
            list->query.daily == query.daily && list->query.limit == query.limit &&
            query.offset == 0) {
            Answer answer = {.status = HTTP_OK};
            text_append_bytes(&answer.json, list->json.data, list->json.length);
            if (!answer.json.failed)
                return answer;
        }
    }
    Answer answer = make_list(api->store, query, now_ms, &fresh.expires_ms);
    if (answer.status == HTTP_OK && query.offset == 0) {
        CachedList *place = &api->lists[api->lists_made++ % CACHED_LISTS];
        text_free(&place->json);
        *place = fresh;
        text_append_bytes(&place->json, answer.json.data, answer.json.length);
    }
    return answer;
}

static const char *query_of(const Exchange *exchange) {
    return evhttp_uri_get_query(evhttp_request_get_evhttp_uri(exchange->request));
}

void api_list(Api *api, Exchange *exchange) {
    ListQuery query;
    Error error;
    reply_answer(exchange, list_query_read(query_of(exchange), &query, &error)
                               ? list_answer(api, query)
                               : answer_error(HTTP_BADREQUEST, "malformed", error.message));
}

void api_entry(Api *api, Exchange *exchange, const char *id) {
    uint64_t number = 0;
    Entry entry;
    Text wins = {0};
    bool with_record = query_wants_record(query_of(exchange));
    Error error;
    StoreStatus status =
        number_read(id, strlen(id), INT64_MAX, &number)
            ? store_find(api->store, (int64_t)number, &entry, with_record ? &wins : NULL, &error)
            : STORE_MISSING;
    if (status == STORE_DONE && with_record && entry.daily &&
        calendar_ms() < daily_closes_ms(entry.daily)) {
        error_set(&error, "a daily run can be watched once its list closes, at %s",
                  date_text(daily_closes_ms(entry.daily)).text);
        reply_answer(exchange, answer_error(403, "still_open", error.message));
    } else if (status == STORE_DONE) {
        json_t *value = entry_json(&entry);
        if (with_record)
            json_object_set_new(value, "record", json_string(text_string(&wins)));
        reply_answer(exchange, answer_json(HTTP_OK, value));
    } else {
        reply_answer(exchange, status == STORE_MISSING ? answer_error(HTTP_NOTFOUND, "not_found",
                                                                      "there is no such entry")
                                                       : store_unavailable(&error));
    }
    text_free(&wins);
}

static Text take_body(struct evhttp_request *request) {
    struct evbuffer *input = evhttp_request_get_input_buffer(request);
    Text body = {0};
    char block[1 << 16];
    for (int length = 0; (length = evbuffer_remove(input, block, sizeof block)) > 0;)
        text_append_bytes(&body, block, (size_t)length);
    return body;
}

void api_save(Api *api, Exchange *exchange) {
    int wait = rate_limit_take(&api->saves, &exchange->client, monotonic_ms());
    if (wait) {
        Answer answer =
            answer_error(429, "too_many_saves", "an address may save 30 times a minute");
        answer.retry_after = wait;
        reply_answer(exchange, answer);
        return;
    }
    Text body = take_body(exchange->request);
    if (!api->verifiers)
        reply_answer(exchange, answer_unavailable("stopping", "the server is stopping"));
    else if (body.failed || !verifying_pool_submit(api->verifiers, &body, exchange))
        reply_answer(exchange,
                     answer_unavailable("busy", "too many runs are waiting to be checked"));
    text_free(&body);
}
