// What the commands that report on each game of a record share. Such a command has the operand
// FILE, RECORD_RULES_OPTION, KEEP_GOING_OPTION and JSON_OPTION.
#pragma once

#include "cli/command.h"
#include "notation/record.h"

#define RECORD_RULES_OPTION                                                                        \
    { "rules", "R", "for games with no Variant tag (default: traditional)" }

#define KEEP_GOING_OPTION                                                                          \
    { "keep-going", NULL, "name each faulty game, and go on to the sound ones" }

typedef struct {
    const Arguments *arguments;
    const Rules *rules; // for games with no Variant tag
    Text file;
    bool as_json;
    bool keeps_going;
    int entries; // of JSON
    int faults;
    Text text; // not printed yet
} RecordReport;

// Reads the file, lets `fill` check it and write the report, and gives the exit status.
int report_run(const Arguments *arguments, bool (*fill)(RecordReport *report, Error *error));

// Visits each game before anything is printed, and so finds a fault at once. `visit` may be NULL.
// An error names the file.
bool report_check(RecordReport *report, RecordVisitor *visit, void *context, Error *error);

// Visits each sound game, to add to the text or to call report_add. The report is printed as it
// grows, so memory does not follow the number of games.
bool report_write(RecordReport *report, RecordVisitor *visit, void *context, Error *error);

// Adds a game to a report in JSON, and releases the value.
void report_add(RecordReport *report, json_t *game);
