#include "library/bridge.h"

#include <stdlib.h>

struct fanorona_reader {
    RecordReader records;
};

fanorona_reader *fanorona_reader_new(const char *bytes, size_t length, fanorona_error *error) {
    fanorona_reader *reader = calloc(1, sizeof *reader);
    Error cause = {.message = OUT_OF_MEMORY};
    bool opened =
        reader && reader_open(&reader->records, bytes, length, &TRADITIONAL_RULES, &cause);
    if (report(opened, &cause, error))
        return reader;
    fanorona_reader_free(reader);
    return NULL;
}

void fanorona_reader_free(fanorona_reader *reader) {
    if (reader)
        reader_close(&reader->records);
    free(reader);
}

bool fanorona_reader_has_game(const fanorona_reader *reader) {
    return reader_has_game(&reader->records);
}

static bool read_next(RecordReader *records, Record *record, Error *cause) {
    if (!reader_has_game(records))
        return FAIL(cause, "there are no more games");
    if (reader_next(records, record, cause))
        return true;
    reader_skip_faulty(records);
    return false;
}

fanorona_game *fanorona_reader_next(fanorona_reader *reader, fanorona_error *error) {
    fanorona_game *game = calloc(1, sizeof *game);
    Error cause = {.message = OUT_OF_MEMORY};
    if (report(game && read_next(&reader->records, &game->record, &cause), &cause, error))
        return game;
    fanorona_game_free(game);
    return NULL;
}

bool fanorona_read_record(const char *bytes, size_t length, fanorona_game_taker *take,
                          void *context, fanorona_error *error) {
    fanorona_reader *reader = fanorona_reader_new(bytes, length, error);
    bool read = reader != NULL;
    for (bool wanted = read; wanted && fanorona_reader_has_game(reader);) {
        fanorona_game *game = fanorona_reader_next(reader, error);
        read = game != NULL;
        wanted = read && take(game, context);
    }
    fanorona_reader_free(reader);
    return read;
}

const char *fanorona_tag(const fanorona_game *game, const char *name) {
    return tags_find(&game->record.tags, name);
}

const char *fanorona_variation_fault(const fanorona_game *game) {
    const Error *fault = game->record.annotations.variation_fault;
    return fault ? fault->message : NULL;
}

char *fanorona_write_record(const fanorona_game *game, fanorona_error *error) {
    Text text = {0};
    record_write_annotated(&game->record, &text);
    if (!report(!text.failed, &(Error){.message = OUT_OF_MEMORY}, error))
        text_free(&text);
    return text.data;
}
