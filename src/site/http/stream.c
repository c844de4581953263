#include "http/stream.h"

#include "http/reply.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>

// A comment is sent so often. It keeps proxies from closing the stream, and shows who is gone.
enum { HEARTBEAT_SECONDS = 15, GIVE_UP_MS = 2 * 1000 * HEARTBEAT_SECONDS, BLOCK_BYTES = 256 };

struct Frame {
    int references;
    Text text;
};

struct Stream {
    struct MHD_Connection *http;
    struct event *watch;
    Frame *sending;
    Frame *next;
    size_t sent;
    bool is_suspended;
    bool has_ended;
    bool owes_heartbeat;
    void (*closed)(void *context);
    void *context;
};

Frame *frame_make(json_t *value) {
    Text text = {0};
    text_append(&text, "data: ");
    text_append_json(&text, value);
    text_append(&text, "\n\n");
    Frame *frame = text.failed ? NULL : malloc(sizeof *frame);
    if (frame)
        *frame = (Frame){1, text};
    else
        text_free(&text);
    return frame;
}

void frame_release(Frame *frame) {
    if (!frame || --frame->references > 0)
        return;
    text_free(&frame->text);
    free(frame);
}

static void wake(Stream *stream) {
    if (stream->is_suspended)
        resume(stream->http);
    stream->is_suspended = false;
}

void stream_send(Stream *stream, Frame *frame) {
    frame->references++;
    frame_release(stream->next);
    stream->next = frame;
    wake(stream);
}

void stream_end(Stream *stream) {
    stream->has_ended = true;
    event_del(stream->watch);
    wake(stream);
}

static ssize_t copy_frame(Stream *stream, char *bytes, size_t room) {
    const Text *text = &stream->sending->text;
    size_t length = text->length - stream->sent < room ? text->length - stream->sent : room;
    memcpy(bytes, text->data + stream->sent, length);
    stream->sent += length;
    if (stream->sent == text->length) {
        frame_release(stream->sending);
        stream->sending = NULL;
    }
    return (ssize_t)length;
}

static ssize_t give_bytes(void *context, uint64_t position, char *bytes, size_t room) {
    static const char HEARTBEAT[3] = {':', '\n', '\n'};
    (void)position;
    Stream *stream = context;
    bool beats = stream->owes_heartbeat;
    stream->owes_heartbeat = false;
    if (!stream->sending) {
        stream->sending = stream->next;
        stream->next = NULL;
        stream->sent = 0;
    }
    if (stream->sending)
        return copy_frame(stream, bytes, room);
    if (stream->has_ended)
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (beats && room >= sizeof HEARTBEAT) {
        memcpy(bytes, HEARTBEAT, sizeof HEARTBEAT);
        return sizeof HEARTBEAT;
    }
    stream->is_suspended = true;
    MHD_suspend_connection(stream->http);
    return 0;
}

// The library does not watch a suspended connection. A client has nothing more to say, so anything
// to read means that it has gone. So has one that has taken nothing since the last heartbeat.
static void on_watch(evutil_socket_t socket, short what, void *context) {
    (void)socket;
    Stream *stream = context;
    if (what & EV_READ || stream->owes_heartbeat) {
        hang_up(stream->http);
        stream_end(stream);
    } else {
        stream->owes_heartbeat = true;
        wake(stream);
    }
}

static void free_stream(void *context) {
    Stream *stream = context;
    stream->closed(stream->context);
    event_free(stream->watch);
    frame_release(stream->sending);
    frame_release(stream->next);
    free(stream);
}

Stream *stream_open(struct event_base *events, Request *request, void (*closed)(void *context),
                    void *context) {
    int socket = socket_of(request->http);
    Stream *stream = malloc(sizeof *stream);
    struct event *watch =
        stream ? event_new(events, socket, EV_READ | EV_PERSIST, on_watch, stream) : NULL;
    struct MHD_Response *response =
        watch ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES, give_bytes, stream,
                                                  free_stream)
              : NULL;
    if (!response) {
        if (watch)
            event_free(watch);
        free(stream);
        return NULL;
    }
    *stream = (Stream){request->http, watch, .closed = closed, .context = context};
    event_add(watch, &(struct timeval){HEARTBEAT_SECONDS, 0});
    // A phone that loses its signal says nothing, and TCP would go on resending for many minutes.
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(unsigned){GIVE_UP_MS}, sizeof(unsigned));
    reply_header(response, "Content-Type", "text/event-stream");
    reply_header(response, "Cache-Control", "no-store");
    // Without this, nginx holds events back.
    reply_header(response, "X-Accel-Buffering", "no");
    request_become_stream(request);
    reply_send(request, MHD_HTTP_OK, response);
    return stream;
}
