#include "http/live_api.h"

#include "http/reply.h"
#include "notation/position_text.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum { TICK_MS = 250, TICKS_A_SECOND = 1000 / TICK_MS, SWEEP_TICKS = 60 * TICKS_A_SECOND };
enum { RETRY_SECONDS = 60 };

// An answer that waits until what it tells of is on disk.
typedef struct Held {
    Request *request;
    Answer answer;
    STAILQ_ENTRY(Held) link;
} Held;

struct LiveApi {
    Live live;
    Rooms *rooms;
    struct event *settling;
    struct event *ticking;
    STAILQ_HEAD(, Held) held;
    double clock_offset_ms;
    int64_t host_revision;
    unsigned ticks;
    bool is_stopping;
};

static Answer answer_denial(Denial denial, const Error *error) {
    static const struct {
        int status;
        const char *code;
    } FORMS[DENIALS] = {
        [DENIED_MALFORMED] = {400, "malformed"},
        [DENIED_NO_TOKEN] = {401, "no_token"},
        [DENIED_WRONG_TOKEN] = {403, "wrong_token"},
        [DENIED_MISSING] = {404, "not_found"},
        [DENIED_NOT_NOW] = {409, "conflict"},
        [DENIED_FULL] = {409, "full"},
        [DENIED_NAME_TAKEN] = {409, "name_taken"},
        [DENIED_NAME] = {422, "invalid_name"},
        [DENIED_TERMS] = {422, "invalid_terms"},
        [DENIED_ILLEGAL_TURN] = {422, "illegal_turn"},
        [DENIED_ADDRESS_LIMIT] = {429, "address_limit"},
        [DENIED_BUSY] = {503, "busy"},
        [DENIED_STORE] = {503, "store_unavailable"},
    };
    if (FORMS[denial].status == 503)
        return answer_unavailable(FORMS[denial].code, error->message);
    Answer answer = answer_error(FORMS[denial].status, FORMS[denial].code, error->message);
    if (denial == DENIED_ADDRESS_LIMIT)
        answer.retry_after = RETRY_SECONDS;
    if (denial == DENIED_NO_TOKEN) {
        answer.header[0] = "WWW-Authenticate";
        answer.header[1] = "Bearer";
    }
    return answer;
}

static void read_clock(LiveApi *api) {
    api->live.now_ms = (int64_t)(monotonic_ms() + api->clock_offset_ms);
}

// A group commit: one sync of the disk serves all the requests that came in together. The clock is
// not read again, so that no game is shown to have ended before that has been stored.
static void settle(LiveApi *api, bool all_news) {
    Error error;
    bool stored = live_store_commit(api->live.store, api->live.now_ms, &error);
    for (Held *next = STAILQ_FIRST(&api->held), *held; (held = next);) {
        next = STAILQ_NEXT(held, link);
        if (!stored) {
            text_free(&held->answer.body);
            held->answer = answer_denial(DENIED_STORE, &error);
        }
        reply_answer(held->request, held->answer);
        free(held);
    }
    STAILQ_INIT(&api->held);
    if (!live_store_due_game(api->live.store, api->live.now_ms).text[0])
        rooms_send_news(api->rooms, &api->live, all_news);
}

static void on_settling(evutil_socket_t descriptor, short what, void *api) {
    (void)descriptor;
    (void)what;
    settle(api, false);
}

static void store_clock(LiveStore *store) {
    if (live_store_begin(store, &(Error){0}))
        return;
    live_store_touch(store);
    live_store_end(store, true);
}

// The host may have acted from the command line, which cannot say what has changed.
static void follow_host(LiveApi *api) {
    int64_t revision = live_store_host_revision(api->live.store);
    if (revision != api->host_revision)
        rooms_change_all(api->rooms);
    api->host_revision = revision;
}

static void on_tick(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor;
    (void)what;
    LiveApi *api = context;
    read_clock(api);
    bool ends_second = ++api->ticks % TICKS_A_SECOND == 0;
    if (!live_catch_up(&api->live, &(Error){0}) && ends_second &&
        live_store_clock_is_stale(api->live.store, api->live.now_ms))
        store_clock(api->live.store);
    if (ends_second)
        follow_host(api);
    settle(api, ends_second);
    if (api->ticks % SWEEP_TICKS == 0)
        rooms_sweep(api->rooms);
}

static bool start(LiveApi *api, struct event_base *events, const Store *store, Error *error) {
    STAILQ_INIT(&api->held);
    api->live.store = live_store_open(store_connect_bare(store, error), error);
    if (!api->live.store)
        return false;
    api->clock_offset_ms = (double)live_store_clock(api->live.store) - monotonic_ms();
    read_clock(api);
    api->settling = evtimer_new(events, on_settling, api);
    api->ticking = event_new(events, -1, EV_PERSIST, on_tick, api);
    api->rooms = api->settling ? rooms_open(api->settling) : NULL;
    api->live.host = rooms_as_host(api->rooms);
    return (api->rooms && api->ticking &&
            event_add(api->ticking, &(struct timeval){0, 1000 * TICK_MS}) == 0) ||
           FAIL(error, OUT_OF_MEMORY);
}

LiveApi *live_api_open(struct event_base *events, const Store *store, int address_share,
                       Error *error) {
    LiveApi *api = calloc(1, sizeof *api);
    if (api ? start(api, events, store, error) : FAIL(error, OUT_OF_MEMORY)) {
        api->live.address_share = address_share;
        return api;
    }
    live_api_close(api);
    return NULL;
}

int live_api_streams(const LiveApi *api) {
    return rooms_streams(api->rooms);
}

void live_api_stop(LiveApi *api) {
    api->is_stopping = true;
    event_del(api->ticking);
    settle(api, false);
    rooms_end_streams(api->rooms);
}

void live_api_close(LiveApi *api) {
    if (!api)
        return;
    rooms_close(api->rooms);
    if (api->settling)
        event_free(api->settling);
    if (api->ticking)
        event_free(api->ticking);
    live_store_close(api->live.store);
    free(api);
}

static void reply_once_stored(LiveApi *api, Request *request, Answer answer) {
    if (!live_store_is_unsettled(api->live.store)) {
        reply_answer(request, answer);
        return;
    }
    event_active(api->settling, 0, 0);
    Held *held = malloc(sizeof *held);
    if (held) {
        *held = (Held){.request = request, .answer = answer};
        STAILQ_INSERT_TAIL(&api->held, held, link);
    } else {
        text_free(&answer.body);
        request_finish(request, 0, NULL);
    }
}

static Denial listen_to(LiveApi *api, Request *request, const LiveRoute *route, const Call *call,
                        Reply *reply, Error *error) {
    bool is_player = route->seat && call->token;
    TRY(live_call(&api->live, is_player ? route->seat : route->operation, call, reply, error));
    Side side = WHITE;
    if (is_player &&
        !(reply->json &&
          side_read(json_string_value(json_object_get(reply->json, "side")), &side, error)))
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    return rooms_listen(api->rooms, request,
                        &(Listening){route->operation, is_player ? (int)side : NOBODY,
                                     api->live.address_share, call->id, call->origin},
                        error);
}

static Answer answer_reply(const LiveRoute *route, Reply *reply) {
    if (!route->file_type || reply->file.failed)
        return answer_json(route->status, json_incref(reply->json));
    Answer answer = {route->status, .body = reply->file, .type = route->file_type,
                     .header = {"Content-Disposition", route->disposition}};
    reply->file = (Text){0};
    return answer;
}

void live_api_handle(LiveApi *api, Request *request, const LiveRoute *route, const char *id) {
    const Text *sent = &request->body;
    if (api->is_stopping || sent->length > MAX_LIVE_BODY_BYTES) {
        reply_answer(request,
                     api->is_stopping
                         ? answer_unavailable("stopping", "the server is stopping")
                         : answer_error(413, "too_large", "this request is at most 8 KiB"));
        return;
    }
    read_clock(api);
    Network network = network_of(&request->client);
    json_t *body = NULL;
    Error error;
    Denial denial = strcmp(request->method, "POST") == 0
                        ? body_read(text_string(sent), sent->length, &body, &error)
                        : GRANTED;
    Call call = {request_token(request),
                 body,
                 request_parameter(request, "ids"),
                 id_of(id),
                 digest_of(&network, sizeof network),
                 request_parameter(request, "find")};
    bool streams = route->streams && strcmp(request->method, "GET") == 0;
    Reply reply = {0};
    if (!denial)
        denial = streams ? listen_to(api, request, route, &call, &reply, &error)
                         : live_call(&api->live, route->operation, &call, &reply, &error);
    if (denial || !streams)
        reply_once_stored(api, request,
                          denial ? answer_denial(denial, &error) : answer_reply(route, &reply));
    json_decref(reply.json);
    text_free(&reply.file);
    json_decref(body);
}
