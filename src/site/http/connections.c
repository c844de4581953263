#include "http/connections.h"

#include "http/turn_away.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

enum {
    BYTE_BUDGET = 16 << 20,
    ALWAYS_ALLOWED_BYTES = 2 * MAX_HEADER_BYTES,
    // For a request's headers and the library's buffers.
    CONNECTION_BYTES = MAX_HEADER_BYTES + (8 << 10),
    // Closing with input unread resets a connection, and the client may never see its refusal.
    LINGER_SECONDS = 2,
    MAX_LINGERING = MAX_CONNECTIONS,
    MAX_IDLE_RUNS = 1000,
};

typedef enum { READING, HANDLING, WRITING, LET_GO, REFUSED } Stage;

typedef struct Connection {
    Request request;
    Connections *all;
    struct event *alarm;
    struct MHD_Response *response;
    size_t held;
    double last_heard_ms;
    LIST_ENTRY(Connection) link;
    int status;
    Stage stage;
    bool is_suspended;
    bool is_chunked;
    bool must_close;
    Address peer;
} Connection;

struct Connections {
    ConnectionRules rules;
    struct event_base *events;
    struct MHD_Daemon *daemon;
    struct event *readable;
    struct event *again;
    RequestHandler *handle;
    void *context;
    LIST_HEAD(, Connection) counted; // all but those that were let go or refused
    int count;
    int idle_runs;
    size_t held;
};

int socket_of(struct MHD_Connection *http) {
    return MHD_get_connection_info(http, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// The library notices, and closes the connection.
static void hang_up(struct MHD_Connection *http) {
    shutdown(socket_of(http), SHUT_RDWR);
}

static Connection *connection_of(struct MHD_Connection *http) {
    return MHD_get_connection_info(http, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

// On a loop that is not its own, the library must be run to notice.
static void resume(struct MHD_Connection *http) {
    MHD_resume_connection(http);
    event_active(connection_of(http)->all->again, 0, 0);
}

static void hold(Connection *connection, size_t bytes) {
    connection->all->held += bytes - connection->held;
    connection->held = bytes;
}

static void begin_stage(Connection *connection, Stage stage) {
    Connections *all = connection->all;
    if (connection->stage < LET_GO && stage >= LET_GO) {
        LIST_REMOVE(connection, link);
        all->count--;
    }
    connection->stage = stage;
    int seconds = stage == REFUSED ? LINGER_SECONDS : all->rules.deadline_seconds;
    if (stage == HANDLING || stage == LET_GO)
        event_del(connection->alarm);
    else
        event_add(connection->alarm, &(struct timeval){seconds, 0});
}

static void refuse(Connection *connection, Denial denial) {
    turn_away(socket_of(connection->request.http), denial, &connection->peer);
    text_free(&connection->request.body);
    hold(connection, 0);
    begin_stage(connection, REFUSED);
}

// The uploads that have been silent longest make way, so that stalled ones hold up nobody.
static bool make_room(Connection *wanting, size_t bytes) {
    Connections *all = wanting->all;
    while (wanting->held + bytes > ALWAYS_ALLOWED_BYTES && all->held + bytes > BYTE_BUDGET) {
        Connection *stalest = NULL;
        for (Connection *other = LIST_FIRST(&all->counted); other; other = LIST_NEXT(other, link))
            if (other != wanting && other->stage == READING && other->held > ALWAYS_ALLOWED_BYTES &&
                (!stalest || other->last_heard_ms < stalest->last_heard_ms))
                stalest = other;
        if (!stalest)
            return false;
        refuse(stalest, DENIED_BUSY);
    }
    hold(wanting, wanting->held + bytes);
    return true;
}

// An idle connection, or one in the middle of an answer, is closed without a word.
static void on_alarm(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor;
    (void)what;
    Connection *connection = context;
    if (connection->stage == READING && connection->request.target)
        refuse(connection, DENIED_TIMEOUT);
    else
        hang_up(connection->request.http);
}

static Connection *adopt(Connections *all, struct MHD_Connection *http) {
    Connection *connection = calloc(1, sizeof *connection);
    struct event *alarm = connection ? evtimer_new(all->events, on_alarm, connection) : NULL;
    if (!alarm) {
        free(connection);
        hang_up(http);
        return NULL;
    }
    *connection = (Connection){.request.http = http, .all = all, .alarm = alarm};
    connection->peer = address_of_peer(
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    LIST_INSERT_HEAD(&all->counted, connection, link);
    if (++all->count > all->rules.max_connections)
        refuse(connection, DENIED_BUSY);
    else
        begin_stage(connection, READING);
    return connection;
}

static void forget_request(Connection *connection) {
    if (connection->response)
        MHD_destroy_response(connection->response);
    connection->response = NULL;
    free(connection->request.target);
    text_free(&connection->request.body);
    connection->request = (Request){.http = connection->request.http};
    connection->is_chunked = false;
    hold(connection, 0);
}

static void on_connection(void *all, struct MHD_Connection *http, void **own,
                          enum MHD_ConnectionNotificationCode code) {
    Connection *connection = *own;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *own = adopt(all, http);
    } else if (connection) {
        forget_request(connection);
        begin_stage(connection, REFUSED);
        event_free(connection->alarm);
        free(connection);
        // A library that was out of descriptors listens again only at its next run.
        event_active(((Connections *)all)->again, 0, 0);
    }
}

static void *on_request_line(void *all, const char *target, struct MHD_Connection *http) {
    (void)all;
    // The library would copy the first Cookie header to parse it, and so need twice the room.
    MHD_set_connection_value(http, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
    Connection *connection = connection_of(http);
    if (connection)
        connection->request.target = strdup(target ? target : "");
    return connection;
}

static void on_request_done(void *all, struct MHD_Connection *http, void **own,
                            enum MHD_RequestTerminationCode code) {
    (void)all;
    (void)http;
    (void)code;
    Connection *connection = *own;
    if (!connection)
        return;
    forget_request(connection);
    if (connection->stage < LET_GO)
        begin_stage(connection, READING);
}

static enum MHD_Result note_forwarding(void *client, enum MHD_ValueKind kind, const char *name,
                                       const char *value) {
    (void)kind;
    if (strcasecmp(name, "X-Forwarded-For") == 0)
        *(const char **)client = value;
    return MHD_YES;
}

static void on_headers(Connection *connection) {
    Request *request = &connection->request;
    struct MHD_Connection *http = request->http;
    const char *forwarded = NULL;
    MHD_get_connection_values(http, MHD_HEADER_KIND, note_forwarding, &forwarded);
    request->client = connection->peer;
    if (forwarded && connection->all->rules.trust_proxy)
        address_read(forwarded, &request->client);
    const char *coding = MHD_lookup_connection_value(http, MHD_HEADER_KIND, "Transfer-Encoding");
    const char *length = MHD_lookup_connection_value(http, MHD_HEADER_KIND, "Content-Length");
    unsigned long long bytes = length ? strtoull(length, NULL, 10) : 0;
    connection->is_chunked = coding != NULL;
    // A proxy may frame such a body otherwise, and take what follows it for another request.
    connection->must_close = coding || (bytes > 0 && strcmp(request->method, "POST") != 0);
    if ((coding && strcasecmp(coding, "chunked") != 0) ||
        MHD_get_connection_info(http, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size >
            MAX_HEADER_BYTES)
        refuse(connection, DENIED_MALFORMED);
    else if (bytes > MAX_REQUEST_BYTES)
        refuse(connection, DENIED_TOO_LARGE);
}

static void on_body(Connection *connection, const char *bytes, size_t length) {
    Text *body = &connection->request.body;
    connection->last_heard_ms = monotonic_ms();
    if (body->length + length > MAX_REQUEST_BYTES)
        refuse(connection, DENIED_TOO_LARGE);
    else if (make_room(connection, length))
        text_append_bytes(body, bytes, length);
    else
        refuse(connection, DENIED_BUSY);
}

static enum MHD_Result on_whole_request(Connection *connection) {
    Request *request = &connection->request;
    if (connection->stage == READING) {
        request->started_ms = monotonic_ms();
        begin_stage(connection, HANDLING);
        connection->all->handle(request, connection->all->context);
    }
    if (connection->stage == HANDLING) {
        connection->is_suspended = true;
        MHD_suspend_connection(request->http);
        return MHD_YES;
    }
    return MHD_queue_response(request->http, (unsigned)connection->status, connection->response);
}

// The library calls this for the headers, for each part of the body, and then until it is answered.
static enum MHD_Result on_request(void *all, struct MHD_Connection *http, const char *path,
                                  const char *method, const char *version, const char *bytes,
                                  size_t *length, void **own) {
    (void)http;
    (void)path;
    (void)version;
    ((Connections *)all)->idle_runs = 0;
    Connection *connection = *own;
    if (!connection || !connection->request.target)
        return MHD_NO;
    bool is_first = !connection->request.method;
    connection->request.method = method;
    if (!is_first && *length == 0)
        return on_whole_request(connection);
    if (connection->stage == READING && is_first)
        on_headers(connection);
    else if (connection->stage == READING)
        on_body(connection, bytes, *length);
    *length = 0;
    return MHD_YES;
}

bool request_reserve(Request *request, size_t bytes) {
    return bytes <= ALWAYS_ALLOWED_BYTES || make_room((Connection *)request, bytes);
}

void request_finish(Request *request, int status, struct MHD_Response *response) {
    Connection *connection = (Connection *)request;
    Connections *all = connection->all;
    // Near the cap, idle connections would take the places that requests need.
    bool is_crowded = 4 * all->count > 3 * all->rules.max_connections;
    if (response && (connection->must_close || is_crowded))
        MHD_add_response_header(response, "Connection", "close");
    connection->status = status;
    connection->response = response;
    if (connection->stage == HANDLING)
        begin_stage(connection, WRITING);
    if (connection->is_suspended)
        resume(request->http);
    connection->is_suspended = false;
}

void request_let_go(Request *request) {
    begin_stage((Connection *)request, LET_GO);
    request_finish(request, 0, NULL);
}

// Version 0.9.75 spins on a chunk whose size line overfills its buffer, and tells nobody.
static void refuse_endless_chunks(Connections *all) {
    for (Connection *next = LIST_FIRST(&all->counted), *connection; (connection = next);) {
        next = LIST_NEXT(connection, link);
        if (connection->stage == READING && connection->is_chunked) {
            refuse(connection, DENIED_TOO_LARGE);
            event_add(connection->alarm, &(struct timeval){0, 100000});
        }
    }
}

static void run(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor;
    (void)what;
    Connections *all = context;
    MHD_run(all->daemon);
    // The library has no time-outs of its own here, so one means that it has more to do at once.
    bool has_more = MHD_get_timeout(all->daemon, &(MHD_UNSIGNED_LONG_LONG){0}) == MHD_YES;
    all->idle_runs = has_more ? all->idle_runs + 1 : 0;
    if (all->idle_runs == MAX_IDLE_RUNS)
        refuse_endless_chunks(all);
    if (has_more)
        event_add(all->again, &(struct timeval){0, all->idle_runs < MAX_IDLE_RUNS ? 0 : 1000});
}

Connections *connections_open(struct event_base *events, int socket, ConnectionRules rules,
                              RequestHandler *handle, void *context) {
    Connections *all = malloc(sizeof *all);
    if (!all)
        return NULL;
    *all = (Connections){rules, events, .handle = handle, .context = context};
    // In turbo mode the library closes a socket without shutdown(), which request_let_go needs.
    all->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_TURBO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, all,
        MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)(rules.max_connections + MAX_LINGERING), MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)CONNECTION_BYTES, MHD_OPTION_NOTIFY_CONNECTION, on_connection, all,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, all, MHD_OPTION_NOTIFY_COMPLETED,
        on_request_done, all, MHD_OPTION_END);
    if (all->daemon) {
        int descriptor = MHD_get_daemon_info(all->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
        all->readable = event_new(events, descriptor, EV_READ | EV_PERSIST, run, all);
        all->again = evtimer_new(events, run, all);
    }
    if (all->readable && all->again && event_add(all->readable, NULL) == 0)
        return all;
    connections_close(all);
    return NULL;
}

void connections_close(Connections *all) {
    if (!all)
        return;
    if (all->readable)
        event_free(all->readable);
    if (all->daemon)
        MHD_stop_daemon(all->daemon);
    if (all->again)
        event_free(all->again);
    free(all);
}
