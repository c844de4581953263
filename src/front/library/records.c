#include "library/bridge.h"

#include <stdlib.h>

typedef struct {
    fanorona_game_taker *take;
    void *context;
    bool has_enough;
} Handover;

static bool hand_over(Record *record, int number, void *context, Error *error) {
    (void)number;
    Handover *handover = context;
    fanorona_game *game = calloc(1, sizeof *game);
    if (!game)
        return FAIL(error, OUT_OF_MEMORY);
    game->record = *record;
    *record = (Record){0};
    handover->has_enough = !handover->take(game, handover->context);
    return !handover->has_enough;
}

bool fanorona_read_record(const char *bytes, size_t length, fanorona_game_taker *take,
                          void *context, fanorona_error *error) {
    Handover handover = {take, context, false};
    Error cause;
    bool read = records_visit(bytes, length, &TRADITIONAL_RULES, hand_over, &handover, &cause);
    return report(read || handover.has_enough, &cause, error);
}

const char *fanorona_tag(const fanorona_game *game, const char *name) {
    return tags_find(&game->record.tags, name);
}

char *fanorona_write_record(const fanorona_game *game, fanorona_error *error) {
    Text text = {0};
    record_write_annotated(&game->record, &text);
    if (!report(!text.failed, &(Error){.message = OUT_OF_MEMORY}, error))
        text_free(&text);
    return text.data;
}
