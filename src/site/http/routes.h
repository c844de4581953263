// Which address and method lead to which handlers.
#pragma once

#include "http/workers.h"

enum { MAX_PATH_BYTES = 200, MAX_TASKS = 3 };

// What a method does at an address. It has no tasks if the address does not take that method.
typedef struct {
    Task tasks[MAX_TASKS + 1];
    Handler *streams;      // if the answer is a stream, this gives each event
    const char *file_type; // NULL for JSON
    const char *disposition;
    bool is_for_any_site; // so that the viewer can read it from a sandboxed frame
    struct {
        int kib;
        int values;
    } body; // the limits of one that may be larger than usual
} Target;

typedef enum { NO_GUARD, COUNTS_AS_SAVE, NEEDS_SECRET, NEEDS_METRICS, NEEDS_WRITES } Guard;

// A star stands for one part of the path. HEAD goes where GET does.
typedef struct {
    const char *pattern;
    Target get;
    Target post;
    Guard guard;
} Route;

// NULL if there is none. `part` gets what the star stood for.
const Route *route_find(const char *path, char part[MAX_PATH_BYTES]);
