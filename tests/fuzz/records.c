#include "fuzz.h"
#include "notation/record.h"

static void require_round_trip(const Record *record) {
    Text first = {0};
    Text second = {0};
    record_write(record, &first);
    RecordReader reader;
    Record again = {0};
    Error error;
    require(reader_open(&reader, first.data, first.length, &TRADITIONAL_RULES, &error));
    require(reader_next(&reader, &again, &error));
    record_write(&again, &second);
    require(strcmp(first.data, second.data) == 0);
    record_free(&again);
    reader_close(&reader);
    text_free(&first);
    text_free(&second);
}

void read_games(const char *bytes, size_t size) {
    RecordReader reader;
    Error error;
    bool valid = reader_open(&reader, bytes, size, &TRADITIONAL_RULES, &error);
    while (valid && reader_has_game(&reader)) {
        Record record;
        valid = reader_next(&reader, &record, &error);
        // Writing adds the Variant and Result tags, which a game at the limit has no room for.
        if (valid && record.tags.count <= MAX_TAGS - 2)
            require_round_trip(&record);
        record_free(&record);
    }
    if (!valid)
        require_printable(error.message);
    reader_close(&reader);
}
