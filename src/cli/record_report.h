// What the commands that report on each game of a record share. Such a command has the operand
// FILE, RECORD_RULES_OPTION and JSON_OPTION.
#pragma once

#include "cli/command.h"
#include "notation/record.h"

#define RECORD_RULES_OPTION                                                                        \
    { "rules", "R", "for games with no Variant tag (default: traditional)" }

typedef struct {
    const Arguments *arguments;
    const Rules *rules; // for games with no Variant tag
    Text file;
    json_t *games; // the report as JSON, or NULL if it is wanted as text
    Text text;
} RecordReport;

// Reads the file, lets `fill` write the report, and gives the exit status. The report is printed
// only if it is whole.
int report_run(const Arguments *arguments, bool (*fill)(RecordReport *report, Error *error));

// Visits each game of the file. An error names the file.
bool report_visit(const RecordReport *report, RecordVisitor *visit, void *context, Error *error);
