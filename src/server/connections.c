#include "server/connections.h"

#include "server/turn_away.h"
#include "system/system.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

enum {
    BYTE_BUDGET = 16 << 20,
    ALWAYS_ALLOWED_BYTES = 2 * MAX_HEADER_BYTES,
    // Headers and the framing of chunks come on top of the body.
    MAX_HELD_BYTES = MAX_REQUEST_BYTES + MAX_REQUEST_BYTES / 4,
    ACCEPT_PAUSE_MS = 100,
};

typedef enum { ACCEPTED, READING, HANDLING, WRITING } Stage;

typedef struct Connection {
    Connections *all;
    struct bufferevent *stream;
    struct evhttp_connection *http;
    // Everything that may free the connection happens in this event, outside evhttp's callbacks.
    struct event *alarm;
    Stage stage;
    int verdict; // the status to refuse it with, or 0
    size_t held;
    Address peer;
    Exchange exchange;
    LIST_ENTRY(Connection) link;
} Connection;

struct Connections {
    ConnectionRules rules;
    struct evhttp *http;
    ExchangeHandler *handle;
    void *context;
    Doorstep doorstep;
    LIST_HEAD(, Connection) list;
    int count;
    size_t held;
};

static void hold(Connection *connection, size_t bytes) {
    connection->all->held += bytes - connection->held;
    connection->held = bytes;
}

static bool is_over_budget(const Connection *connection, size_t more) {
    return connection->held + more > ALWAYS_ALLOWED_BYTES &&
           connection->all->held + more > BYTE_BUDGET;
}

static void condemn(Connection *connection, int status) {
    if (!connection->verdict)
        connection->verdict = status;
    event_active(connection->alarm, EV_TIMEOUT, 0);
}

static void begin_stage(Connection *connection, Stage stage) {
    connection->stage = stage;
    if (stage == HANDLING)
        event_del(connection->alarm);
    else if (connection->verdict)
        event_active(connection->alarm, EV_TIMEOUT, 0);
    else
        event_add(connection->alarm, &(struct timeval){connection->all->rules.deadline_seconds, 0});
}

static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    (void)input;
    Connection *connection = context;
    if (change->n_added == 0)
        return;
    hold(connection, connection->held + change->n_added);
    if (connection->held > MAX_HELD_BYTES)
        condemn(connection, HTTP_ENTITYTOOLARGE);
    else if (is_over_budget(connection, 0))
        condemn(connection, HTTP_SERVUNAVAIL);
}

// Output while a request is still being read is evhttp's own: "100 Continue", or a refusal.
static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    Connection *connection = context;
    if (connection->stage != READING || change->orig_size > 0 || change->n_added == 0)
        return;
    // The buffer's start is frozen against everything but a peek.
    struct evbuffer_iovec first;
    const size_t code_at = strlen("HTTP/1.1 ");
    uint64_t status = 0;
    if (evbuffer_peek(output, -1, NULL, &first, 1) > 0 && first.iov_len >= code_at + 3 &&
        number_read((const char *)first.iov_base + code_at, 3, 999, &status) &&
        status >= HTTP_BADREQUEST)
        condemn(connection, (int)status);
}

static void forget(struct evhttp_connection *http, void *context) {
    (void)http;
    Connection *connection = context;
    evbuffer_remove_cb(bufferevent_get_input(connection->stream), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(connection->stream), on_output, connection);
    hold(connection, 0);
    connection->all->count--;
    LIST_REMOVE(connection, link);
    event_free(connection->alarm);
    free(connection);
}

// libevent 2.1 has no hook for a new connection. By the time this runs, evhttp has made one, and
// left it as the argument of the stream's callbacks.
static void adopt(Connection *connection) {
    void *http = NULL;
    struct bufferevent *stream = connection->stream;
    bufferevent_getcb(stream, NULL, NULL, NULL, &http);
    if (!http) {
        forget(NULL, connection);
    } else {
        connection->http = http;
        evhttp_connection_set_closecb(http, forget, connection);
        char *peer = NULL;
        evhttp_connection_get_peer(http, &peer, &(ev_uint16_t){0});
        address_read(peer, &connection->peer);
        evbuffer_add_cb(bufferevent_get_input(stream), on_input, connection);
        evbuffer_add_cb(bufferevent_get_output(stream), on_output, connection);
        begin_stage(connection, READING);
    }
    bufferevent_decref(stream);
}

static void on_alarm(evutil_socket_t descriptor, short what, void *context) {
    (void)descriptor;
    (void)what;
    Connection *connection = context;
    if (connection->stage == ACCEPTED) {
        adopt(connection);
        return;
    }
    // An idle connection, or one in the middle of an answer, is closed without a word.
    if (connection->stage == READING && (connection->verdict || connection->held > 0))
        turn_away(&connection->all->doorstep, bufferevent_getfd(connection->stream),
                  connection->verdict ? connection->verdict : HTTP_REQUEST_TIMEOUT,
                  &connection->peer);
    evhttp_connection_free(connection->http);
}

static struct bufferevent *on_accept(struct event_base *events, void *context) {
    Connections *all = context;
    Connection *connection = calloc(1, sizeof *connection);
    struct event *alarm = connection ? evtimer_new(events, on_alarm, connection) : NULL;
    struct bufferevent *stream = alarm ? bufferevent_socket_new(events, -1, 0) : NULL;
    if (!stream) {
        // evhttp then makes its own stream, whose requests find no connection and get a 503.
        if (alarm)
            event_free(alarm);
        free(connection);
        return NULL;
    }
    *connection = (Connection){.all = all, .stream = stream, .alarm = alarm, .peer.text = "-"};
    if (++all->count > all->rules.max_connections)
        connection->verdict = HTTP_SERVUNAVAIL;
    LIST_INSERT_HEAD(&all->list, connection, link);
    bufferevent_incref(stream);
    event_active(alarm, EV_TIMEOUT, 0);
    return stream;
}

static Address client_of(const Connection *connection, struct evhttp_request *request) {
    const char *forwarded = NULL;
    const struct evkeyval *header = NULL;
    TAILQ_FOREACH(header, evhttp_request_get_input_headers(request), next) {
        if (strcasecmp(header->key, "X-Forwarded-For") == 0)
            forwarded = header->value;
    }
    Address client = connection->peer;
    if (forwarded && connection->all->rules.trust_proxy)
        address_read(forwarded, &client);
    return client;
}

// evhttp skips the body of some methods, such as HEAD, and knows no coding but a plain "chunked".
// It would take what it left for the next request.
static bool may_leave_body_unread(struct evhttp_request *request) {
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    const char *length = evhttp_find_header(headers, "Content-Length");
    return evhttp_find_header(headers, "Transfer-Encoding") ||
           (length && strcmp(length, "0") != 0 &&
            evbuffer_get_length(evhttp_request_get_input_buffer(request)) == 0);
}

static void on_request(struct evhttp_request *request, void *context) {
    Connections *all = context;
    Connection *connection = LIST_FIRST(&all->list);
    while (connection && connection->http != evhttp_request_get_connection(request))
        connection = LIST_NEXT(connection, link);
    if (!connection) {
        evhttp_send_error(request, HTTP_SERVUNAVAIL, NULL);
        return;
    }
    // A failed read or write frees the connection, which must outlive the exchange. evhttp has
    // stopped reading, but may still be writing "100 Continue". The answer starts both again.
    bufferevent_disable(connection->stream, EV_WRITE);
    if (may_leave_body_unread(request))
        evhttp_add_header(evhttp_request_get_output_headers(request), "Connection", "close");
    connection->verdict = 0;
    begin_stage(connection, HANDLING);
    connection->exchange =
        (Exchange){request, client_of(connection, request), monotonic_ms(), connection};
    all->handle(&connection->exchange, all->context);
}

static void on_sent(struct evhttp_request *request, void *context) {
    (void)request;
    Connection *connection = context;
    hold(connection, evbuffer_get_length(bufferevent_get_input(connection->stream)));
    begin_stage(connection, READING);
}

bool exchange_reserve(Exchange *exchange, size_t bytes) {
    Connection *connection = exchange->connection;
    if (bytes > ALWAYS_ALLOWED_BYTES && is_over_budget(connection, bytes))
        return false;
    hold(connection, connection->held + bytes);
    return true;
}

void exchange_finish(Exchange *exchange, int status) {
    begin_stage(exchange->connection, WRITING);
    evhttp_request_set_on_complete_cb(exchange->request, on_sent, exchange->connection);
    evhttp_send_reply(exchange->request, status, status_phrase(status), NULL);
}

static void resume_accepting(evutil_socket_t descriptor, short what, void *listener) {
    (void)descriptor;
    (void)what;
    evconnlistener_enable(listener);
}

// Out of descriptors, accept fails at once and for ever. Without a pause that is a busy loop.
static void pause_accepting(struct evconnlistener *listener, void *context) {
    (void)context;
    if (event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, resume_accepting,
                        listener, &(struct timeval){0, ACCEPT_PAUSE_MS * 1000}) == 0)
        evconnlistener_disable(listener);
}

Connections *connections_open(struct event_base *events, int socket, ConnectionRules rules,
                              ExchangeHandler *handle, void *context) {
    Connections *all = malloc(sizeof *all);
    if (!all)
        return NULL;
    *all = (Connections){rules, evhttp_new(events), handle, context, .doorstep.events = events};
    struct evhttp_bound_socket *bound =
        all->http ? evhttp_accept_socket_with_handle(all->http, socket) : NULL;
    if (!bound) {
        connections_close(all);
        return NULL;
    }
    evconnlistener_set_error_cb(evhttp_bound_socket_get_listener(bound), pause_accepting);
    evhttp_set_allowed_methods(all->http, UINT16_MAX);
    evhttp_set_max_body_size(all->http, MAX_REQUEST_BYTES);
    evhttp_set_max_headers_size(all->http, MAX_HEADER_BYTES);
    evhttp_set_bevcb(all->http, on_accept, all);
    evhttp_set_gencb(all->http, on_request, all);
    return all;
}

void connections_close(Connections *all) {
    if (!all)
        return;
    if (all->http)
        evhttp_free(all->http);
    doorstep_clear(&all->doorstep);
    free(all);
}
