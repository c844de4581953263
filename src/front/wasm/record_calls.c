// Calls that turn people's records and links into lines, and back.
#include "notation/encoding.h"
#include "notation/link.h"
#include "notation/position_text.h"
#include "wasm/annotated.h"
#include "wasm/describe.h"
#include "wasm/line.h"

static void describe_record(Text *out, const Record *record) {
    describe_line(out, "line", &record->game);
    json_text(out, "result", result_text(record_result(record)));
    json_text(out, "position",
              position_text(record->game.rules, game_position(&record->game)).text);
    // A run's game in progress is not for analysis.
    json_flag(out, "inStreak",
              tags_find(&record->tags, "Seed") && record_result(record) == UNFINISHED);
}

typedef struct {
    Text *out;
    int wanted;
    int seen;
} Pick;

static bool describe_if_wanted(Record *record, int number, void *context, Error *error) {
    (void)error;
    Pick *pick = context;
    if (number == pick->wanted)
        describe_record(pick->out, record);
    pick->seen = number;
    return true;
}

static bool has_game(int games, int index, Error *error) {
    return (index >= 0 && index < games) ||
           REFUSE(error, noSuchGame, "there is no game %d", index + 1);
}

// Reads a whole file, and describes one of its games, counted from 0. The rules serve a record
// that names none.
EXPORT(readGame, ReadGame)
const char *call_read_game(const char *bytes, size_t length, TEXT(RulesName) rules_name,
                           int index) {
    const Rules *rules = NULL;
    Error error;
    Pick pick = {answer_begin(), index + 1, 0};
    json_open(pick.out, NULL, '{');
    bool valid = rules_read(rules_name, &rules, &error) &&
                 records_visit(bytes, length, rules, describe_if_wanted, &pick, &error) &&
                 has_game(pick.seen, index, &error);
    json_number(pick.out, "games", pick.seen);
    text_append(pick.out, "}");
    return valid ? answer_end() : answer_error(&error);
}

// Reads on past faulty games, and gives the wanted one with its annotations, or else its fault.
EXPORT(openGame, OpenedGame)
const char *call_open_game(const char *bytes, size_t length, TEXT(RulesName) rules_name,
                           int index) {
    const Rules *rules = NULL;
    RecordReader reader = {0};
    Error error;
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    bool valid = rules_read(rules_name, &rules, &error) &&
                 reader_open(&reader, bytes, length, rules, &error);
    int faulty = 0;
    while (valid && reader_has_game(&reader)) {
        Record record;
        bool wanted = reader.games == index;
        if (!reader_next(&reader, &record, &error)) {
            if (faulty++ == 0)
                json_cause(out, "firstFault", &error);
            if (wanted)
                json_cause(out, "fault", &error);
            reader_skip_faulty(&reader);
        } else if (wanted) {
            json_open(out, "game", '{');
            describe_record(out, &record);
            valid = describe_annotations(out, &record, &error);
            text_append(out, "}");
        }
        record_free(&record);
    }
    json_number(out, "games", reader.games);
    json_number(out, "faulty", faulty);
    text_append(out, "}");
    reader_close(&reader);
    return valid && has_game(reader.games, index, &error) ? answer_end() : answer_error(&error);
}

typedef struct {
    Text *out;
    int most;
} Listing;

static bool describe_next(Record *record, int number, void *context, Error *error) {
    const Listing *listing = context;
    if (number > listing->most)
        return true;
    json_open(listing->out, NULL, '{');
    describe_record(listing->out, record);
    bool valid = describe_annotations(listing->out, record, error);
    text_append(listing->out, "}");
    return valid;
}

// The first `most` games of a file, with their annotations. One faulty game refuses them all.
EXPORT(openGames, OpenedGames)
const char *call_open_games(const char *bytes, size_t length, TEXT(RulesName) rules_name,
                            int most) {
    const Rules *rules = NULL;
    RecordReader reader = {0};
    Error error;
    Listing listing = {answer_begin(), most};
    json_open(listing.out, NULL, '{');
    json_open(listing.out, "first", '[');
    bool valid = rules_read(rules_name, &rules, &error) &&
                 reader_open(&reader, bytes, length, rules, &error) &&
                 reader_visit(&reader, describe_next, &listing, &error);
    text_append(listing.out, "]");
    json_number(listing.out, "games", reader.games);
    text_append(listing.out, "}");
    reader_close(&reader);
    return valid ? answer_end() : answer_error(&error);
}

EXPORT(readLink, LinkedGame) const char *call_read_link(const char *link) {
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

static bool open_record(Record *record, const char *line, const char *result, Error *error) {
    *record = (Record){0};
    return line_replay(line, &record->game, error) &&
           (result_read(result, &record->stated) || FAIL(error, "that is no result"));
}

// Frees the record, and answers with it as `write` gives it, or else with the error.
static const char *answer_record(Record *record, void (*write)(const Record *, Text *), bool valid,
                                 const Error *error) {
    Text text = {0};
    if (valid)
        write(record, &text);
    record_free(record);
    return valid ? answer_written(&text) : answer_error(error);
}

EXPORT(writeLink, string)
const char *call_write_link(TEXT(Line) line, TEXT(Result) result) {
    Record record;
    Error error;
    bool valid = open_record(&record, line, result, &error);
    return answer_record(&record, link_write, valid, &error);
}

static bool add_tag(Record *record, const char *name, const char *value, Error *error) {
    return !*value || tags_add(&record->tags, name, value, error);
}

// It has no tag but these, and so never a seed. An empty one is left out.
EXPORT(writeRecord, string)
const char *call_write_record(TEXT(Line) line, TEXT(Result) result, TEXT(string | undefined) white,
                              TEXT(string | undefined) black) {
    Record record;
    Error error;
    bool valid = open_record(&record, line, result, &error) &&
                 add_tag(&record, "White", white, &error) &&
                 add_tag(&record, "Black", black, &error);
    return answer_record(&record, record_write, valid, &error);
}

// See annotated.h for `tags` and `notes`.
EXPORT(writeAnnotated, string)
const char *call_write_annotated(TEXT(Line) line, TEXT(Result) result, const char *tags,
                                 const char *notes, bool for_engine) {
    Record record;
    Error error;
    bool valid =
        open_record(&record, line, result, &error) && annotate(&record, tags, notes, &error);
    if (!valid || !for_engine)
        return answer_record(&record, record_write_annotated, valid, &error);
    Text text = {0};
    valid = record_write_for_engine(&record, &text, &error);
    record_free(&record);
    return valid ? answer_written(&text) : answer_error(&error);
}

// Any text file, such as a class list, decoded as a record is.
EXPORT(decodeText, string)
const char *call_decode_text(const char *bytes, size_t length) {
    Text text = {0};
    Error error;
    if (encoding_decode(bytes, length, &text, &error))
        return answer_written(&text);
    text_free(&text);
    return answer_error(&error);
}
