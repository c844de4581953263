#include "http/dispatch.h"

#include "http/metrics.h"
#include "http/page.h"
#include "http/reply.h"
#include "http/routes.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_BODY_KIB = 8 };

typedef struct {
    Job job; // first, as `done` is given it
    Request *request;
    const Target *target;
    Dispatcher *dispatcher;
    const Route *route;
    unsigned closings; // of keys, when it was submitted
    json_t *query;
    char part[MAX_PATH_BYTES];
} RequestJob;

static bool is_method(const Request *request, const char *method) {
    return strcmp(request->method, method) == 0;
}

static Answer answer_of(const Target *target, Reply *reply) {
    if (reply->text.failed || (!target->file_type && !target->streams && !reply->text.length))
        return answer_denial(DENIED_BUSY, OUT_OF_MEMORY);
    Answer answer = {
        reply->has_created ? MHD_HTTP_CREATED : MHD_HTTP_OK, .body = reply->text,
        .type = target->streams ? "text/event-stream" : target->file_type,
        .header = {target->disposition ? "Content-Disposition" : NULL, target->disposition}};
    reply->text = (Text){0};
    return answer;
}

static Answer refusal_of(const Job *job) {
    Answer answer = answer_denial(job->denial, job->error.message);
    if (job->reply.retry_seconds)
        answer.retry_after = job->reply.retry_seconds;
    return answer;
}

static void submit(Dispatcher *dispatcher, Request *request, const Route *route,
                   const Target *target, const char *part);

static void on_done(Job *job) {
    RequestJob *own = (RequestJob *)job;
    Rooms *rooms = own->dispatcher->service.rooms;
    service_hear(&own->dispatcher->service, job);
    bool streams = !job->denial && own->target->streams && is_method(own->request, "GET");
    if (streams && job->call.token && own->closings != rooms_closings(rooms)) {
        // Its key may have been closed since it was read, when there was no stream yet to end.
        submit(own->dispatcher, own->request, own->route, own->target, own->part);
    } else if (streams) {
        Listening listening = {own->target->streams, id_of(own->part),
                               job->reply.is_seated ? job->reply.side : NOBODY, job->call.subnet,
                               job->call.token};
        job->denial = rooms_listen(rooms, own->request, &listening, &job->error);
    }
    if (job->denial || !streams) {
        Answer answer = job->denial ? refusal_of(job) : answer_of(own->target, &job->reply);
        if (own->target->is_for_any_site) {
            answer.header[0] = "Access-Control-Allow-Origin";
            answer.header[1] = "*";
        }
        reply_answer(own->request, answer);
    }
    reply_free(&job->reply);
    json_decref(own->query);
    free(own);
}

static void submit(Dispatcher *dispatcher, Request *request, const Route *route,
                   const Target *target, const char *part) {
    Service *service = &dispatcher->service;
    RequestJob *own = malloc(sizeof *own);
    if (!own) {
        reply_answer(request, answer_denial(DENIED_BUSY, OUT_OF_MEMORY));
        return;
    }
    json_t *query = request_query(request);
    Call call = {.id = own->part,
                 .token = request_token(request),
                 .query = query,
                 .subnet = subnet_of(&request->client)};
    *own = (RequestJob){{target->tasks, call, is_method(request, "POST"), request->body,
                         .done = on_done, .most_values = target->body.values},
                        request,
                        target,
                        dispatcher,
                        route,
                        rooms_closings(service->rooms),
                        .query = query};
    request->body = (Text){0};
    snprintf(own->part, sizeof own->part, "%s", part);
    if (route->guard == NEEDS_METRICS)
        metrics_append_counted(&own->job.reply.text, rooms_streams(service->rooms));
    workers_submit(service->workers, &own->job);
}

// If the request may not pass, this answers it.
static bool passes(Dispatcher *dispatcher, Guard guard, Request *request) {
    Error error;
    if (guard == NEEDS_SECRET)
        return host_gate_passes(&dispatcher->host, request);
    if (guard == NEEDS_WRITES && !service_can_write(&dispatcher->service, &error)) {
        reply_answer(request, answer_denial(DENIED_STORE, error.message));
        return false;
    }
    int wait = guard == COUNTS_AS_SAVE && is_method(request, "POST")
                   ? rate_limit_take(&dispatcher->saves, &request->client, monotonic_ms())
                   : 0;
    if (wait) {
        error_set(&error, "an address may save %d times a minute", MOST_PER_MINUTE);
        Answer answer = answer_denial(DENIED_TOO_MANY_SAVES, error.message);
        answer.retry_after = wait;
        reply_answer(request, answer);
    }
    return !wait;
}

// The same, for the size of its body. The lanes that read runs and syncs take any upload.
static bool fits(const Target *target, Request *request) {
    Lane lane = target->tasks[0].lane;
    int kib = target->body.kib ? target->body.kib : USUAL_BODY_KIB;
    if (lane == RUNS || lane == SYNCS || request->body.length <= (size_t)kib << 10)
        return true;
    Error error;
    error_set(&error, "this request is at most %d KiB", kib);
    reply_answer(request, answer_denial(DENIED_TOO_LARGE, error.message));
    return false;
}

static bool is_offered(const Dispatcher *dispatcher, const Route *route) {
    return route->guard == NEEDS_SECRET    ? has_host(&dispatcher->host)
           : route->guard == NEEDS_METRICS ? dispatcher->has_metrics
                                           : true;
}

static void deny_method(Request *request, bool takes_get, bool takes_post) {
    Answer answer = answer_denial(DENIED_METHOD, "this address does not take that method");
    answer.header[0] = "Allow";
    answer.header[1] = !takes_post ? "GET, HEAD" : takes_get ? "GET, HEAD, POST" : "POST";
    reply_answer(request, answer);
}

// A target may be a whole address, and may have a query. The path stays escaped.
static void path_of(const char *target, char path[MAX_PATH_BYTES]) {
    const char *authority = *target == '/' ? NULL : strstr(target, "://");
    if (authority)
        target = authority + 3 + strcspn(authority + 3, "/?");
    snprintf(path, MAX_PATH_BYTES, "%.*s", (int)strcspn(target, "?#"), target);
}

void dispatch(Request *request, void *context) {
    Dispatcher *dispatcher = context;
    char path[MAX_PATH_BYTES];
    char part[MAX_PATH_BYTES] = "";
    path_of(request->target, path);
    bool reads = is_method(request, "GET") || is_method(request, "HEAD");
    const Asset *asset =
        page_find(path, has_host(&dispatcher->host), dispatcher->service.site.is_classroom);
    if (asset) {
        if (reads)
            page_send(request, asset);
        else
            deny_method(request, true, false);
        return;
    }
    const Route *route = route_find(path, part);
    if (!route || !is_offered(dispatcher, route)) {
        reply_answer(request, answer_denial(DENIED_MISSING, "there is nothing at this address"));
        return;
    }
    const Target *target = reads ? &route->get : is_method(request, "POST") ? &route->post : NULL;
    if (!target || !target->tasks[0].handler)
        deny_method(request, route->get.tasks[0].handler, route->post.tasks[0].handler);
    else if (passes(dispatcher, route->guard, request) && fits(target, request))
        submit(dispatcher, request, route, target, part);
}
