#include "cli/record_report.h"

#include "system/system.h"

#include <stdio.h>

enum { PRINTED_AT_BYTES = 1 << 20 };

int report_run(const Arguments *arguments, bool (*fill)(RecordReport *report, Error *error)) {
    RecordReport report = {.arguments = arguments,
                           .rules = &TRADITIONAL_RULES,
                           .as_json = option_value(arguments, "json") != NULL,
                           .keeps_going = option_value(arguments, "keep-going") != NULL};
    Error error;
    if (!option_rules(arguments, &report.rules, &error))
        return misuse(arguments, &error);
    text_append(&report.text, report.as_json ? "{\"games\": [" : "");
    int status = 0;
    if (!file_read(arguments->operands[0], MAX_RECORD_BYTES, &report.file, &error)) {
        status = refuse_file(arguments->operands[0], &error);
    } else if (!fill(&report, &error)) {
        status = refuse(&error);
    } else {
        print_text(text_string(&report.text), report.text.length);
        fputs(report.as_json ? "]}\n" : "", stdout);
        status = report.faults > 0 ? EXIT_REFUSED : 0;
    }
    text_free(&report.text);
    text_free(&report.file);
    return status;
}

static int append_json(const char *bytes, size_t length, void *text) {
    text_append_bytes(text, bytes, length);
    return 0;
}

void report_add(RecordReport *report, json_t *game) {
    text_append(&report->text, report->entries++ > 0 ? ", " : "");
    if (json_dump_callback(game, append_json, &report->text, PRINTED_JSON) != 0)
        report->text.failed = true;
    json_decref(game);
}

// The last byte stays, as a record is set apart from text that it finds before it.
static bool print_if_long(Text *text, Error *error) {
    if (text->length >= PRINTED_AT_BYTES) {
        char last = text->data[text->length - 1];
        print_text(text->data, text->length - 1);
        text->length = 0;
        text_append_bytes(text, &last, 1);
    }
    return !text->failed || FAIL(error, OUT_OF_MEMORY);
}

// In JSON a faulty game keeps its place in the list.
static void note_fault(RecordReport *report, Error *error) {
    report->faults++;
    if (report->as_json)
        report_add(report, json_pack("{ss}", "error", error->message));
    refuse_file(report->arguments->operands[0], error);
}

static void tell_variation_fault(const RecordReport *report, Error fault) {
    fail_in_file(report->arguments->operands[0], &fault);
    fprintf(stderr, "fanorona: %s. The rest of that variation is read as a comment.\n",
            fault.message);
}

static bool visit_games(RecordReport *report, bool writes, RecordVisitor *visit, void *context,
                        Error *error) {
    const Text *file = &report->file;
    RecordReader reader;
    bool valid = reader_open(&reader, text_string(file), file->length, report->rules, error);
    while (valid && reader_has_game(&reader)) {
        Record record;
        if (reader_next(&reader, &record, error)) {
            if (writes && record.annotations.variation_fault)
                tell_variation_fault(report, *record.annotations.variation_fault);
            valid = !visit || visit(&record, reader.games, context, error);
        } else {
            reader_skip_faulty(&reader);
            valid = report->keeps_going;
            if (writes)
                note_fault(report, error);
        }
        record_free(&record);
        valid = valid && print_if_long(&report->text, error);
    }
    reader_close(&reader);
    return valid || fail_in_file(report->arguments->operands[0], error);
}

bool report_check(RecordReport *report, RecordVisitor *visit, void *context, Error *error) {
    return visit_games(report, false, visit, context, error);
}

bool report_write(RecordReport *report, RecordVisitor *visit, void *context, Error *error) {
    return visit_games(report, true, visit, context, error);
}
