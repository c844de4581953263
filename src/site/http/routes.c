#include "http/routes.h"

#include "http/metrics.h"
#include "http/page.h"
#include "http/reply.h"
#include "moderation/operations.h"
#include "online/clubs.h"
#include "online/games.h"

#include <stdio.h>
#include <string.h>

enum { MAX_PATH_BYTES = 200 };

typedef enum { NO_HANDLER, PAGE, HEALTH, METRICS, HALL_LIST, HALL_ENTRY, HALL_SAVE, LIVE } Handler;

typedef struct {
    Handler handler;
    LiveRoute live;
} Target;

typedef enum { NO_GUARD, COUNTS_AS_SAVE, NEEDS_SECRET, NEEDS_METRICS } Guard;

// A star stands for one part of the path. HEAD goes where GET does.
typedef struct {
    const char *pattern;
    Target get;
    Target post;
    Guard guard;
} Route;

#define CALL(name, code)                                                                           \
    {                                                                                              \
        LIVE, {                                                                                    \
            .operation = (name), .status = (code)                                                  \
        }                                                                                          \
    }
#define EVENTS(name, ...)                                                                          \
    {                                                                                              \
        LIVE, {                                                                                    \
            .operation = (name), .status = 200, .streams = true, __VA_ARGS__                       \
        }                                                                                          \
    }
#define FILE_OF(name, type, file)                                                                  \
    {                                                                                              \
        LIVE, {                                                                                    \
            (name), 200, type "; charset=utf-8", .disposition = "attachment; filename=" file       \
        }                                                                                          \
    }

static const Route ROUTES[] = {
    {"/healthz", .get.handler = HEALTH},
    {"/metrics", .get.handler = METRICS, .guard = NEEDS_METRICS},
    {"/api/host", CALL(host_show, 200), CALL(host_do, 200), NEEDS_SECRET},
    {"/api/hall", .get.handler = HALL_LIST, .post.handler = HALL_SAVE, .guard = COUNTS_AS_SAVE},
    {"/api/runs/rename", .post = CALL(run_rename, 200), .guard = COUNTS_AS_SAVE},
    {"/api/runs/withdraw", .post = CALL(run_withdraw, 200), .guard = COUNTS_AS_SAVE},
    {"/api/hall/*", .get.handler = HALL_ENTRY},
    {"/api/games", .get = CALL(games_list, 200), .post = CALL(games_create, 201)},
    {"/api/games/*", .get = CALL(games_show, 200)},
    {"/api/games/*/events", .get = EVENTS(games_show, .seat = games_seat)},
    {"/api/games/*/seat", .get = CALL(games_seat, 200)},
    {"/api/games/*/join", .post = CALL(games_join, 200)},
    {"/api/games/*/turns", .post = CALL(games_play, 200)},
    {"/api/games/*/actions", .post = CALL(games_act, 200)},
    {"/api/clubs", .post = CALL(clubs_create, 201)},
    {"/api/clubs/*", .get = CALL(clubs_show, 200)},
    {"/api/clubs/*/events", .get = EVENTS(clubs_show, .seat = NULL)},
    {"/api/clubs/*/seat", .get = CALL(clubs_seat, 200)},
    {"/api/clubs/*/join", .post = CALL(clubs_join, 200)},
    {"/api/clubs/*/actions", .post = CALL(clubs_act, 200)},
    {"/api/clubs/*/record", .get = FILE_OF(clubs_record, "text/plain", "fanorona-club.fgn")},
    {"/api/clubs/*/standings",
     .get = FILE_OF(clubs_standings, "text/csv", "fanorona-standings.csv")},
};

static bool matches(const char *pattern, const char *path, char part[MAX_PATH_BYTES]) {
    size_t fixed = strcspn(pattern, "*");
    if (!pattern[fixed] || strncmp(pattern, path, fixed) != 0)
        return strcmp(pattern, path) == 0;
    size_t length = strcspn(path + fixed, "/");
    snprintf(part, MAX_PATH_BYTES, "%.*s", (int)length, path + fixed);
    return strcmp(pattern + fixed + 1, path + fixed + length) == 0;
}

// A target may be a whole address, and may have a query. The path stays escaped.
static void path_of(const char *target, char path[MAX_PATH_BYTES]) {
    const char *host = *target == '/' ? NULL : strstr(target, "://");
    if (host)
        target = host + 3 + strcspn(host + 3, "/?");
    snprintf(path, MAX_PATH_BYTES, "%.*s", (int)strcspn(target, "?#"), target);
}

static Answer refusal_by(const Route *found) {
    if (!found)
        return answer_error(MHD_HTTP_NOT_FOUND, "not_found", "there is nothing at this address");
    Answer answer = answer_error(MHD_HTTP_METHOD_NOT_ALLOWED, "method_not_allowed",
                                 "this address does not take that method");
    answer.header[0] = "Allow";
    answer.header[1] = !found->post.handler ? "GET, HEAD"
                       : found->get.handler ? "GET, HEAD, POST"
                                            : "POST";
    return answer;
}

static bool is_offered(const Apis *apis, const Route *route) {
    return route->guard == NEEDS_SECRET    ? has_host(&apis->host)
           : route->guard == NEEDS_METRICS ? apis->has_metrics
                                           : true;
}

// If the request may not pass, this answers it.
static bool passes(Apis *apis, Guard guard, Request *request) {
    if (guard == NEEDS_SECRET)
        return host_gate_passes(&apis->host, request);
    return guard != COUNTS_AS_SAVE || strcmp(request->method, "POST") != 0 ||
           hall_api_counts_save(&apis->hall, request);
}

void route(Request *request, void *context) {
    static const Route PAGE_ROUTE = {.get.handler = PAGE};
    Apis *apis = context;
    char path[MAX_PATH_BYTES];
    char part[MAX_PATH_BYTES] = "";
    path_of(request->target, path);
    const Asset *asset = page_find(path, has_host(&apis->host));
    const Route *found = asset ? &PAGE_ROUTE : NULL;
    for (size_t i = 0; !found && i < COUNT_OF(ROUTES); i++)
        if (matches(ROUTES[i].pattern, path, part) && is_offered(apis, &ROUTES[i]))
            found = &ROUTES[i];
    const char *method = request->method;
    Target target = {0};
    if (found && strcmp(method, "POST") == 0)
        target = found->post;
    else if (found && (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0))
        target = found->get;
    if (target.handler && !passes(apis, found->guard, request))
        return;
    switch (target.handler) {
    case PAGE:
        page_send(request, asset);
        break;
    case HEALTH:
        hall_api_health(&apis->hall, request);
        break;
    case METRICS:
        reply_answer(request, metrics_answer(store_database(apis->hall.store),
                                             live_api_streams(apis->live)));
        break;
    case HALL_LIST:
        hall_api_list(&apis->hall, request);
        break;
    case HALL_ENTRY:
        hall_api_entry(&apis->hall, request, part);
        break;
    case HALL_SAVE:
        hall_api_save(&apis->hall, request);
        break;
    case LIVE:
        live_api_handle(apis->live, request, &target.live, part);
        break;
    default:
        reply_answer(request, refusal_by(found));
    }
}
