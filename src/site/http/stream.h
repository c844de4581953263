// An answer of server-sent events. It takes its socket from the HTTP library, which would hold 24
// KiB for each. Each event is a whole state, so a slow reader is given only the latest.
#pragma once

#include "http/connections.h"

// One event's bytes, which many streams share.
typedef struct Frame Frame;

// NULL for lack of memory.
Frame *frame_make(const Text *json);
void frame_release(Frame *frame);

typedef struct Stream Stream;

// Answers the request with a stream, or gives NULL and leaves it unanswered. `closed` is called
// once the stream has gone, for whatever cause, and never from within stream_send or stream_end.
Stream *stream_open(struct event_base *events, Request *request, void (*closed)(void *context),
                    void *context);

void stream_send(Stream *stream, Frame *frame);

// It ends after the events that it has been given.
void stream_end(Stream *stream);

// It ends now.
void stream_close(Stream *stream);
