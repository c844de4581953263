#include "cli/record_report.h"

#include "system/system.h"

#include <stdio.h>

int report_run(const Arguments *arguments, bool (*fill)(RecordReport *report, Error *error)) {
    RecordReport report = {.arguments = arguments, .rules = &TRADITIONAL_RULES};
    Error error;
    if (!option_rules(arguments, &report.rules, &error))
        return misuse(arguments, &error);
    report.games = option_value(arguments, "json") ? json_array() : NULL;
    int status = 0;
    if (!file_read(arguments->operands[0], MAX_RECORD_BYTES, &report.file, &error))
        status = refuse_file(arguments->operands[0], &error);
    else if (!fill(&report, &error))
        status = refuse(&error);
    else if (report.games)
        status = print_json(json_pack("{sO}", "games", report.games));
    else
        fputs(text_string(&report.text), stdout);
    json_decref(report.games);
    text_free(&report.text);
    text_free(&report.file);
    return status;
}

bool report_visit(const RecordReport *report, RecordVisitor *visit, void *context, Error *error) {
    const Text *file = &report->file;
    return records_visit(text_string(file), file->length, report->rules, visit, context, error) ||
           fail_in_file(report->arguments->operands[0], error);
}
