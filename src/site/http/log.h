// The server's log, on standard error. A thread of its own writes it, so that a reader who stops
// holds up nobody: lines wait in a queue, and those that do not fit are dropped and counted.
#pragma once

#include "base/error.h"

// Call it once in a process. Any thread may then call the rest.
bool log_start(Error *error);

// Adds a line, made safe to print.
void log_text(const char *text);

typedef struct {
    const char *address;
    const char *method;
    const char *target;
    int status;
    double elapsed_ms;
} LogLine;

// Adds the time, and then each field.
void log_request(LogLine line);

// From now on, log_request writes nothing.
void log_omit_requests(void);

// Waits until all is written, but for a second at most.
void log_flush(void);
