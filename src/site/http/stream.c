#include "http/stream.h"

#include "http/reply.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A comment is sent so often. It keeps proxies from closing the stream, and shows who is gone.
enum { HEARTBEAT_SECONDS = 15, GIVE_UP_MS = 2 * 1000 * HEARTBEAT_SECONDS };

struct Frame {
    int references;
    size_t length;
    char bytes[];
};

struct Stream {
    int socket;
    struct event *watch; // for the client's going, and for the heartbeat
    struct event *writable;
    Frame *sending;
    Frame *next;
    size_t sent;
    bool has_ended;
    bool has_sent_since_heartbeat;
    void (*closed)(void *context);
    void *context;
};

static Frame *frame_of(const char *before, const Text *text, const char *after) {
    size_t length = strlen(before) + text->length + strlen(after);
    Frame *frame = text->failed ? NULL : malloc(sizeof *frame + length + 1);
    if (frame) {
        *frame = (Frame){1, length};
        stpcpy(stpcpy(stpcpy(frame->bytes, before), text_string(text)), after);
    }
    return frame;
}

Frame *frame_make(const Text *json) {
    return frame_of("data: ", json, "\n\n");
}

void frame_release(Frame *frame) {
    if (frame && --frame->references == 0)
        free(frame);
}

void stream_close(Stream *stream) {
    stream->closed(stream->context);
    event_free(stream->watch);
    event_free(stream->writable);
    close(stream->socket);
    frame_release(stream->sending);
    frame_release(stream->next);
    free(stream);
}

static void close_soon(Stream *stream) {
    event_active(stream->watch, EV_READ, 0);
}

static void flush(Stream *stream) {
    while (stream->sending || stream->next) {
        if (!stream->sending) {
            stream->sending = stream->next;
            stream->next = NULL;
            stream->sent = 0;
        }
        Frame *frame = stream->sending;
        ssize_t count =
            send(stream->socket, frame->bytes + stream->sent, frame->length - stream->sent, 0);
        if (count < 0) {
            if ((errno != EAGAIN && errno != EINTR) || event_add(stream->writable, NULL) != 0)
                close_soon(stream);
            return;
        }
        stream->has_sent_since_heartbeat = true;
        stream->sent += (size_t)count;
        if (stream->sent == frame->length) {
            stream->sending = NULL;
            frame_release(frame);
        }
    }
    if (stream->has_ended)
        close_soon(stream);
}

void stream_send(Stream *stream, Frame *frame) {
    frame->references++;
    frame_release(stream->next);
    stream->next = frame;
    flush(stream);
}

void stream_end(Stream *stream) {
    stream->has_ended = true;
    flush(stream);
}

static void on_writable(evutil_socket_t socket, short what, void *stream) {
    (void)socket;
    (void)what;
    flush(stream);
}

// A client has nothing more to say, so anything to read means that it has gone. So has one that has
// taken nothing since the last heartbeat.
static void on_watch(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    Stream *stream = context;
    if (what & EV_READ || (stream->sending && !stream->has_sent_since_heartbeat)) {
        stream_close(stream);
        return;
    }
    stream->has_sent_since_heartbeat = false;
    if (!stream->sending) {
        stream->next = frame_of(":\n\n", &(Text){0}, "");
        flush(stream);
    }
}

// Without X-Accel-Buffering, nginx holds events back. The body ends when the connection closes.
static Frame *head_frame(void) {
    Text common = {0};
    for (int i = 0; i < COMMON_HEADER_COUNT; i++)
        text_printf(&common, "%s: %s\r\n", COMMON_HEADERS[i][0], COMMON_HEADERS[i][1]);
    Frame *head = frame_of("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"
                           "Cache-Control: no-store\r\nX-Accel-Buffering: no\r\n"
                           "Connection: close\r\n",
                           &common, "\r\n");
    text_free(&common);
    return head;
}

Stream *stream_open(struct event_base *events, Request *request, void (*closed)(void *context),
                    void *context) {
    int socket = fcntl(socket_of(request->http), F_DUPFD_CLOEXEC, 0);
    Stream *stream = socket < 0 ? NULL : malloc(sizeof *stream);
    struct event *watch =
        stream ? event_new(events, socket, EV_READ | EV_PERSIST, on_watch, stream) : NULL;
    struct event *writable =
        watch ? event_new(events, socket, EV_WRITE, on_writable, stream) : NULL;
    Frame *head = writable ? head_frame() : NULL;
    if (!head) {
        if (writable)
            event_free(writable);
        if (watch)
            event_free(watch);
        if (socket >= 0)
            close(socket);
        free(stream);
        return NULL;
    }
    *stream = (Stream){socket, watch, writable, head, .closed = closed, .context = context};
    event_add(watch, &(struct timeval){HEARTBEAT_SECONDS, 0});
    // A phone that loses its signal says nothing, and TCP would go on resending for many minutes.
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(unsigned){GIVE_UP_MS}, sizeof(unsigned));
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    reply_note(request, MHD_HTTP_OK);
    request_let_go(request);
    flush(stream);
    return stream;
}
