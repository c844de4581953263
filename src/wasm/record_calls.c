// Calls that turn people's records and links into lines, and back.
#include "notation/link.h"
#include "notation/position_text.h"
#include "wasm/describe.h"
#include "wasm/line.h"

static void describe_record(Text *out, const Record *record) {
    describe_line(out, "line", &record->game);
    json_text(out, "result", result_text(record_result(record)));
    json_text(out, "position",
              position_text(record->game.rules, game_position(&record->game)).text);
    // A run's game in progress is not for analysis.
    json_flag(out, "inStreak",
              tags_find(&record->tags, "Seed") && record->game.outcome.result == UNFINISHED);
    json_open(out, "names", '{');
    if (tags_find(&record->tags, "White"))
        json_text(out, "white", tags_find(&record->tags, "White"));
    if (tags_find(&record->tags, "Black"))
        json_text(out, "black", tags_find(&record->tags, "Black"));
    text_append(out, "}");
}

// Reads a whole file, and describes one of its games, counted from 0.
EXPORT(readGame)
const char *call_read_game(const char *bytes, size_t length, const char *rules_name, int index) {
    const Rules *rules = NULL;
    RecordReader reader = {0};
    Error error;
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    bool valid = rules_read(rules_name, &rules, &error) &&
                 reader_open(&reader, bytes, length, rules, &error);
    while (valid && reader_has_game(&reader)) {
        Record record;
        valid = reader_next(&reader, &record, &error);
        if (valid && reader.games == index + 1)
            describe_record(out, &record);
        record_free(&record);
    }
    valid = valid && ((index >= 0 && index < reader.games) ||
                      FAIL(&error, "there is no game %d", index + 1));
    json_number(out, "games", reader.games);
    text_append(out, "}");
    reader_close(&reader);
    return valid ? answer_end() : answer_error(&error);
}

EXPORT(readLink) const char *call_read_link(const char *link) {
    Record record;
    Error error;
    bool valid = link_read(link, &record, &error);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    if (valid)
        describe_record(out, &record);
    text_append(out, "}");
    return conclude(&record.game, valid, &error);
}

static bool open_record(Record *record, const char *rules, const char *start, const char *turns,
                        const char *result, Error *error) {
    *record = (Record){0};
    return line_replay(rules, start, turns, &record->game, error) &&
           (result_read(result, &record->stated) || FAIL(error, "that is no result"));
}

// Frees the record, and answers with it as `write` gives it, or else with the error.
static const char *answer_written(Record *record, void (*write)(const Record *, Text *), bool valid,
                                  const Error *error) {
    Text text = {0};
    if (valid)
        write(record, &text);
    Text *out = answer_begin();
    json_text(out, NULL, text_string(&text));
    out->failed |= text.failed;
    text_free(&text);
    record_free(record);
    return valid ? answer_end() : answer_error(error);
}

EXPORT(writeLink)
const char *call_write_link(const char *rules, const char *start, const char *turns,
                            const char *result) {
    Record record;
    Error error;
    bool valid = open_record(&record, rules, start, turns, result, &error);
    return answer_written(&record, link_write, valid, &error);
}

static bool add_tag(Record *record, const char *name, const char *value, Error *error) {
    return !*value || tags_add(&record->tags, name, value, error);
}

// It has no tag but these, and so never a seed. An empty one is left out.
EXPORT(writeRecord)
const char *call_write_record(const char *rules, const char *start, const char *turns,
                              const char *result, const char *white, const char *black) {
    Record record;
    Error error;
    bool valid = open_record(&record, rules, start, turns, result, &error) &&
                 add_tag(&record, "White", white, &error) &&
                 add_tag(&record, "Black", black, &error);
    return answer_written(&record, record_write, valid, &error);
}
