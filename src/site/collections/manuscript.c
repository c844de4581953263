#include "collections/manuscript.h"

#include "base/unicode.h"
#include "collections/collections.h"
#include "notation/record.h"
#include "players/players.h"
#include "store/fields.h"
#include "store/folding.h"
#include "store/transaction.h"

#include <string.h>

typedef struct {
    Manuscript *manuscript;
    Text refused_words;
    Denial denial; // the one that a failure stands for
} Reading;

static bool is_allowed(Reading *reading, const char *text, Error *error) {
    if (!*text || reading->refused_words.length == 0)
        return true;
    Text folded = {0};
    bool is_read = text_fold(text, &folded, error);
    bool is_refused = is_read && folded_holds_any(text_string(&folded), &reading->refused_words);
    text_free(&folded);
    if (!is_refused)
        return is_read;
    reading->denial = DENIED_REFUSED_WORD;
    return FAIL(error, "the host does not allow a word in the text that begins '%.60s'", text);
}

static bool has_allowed_words(Reading *reading, const Record *record, Error *error) {
    for (const char *name = NULL; (name = tags_next(&record->tags, name));)
        if (!tag_is_derived(name) && !is_allowed(reading, tag_value(name), error))
            return false;
    for (int i = 0; i < record->annotations.count; i++)
        if (!is_allowed(reading, text_string(&record->annotations.nodes[i].comment), error))
            return false;
    return true;
}

static bool take_title(Manuscript *manuscript, const Tags *tags, Error *error) {
    const char *title = tags_find(tags, "Collection");
    if (!title)
        return true;
    utf8_copy(manuscript->title, sizeof manuscript->title, title, strlen(title));
    make_printable(manuscript->title);
    return text_fold(manuscript->title, &manuscript->folded_title, error);
}

static bool read_chapter(Record *record, int number, void *context, Error *error) {
    Reading *reading = context;
    if (number > MAX_PUBLISHED_GAMES) {
        reading->denial = DENIED_TOO_LARGE;
        return FAIL(error, "a published collection has at most %d games", MAX_PUBLISHED_GAMES);
    }
    if (!has_allowed_words(reading, record, error))
        return FAIL_AT(error, "game %d", number);
    return number > 1 || take_title(reading->manuscript, &record->tags, error);
}

Denial manuscript_read(Store *store, const json_t *body, Manuscript *manuscript, Error *error) {
    TRY(text_field(body, "record", true, &manuscript->record, error));
    size_t length = strlen(manuscript->record);
    if (length > MAX_PUBLISHED_BYTES)
        return DENY(DENIED_TOO_LARGE, error, "a published collection is at most %d KiB",
                    MAX_PUBLISHED_BYTES >> 10);
    Reading reading = {manuscript, .denial = DENIED_RECORD};
    refused_words(store, &reading.refused_words);
    transaction_stop_reading(store);
    if (reading.refused_words.failed)
        reading.denial = DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    else if (records_visit(manuscript->record, length, &TRADITIONAL_RULES, read_chapter, &reading,
                           error))
        reading.denial = GRANTED;
    text_free(&reading.refused_words);
    return reading.denial;
}

void manuscript_free(Manuscript *manuscript) {
    text_free(&manuscript->folded_title);
}
