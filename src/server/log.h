// The request log, on standard error: time, address, method, target, status, and time taken.
#pragma once

typedef struct {
    const char *address;
    const char *method;
    const char *target;
    int status;
    double elapsed_ms;
} LogLine;

void log_request(LogLine line);
