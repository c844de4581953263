#include "server/server.h"

#include "server/listener.h"
#include "server/page.h"
#include "server/reply.h"

#include <event2/event.h>
#include <signal.h>
#include <stdlib.h>

struct Server {
    Listener listener;
    struct event_base *events;
    struct evhttp *http;
    struct event *signals[2];
};

static void route(struct evhttp_request *request, void *context) {
    (void)context;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    const Asset *asset = page_find(path ? path : "/");
    if (asset)
        page_send(request, asset);
    else
        reply_error(request, HTTP_NOTFOUND, "not_found", "there is nothing at this address");
}

static void stop(evutil_socket_t signal_number, short what, void *context) {
    (void)signal_number;
    (void)what;
    event_base_loopexit(((Server *)context)->events, NULL);
}

Server *server_open(const ServerOptions *options, Error *error) {
    Server *server = calloc(1, sizeof *server);
    if (!server || !listener_open(&server->listener, options->host, options->port, error)) {
        free(server);
        return NULL;
    }
    signal(SIGPIPE, SIG_IGN);
    server->events = event_base_new();
    server->http = evhttp_new(server->events);
    evhttp_set_allowed_methods(server->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
    evhttp_set_max_body_size(server->http, 0);
    evhttp_set_max_headers_size(server->http, 16 << 10);
    evhttp_set_gencb(server->http, route, server);
    evhttp_accept_socket(server->http, server->listener.socket);
    for (int i = 0; i < 2; i++) {
        server->signals[i] = evsignal_new(server->events, i ? SIGTERM : SIGINT, stop, server);
        event_add(server->signals[i], NULL);
    }
    return server;
}

const char *server_address(const Server *server) {
    return server->listener.address;
}

void server_run(Server *server) {
    event_base_dispatch(server->events);
}

void server_close(Server *server) {
    event_free(server->signals[0]);
    event_free(server->signals[1]);
    evhttp_free(server->http);
    event_base_free(server->events);
    free(server);
}
