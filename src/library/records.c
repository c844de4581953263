#include "library/bridge.h"

#include <stdlib.h>

bool fanorona_read_record(const char *bytes, size_t length, fanorona_game_taker *take,
                          void *context, fanorona_error *error) {
    RecordReader reader;
    Error cause;
    bool valid = reader_open(&reader, bytes, length, &TRADITIONAL_RULES, &cause);
    for (bool wanted = true; valid && wanted && reader_has_game(&reader);) {
        fanorona_game *game = calloc(1, sizeof *game);
        valid = game ? reader_next(&reader, &game->record, &cause) : FAIL(&cause, OUT_OF_MEMORY);
        if (valid)
            wanted = take(game, context);
        else
            fanorona_game_free(game);
    }
    reader_close(&reader);
    return report(valid, &cause, error);
}

const char *fanorona_tag(const fanorona_game *game, const char *name) {
    return tags_find(&game->record.tags, name);
}

char *fanorona_write_record(const fanorona_game *game, fanorona_error *error) {
    Text text = {0};
    record_write(&game->record, &text);
    if (!report(!text.failed, &(Error){OUT_OF_MEMORY}, error))
        text_free(&text);
    return text.data;
}
