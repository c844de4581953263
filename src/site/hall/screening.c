#include "hall/screening.h"

#include "hall/query.h"
#include "store/folding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Screening screen_words(sqlite3 *database, const Name *name, Error *error) {
    Text words = {0};
    Text folded = {0};
    bool ready =
        QUERY(database, &words, error, "SELECT group_concat(word, ' ') FROM refused_words") &&
        text_fold(name->text, &folded, error);
    char *rest = NULL;
    const char *word = ready && words.data ? strtok_r(words.data, " ", &rest) : NULL;
    while (word && !folded_holds(text_string(&folded), word))
        word = strtok_r(NULL, " ", &rest);
    Screening screening = !ready ? NAME_NOT_STORED : word ? NAME_REFUSED : NAME_TAKEN_IN;
    text_free(&words);
    text_free(&folded);
    return screening;
}

static Screening hold(sqlite3 *database, const Name *name, Error *error) {
    Text waiting = {0};
    bool held =
        QUERY(database, &waiting, error,
              "INSERT INTO names (name, standing)"
              " SELECT ?1, 'waiting' FROM hosting WHERE holds_names"
              " RETURNING (SELECT count(*) FROM names WHERE standing = 'waiting' AND name <> ?1)",
              name->text);
    bool is_full = strtol(text_string(&waiting), NULL, 10) >= MAX_WAITING_NAMES;
    text_free(&waiting);
    if (is_full)
        error_set(error, "%d names are waiting for the host already", MAX_WAITING_NAMES);
    return !held ? NAME_NOT_STORED : is_full ? NAME_MUST_WAIT : NAME_TAKEN_IN;
}

Screening name_screen(sqlite3 *database, const Name *name, Error *error) {
    Text standing = {0};
    bool read =
        QUERY(database, &standing, error, "SELECT standing FROM names WHERE name = ?1", name->text);
    bool is_new = standing.length == 0;
    bool is_declined = strcmp(text_string(&standing), "declined") == 0;
    text_free(&standing);
    Screening screening = !read         ? NAME_NOT_STORED
                          : is_declined ? NAME_REFUSED
                                        : screen_words(database, name, error);
    if (screening == NAME_REFUSED)
        error_set(error, "the host does not allow that name");
    return screening == NAME_TAKEN_IN && is_new ? hold(database, name, error) : screening;
}

bool name_as_shown(sqlite3 *database, const char *name, Name *shown, Error *error) {
    Text text = {0};
    bool read = QUERY(database, &text, error, "SELECT coalesce(" STAND_IN_FOR("?1") ", ?1)", name);
    snprintf(shown->text, sizeof shown->text, "%s", text_string(&text));
    text_free(&text);
    return read;
}
