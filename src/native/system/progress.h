// A progress bar with the time left, on standard error. Where that is not a terminal, it is a plain
// line now and then.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *title;
    bool on_terminal;
    double started_ms;
    double shown_ms;
    double done_before; // by an earlier run, which says nothing of this one's speed
} Progress;

Progress progress_start(const char *title);

// `done` is from 0 to 1. It is cheap to call often.
void progress_show(Progress *progress, double done);

// For work that has no known end.
void progress_say(Progress *progress, const char *line);

// Says how long it took, or only clears the bar if the title is now NULL.
void progress_end(Progress *progress);
