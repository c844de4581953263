// An answer of server-sent events. Each event is a whole state, so a slow reader is given only the
// latest, and holds little memory.
#pragma once

#include "http/connections.h"

// One event's bytes, which many streams share.
typedef struct Frame Frame;

// Releases the value. NULL for lack of memory.
Frame *frame_make(json_t *value);
void frame_release(Frame *frame);

typedef struct Stream Stream;

// Answers the request with a stream, or gives NULL and leaves it unanswered. `closed` is called
// once the stream has gone, for whatever cause, and never from within these functions.
Stream *stream_open(struct event_base *events, Request *request, void (*closed)(void *context),
                    void *context);

void stream_send(Stream *stream, Frame *frame);

// It ends after the events that it has been given.
void stream_end(Stream *stream);
