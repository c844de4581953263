// The refused words, and the names in use that hold one.
#include "moderation/actions.h"
#include "players/players.h"
#include "store/folding.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORD_BYTES = 100, MAX_REFUSED_WORDS = 5000 };

// Appends it as it is stored, with a NUL: folded, with no spaces, and with any star before or after
// it. One with no letter or digit is passed over.
static Denial append_word(const char *typed, size_t length, Text *words, Error *error) {
    if (length > MAX_WORD_BYTES)
        return DENY(DENIED_MALFORMED, error, "a word is at most %d bytes: '%.40s'", MAX_WORD_BYTES,
                    typed);
    char text[MAX_WORD_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", (int)length, typed);
    const char *trimmed = text + strspn(text, " \t");
    size_t end = strlen(text);
    while (end > 0 && strchr(" \t", text[end - 1]))
        text[--end] = '\0';
    Text folded = {0};
    bool read = text_fold(trimmed, &folded, error);
    if (read && folded.length > 0) {
        text_append(words, *trimmed == '*' ? "*" : "");
        for (const char *letter = folded.data; *letter; letter++)
            text_append_bytes(words, letter, *letter != ' ');
        text_append(words, text[end - 1] == '*' ? "*" : "");
        text_append_bytes(words, "", 1);
    }
    text_free(&folded);
    return read ? GRANTED : DENIED_MALFORMED;
}

static Denial words_read(const char *typed, Text *words, Error *error) {
    for (size_t length = 0; *typed; typed += length + (typed[length] != '\0')) {
        length = strcspn(typed, ",;\r\n");
        TRY(append_word(typed, length, words, error));
    }
    if (words->failed)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    return words->length ? GRANTED
                         : DENY(DENIED_MALFORMED, error, "a word needs a letter or a digit");
}

typedef struct {
    Text words;
    Text found;        // the numbers of the names that hold one, each with a comma before it
    int64_t last_name; // of those that have been looked at
} WordSearch;

static void free_search(void *search) {
    text_free(&((WordSearch *)search)->words);
    text_free(&((WordSearch *)search)->found);
    free(search);
}

// A name never changes, and a later one has a higher number, so a search can go on where it
// stopped.
static void search_names(Store *store, WordSearch *search) {
    for (SqlRow *row =
             QUERY(store, "SELECT number, folded FROM names WHERE number > ?1 ORDER BY number",
                   sql_int(search->last_name));
         row; row = row_next(row)) {
        search->last_name = row_int64(row, "number");
        if (folded_holds_any(row_text(row, "folded"), &search->words))
            text_printf(&search->found, ",%" PRId64, search->last_name);
    }
}

Denial host_prepare_refusal(Store *store, const char *words, Reply *reply, Error *error) {
    WordSearch *search = reply_carry(reply, sizeof *search, free_search);
    if (!search)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    TRY(words_read(words, &search->words, error));
    search_names(store, search);
    return GRANTED;
}

static Denial mark_names(Store *store, const Text *numbers, bool has_refused_word, Error *error) {
    RUN(store,
        "UPDATE names SET has_refused_word = ?2"
        " WHERE number IN (SELECT value FROM json_each('[0' || ?1 || ']'))",
        sql_text(text_string(numbers)), sql_int(has_refused_word));
    return numbers->failed ? DENY(DENIED_BUSY, error, OUT_OF_MEMORY) : GRANTED;
}

Denial host_refuse(const Call *call, const Order *order, Error *error) {
    WordSearch *search = order->prepared;
    const Text *words = &search->words;
    for (size_t at = 0; at < words->length; at += strlen(words->data + at) + 1)
        RUN(call->store, "REPLACE INTO refused_words VALUES (?1)", sql_text(words->data + at));
    if (QUERY_INT(call->store, "SELECT count(*) FROM refused_words") > MAX_REFUSED_WORDS)
        return DENY(DENIED_FULL, error, "the list has at most %d words", MAX_REFUSED_WORDS);
    search_names(call->store, search);
    return mark_names(call->store, &search->found, true, error);
}

// Shows again the names that held one of these words, unless they hold another.
static Denial release_names(Store *store, const Text *allowed, Error *error) {
    Text refused = {0};
    Text released = {0};
    refused_words(store, &refused);
    for (SqlRow *row = QUERY(store, "SELECT number, folded FROM names WHERE has_refused_word"); row;
         row = row_next(row)) {
        const char *folded = row_text(row, "folded");
        if (folded_holds_any(folded, allowed) && !folded_holds_any(folded, &refused))
            text_printf(&released, ",%" PRId64, row_int64(row, "number"));
    }
    released.failed |= refused.failed;
    Denial denial = mark_names(store, &released, false, error);
    text_free(&refused);
    text_free(&released);
    return denial;
}

Denial host_allow(const Call *call, const Order *order, Error *error) {
    Text words = {0};
    Denial denial = words_read(order->subject, &words, error);
    for (size_t at = 0; !denial && at < words.length; at += strlen(words.data + at) + 1)
        if (!RUN(call->store, "DELETE FROM refused_words WHERE word = ?1",
                 sql_text(words.data + at)))
            denial = DENY(DENIED_MISSING, error, "there is no refused word %.60s", words.data + at);
    if (!denial)
        denial = release_names(call->store, &words, error);
    text_free(&words);
    return denial;
}
