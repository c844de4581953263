#include "fuzz.h"
#include "notation/record.h"

static void require_round_trip(const Record *record) {
    Text first = {0};
    Text second = {0};
    record_write_annotated(record, &first);
    RecordReader reader;
    Record again = {0};
    Error error;
    require(reader_open(&reader, first.data, first.length, &TRADITIONAL_RULES, &error));
    require(reader_next(&reader, &again, &error));
    record_write_annotated(&again, &second);
    require(strcmp(first.data, second.data) == 0);
    record_free(&again);
    reader_close(&reader);
    text_free(&first);
    text_free(&second);
}

void read_games(const char *bytes, size_t size) {
    RecordReader reader;
    Error error;
    bool opened = reader_open(&reader, bytes, size, &TRADITIONAL_RULES, &error);
    if (!opened)
        require_printable(error.message);
    while (opened && reader_has_game(&reader)) {
        const char *start = reader.scanner.cursor;
        Record record;
        if (reader_next(&reader, &record, &error)) {
            require_round_trip(&record);
        } else {
            require_printable(error.message);
            reader_skip_faulty(&reader);
        }
        require(reader.scanner.cursor > start);
        record_free(&record);
    }
    reader_close(&reader);
}
