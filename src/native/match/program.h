// Another program, spoken to a line at a time. No call waits past its deadline, which is a time on
// monotonic_ms, or for long once the audience has left.
#pragma once

#include "match/audience.h"

#include <stddef.h>
#include <sys/types.h>

// The rest of a longer line is dropped.
enum { MAX_PROGRAM_LINE = 8192 };

typedef struct {
    pid_t id; // 0 when it is not running
    const Audience *audience;
    int input;
    int output;
    char unread[MAX_PROGRAM_LINE];
    size_t unread_start;
    size_t unread_end;
    char line[MAX_PROGRAM_LINE];
} Program;

// `command` is for the shell.
bool program_start(Program *program, const char *command, const Audience *audience, Error *error);

// Gives it until the deadline to exit by itself, and then kills it with all that it started.
void program_end(Program *program, double deadline);

bool program_send(Program *program, const char *text, double deadline, Error *error);

// Reads the next line into `program->line`.
bool program_receive(Program *program, double deadline, Error *error);
