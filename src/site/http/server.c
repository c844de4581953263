#include "http/server.h"

#include "http/dispatch.h"
#include "http/log.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Time for the last answers to leave.
enum { FAREWELL_MS = 100 };

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM};

struct Server {
    Listener listener;
    struct event_base *events;
    struct event *signals[COUNT_OF(STOP_SIGNALS)];
    Connections *connections;
    Dispatcher dispatcher;
};

static void stop(evutil_socket_t signal_number, short what, void *context) {
    (void)signal_number;
    (void)what;
    Server *server = context;
    service_stop(&server->dispatcher.service);
    event_base_loopbreak(server->events);
}

static void prepare_process(void) {
    // A vanished client or a file at its size limit is an error to handle, not a reason to die.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit files;
    const rlim_t wanted = 2 * MAX_CONNECTIONS + MAX_STREAMS;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < wanted) {
        files.rlim_cur = files.rlim_max < wanted ? files.rlim_max : wanted;
        setrlimit(RLIMIT_NOFILE, &files);
    }
#ifdef __GLIBC__
    // Otherwise glibc raises this threshold, and keeps the memory of large requests for ever.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

static void log_warning(int severity, const char *message) {
    (void)severity;
    log_text(message);
}

static bool start(Server *server, const ServerOptions *options, Error *error) {
    Dispatcher *dispatcher = &server->dispatcher;
    dispatcher->has_metrics = options->has_metrics;
    dispatcher->service.site.listener = &server->listener;
    dispatcher->service.site.is_classroom = options->is_classroom;
    dispatcher->host.is_drawn = options->is_secret_drawn;
    dispatcher->saves.per_minute = MOST_PER_MINUTE;
    if (!secrets_start(error) || !host_gate_open(&dispatcher->host, options->host_secret, error) ||
        !log_start(error))
        return false;
    event_set_log_callback(log_warning);
    server->events = event_base_new();
    if (!server->events)
        return FAIL(error, "cannot start the event loop");
    ServiceOptions service = {options->database,
                              options->address_share,
                              options->quota_kib,
                              options->sync_space_mib,
                              .most_stuck_writes = 1 + options->connections.max_connections / 2,
                              .proof_files = options->proof_files};
    if (!listener_open(&server->listener, options->host, options->port, error) ||
        !service_open(&dispatcher->service, server->events, service, error))
        return false;
    server->connections = connections_open(server->events, server->listener.socket,
                                           options->connections, dispatch, dispatcher);
    if (!server->connections)
        return FAIL(error, "cannot start libmicrohttpd");
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        server->signals[i] = evsignal_new(server->events, STOP_SIGNALS[i], stop, server);
        if (!server->signals[i] || event_add(server->signals[i], NULL) != 0)
            return FAIL(error, "cannot listen for signals");
    }
    return true;
}

Server *server_open(const ServerOptions *options, Error *error) {
    prepare_process();
    Server *server = calloc(1, sizeof *server);
    if (server ? start(server, options, error) : FAIL(error, OUT_OF_MEMORY))
        return server;
    server_close(server);
    return NULL;
}

const Listener *server_listener(const Server *server) {
    return &server->listener;
}

static void finish_jobs(Server *server) {
    while (!workers_are_idle(server->dispatcher.service.workers))
        event_base_loop(server->events, EVLOOP_ONCE);
}

void server_run(Server *server) {
    event_base_dispatch(server->events);
    finish_jobs(server);
    event_base_loopexit(server->events, &(struct timeval){0, FAREWELL_MS * 1000});
    event_base_dispatch(server->events);
    finish_jobs(server);
}

void server_close(Server *server) {
    if (!server)
        return;
    connections_close(server->connections);
    service_close(&server->dispatcher.service);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        if (server->signals[i])
            event_free(server->signals[i]);
    if (server->events)
        event_base_free(server->events);
    free(server);
    log_flush();
}
