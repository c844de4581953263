// The engine's input, which can be looked ahead in. Finish by freeing `unread`.
#pragma once

#include "base/text.h"

enum { MAX_UGI_LINE = 1 << 20 };

typedef struct {
    int descriptor;
    Text unread;
    size_t taken; // bytes at its start that are no longer unread
    bool ended;
} Inbox;

// Waits for a line. Of one that is too long it gives a byte more than is allowed, and drops the
// rest. False at the end of the input.
bool inbox_take(Inbox *inbox, Text *line);

// Takes in whatever arrives within this time.
void inbox_wait(Inbox *inbox, int milliseconds);

// Whether `stop` or `quit` is waiting, with no `go` before it that it could be meant for.
bool inbox_holds_stop(const Inbox *inbox);

bool line_begins_with(const char *line, const char *word);
