#include "system/progress.h"

#include "system/system.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, TERMINAL_PAUSE_MS = 200, LOG_PAUSE_MS = 30000 };

#define CLEAR_LINE "\r\033[K"

Progress progress_start(const char *title) {
    double now = monotonic_ms();
    return (Progress){title, isatty(STDERR_FILENO), now, now, 0};
}

static void print_duration(double milliseconds) {
    long seconds = (long)(milliseconds / 1000 + 0.5);
    if (seconds >= 60)
        fprintf(stderr, "%ld min ", seconds / 60);
    fprintf(stderr, "%ld s", seconds % 60);
}

static bool is_due(Progress *progress) {
    double now = monotonic_ms();
    bool due =
        now - progress->shown_ms >= (progress->on_terminal ? TERMINAL_PAUSE_MS : LOG_PAUSE_MS);
    progress->shown_ms = due ? now : progress->shown_ms;
    return due;
}

void progress_say(Progress *progress, const char *line) {
    if (!is_due(progress))
        return;
    fputs(progress->on_terminal ? CLEAR_LINE : "", stderr);
    print_duration(progress->shown_ms - progress->started_ms);
    fprintf(stderr, ": %s%s", line, progress->on_terminal ? "" : "\n");
}

void progress_show(Progress *progress, double done) {
    if (!is_due(progress))
        return;
    done = done > 1 ? 1 : done;
    int filled = (int)(done * BAR_WIDTH);
    fprintf(stderr, "%s%s [%.*s%*s] %2d%%", progress->on_terminal ? CLEAR_LINE : "",
            progress->title, filled, "########################", BAR_WIDTH - filled, "",
            (int)(done * 100));
    if (done - progress->done_before > 0.002) {
        fputs(", about ", stderr);
        print_duration((progress->shown_ms - progress->started_ms) * (1 - done) /
                       (done - progress->done_before));
        fputs(" left", stderr);
    }
    fputs(progress->on_terminal ? "" : "\n", stderr);
}

void progress_end(Progress *progress) {
    fputs(progress->on_terminal ? CLEAR_LINE : "", stderr);
    if (!progress->title)
        return;
    fprintf(stderr, "%s took ", progress->title);
    print_duration(monotonic_ms() - progress->started_ms);
    fputs("\n", stderr);
}
