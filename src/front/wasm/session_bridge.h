// A session's events and view, as the page gives and takes them.
#pragma once

#include "session/session.h"
#include "wasm/call.h"

// `detail` is the point, step, turn or side that the kind of event needs.
Refusal event_read(const Session *session, const char *kind, const char *detail, Event *event);

// The members of a View, for an object that is open.
void describe_view(Text *out, const Session *session, const SessionView *view);
