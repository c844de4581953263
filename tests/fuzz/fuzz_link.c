#include "fuzz.h"
#include "notation/link.h"

static void require_round_trip(const Record *record) {
    Text link = {0};
    link_write(record, &link);
    require(strspn(link.data, "abcdefghijklmnopqrstuvwxyzABW0123456789-._/") == link.length);
    Record again;
    require(link_read(link.data, &again, &(Error){0}));
    require(again.game.rules == record->game.rules && again.game.length == record->game.length);
    require(same_position(game_position(&again.game), game_position(&record->game)));
    require(record_result(&again) == record_result(record));
    record_free(&again);
    text_free(&link);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *link = input_string(data, size);
    Record record;
    Error error;
    if (link_read(link, &record, &error))
        require_round_trip(&record);
    else
        require_printable(error.message);
    record_free(&record);
    free(link);
    return 0;
}
