#include "moderation/actions.h"

#include "moderation/change.h"
#include "moderation/overview.h"
#include "moderation/subjects.h"
#include "store/folding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORD_BYTES = 100, MAX_REFUSED_WORDS = 5000 };

static Denial hide(sqlite3 *database, const HostOrder *order, Error *error) {
    return subject_hide(database, order->subject, true, error);
}

static Denial show(sqlite3 *database, const HostOrder *order, Error *error) {
    return subject_hide(database, order->subject, false, error);
}

// As it is stored: folded, with no spaces, and with any star before or after it.
static Denial word_read(const char *typed, size_t length, Text *word, Error *error) {
    if (length > MAX_WORD_BYTES)
        return DENY(DENIED_MALFORMED, error, "a word is at most %d bytes: '%.40s'", MAX_WORD_BYTES,
                    typed);
    char text[MAX_WORD_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", (int)length, typed);
    char *rest = NULL;
    const char *trimmed = text + strspn(text, " \t");
    size_t end = strlen(text);
    while (end > 0 && strchr(" \t", text[end - 1]))
        text[--end] = '\0';
    Text folded = {0};
    bool read = text_fold(trimmed, &folded, error);
    text_clear(word);
    if (read && folded.length > 0) {
        text_append(word, *trimmed == '*' ? "*" : "");
        for (char *part = strtok_r(folded.data, " ", &rest); part;
             part = strtok_r(NULL, " ", &rest))
            text_append(word, part);
        text_append(word, text[end - 1] == '*' ? "*" : "");
    }
    text_free(&folded);
    return read ? GRANTED : DENIED_MALFORMED;
}

// The words have commas, semicolons or line ends between them.
static Denial for_each_word(sqlite3 *database, const char *words, const char *sql, Error *error) {
    Text word = {0};
    Denial denial = GRANTED;
    int count = 0;
    for (size_t length = 0; !denial && *words; words += length + (words[length] != '\0')) {
        length = strcspn(words, ",;\r\n");
        denial = word_read(words, length, &word, error);
        count += word.length > 0;
        char what[60];
        snprintf(what, sizeof what, "refused word %s", text_string(&word));
        if (!denial && word.length > 0)
            denial = CHANGE(database, what, error, sql, text_string(&word));
    }
    text_free(&word);
    return denial || count ? denial
                           : DENY(DENIED_MALFORMED, error, "a word needs a letter or a digit");
}

static Denial refuse(sqlite3 *database, const HostOrder *order, Error *error) {
    TRY(for_each_word(database, order->subject,
                      "REPLACE INTO refused_words VALUES (?1) RETURNING 1", error));
    Text count = {0};
    bool counted = QUERY(database, &count, error, "SELECT count(*) FROM refused_words");
    bool fits = strtol(text_string(&count), NULL, 10) <= MAX_REFUSED_WORDS;
    text_free(&count);
    return !counted ? DENIED_STORE
           : fits   ? GRANTED
                    : DENY(DENIED_FULL, error, "the list has at most %d words", MAX_REFUSED_WORDS);
}

static Denial allow(sqlite3 *database, const HostOrder *order, Error *error) {
    return for_each_word(database, order->subject,
                         "DELETE FROM refused_words WHERE word = ?1 RETURNING 1", error);
}

// The names that are public already count as approved. With no holding, approvals need not be kept.
static Denial hold(sqlite3 *database, const HostOrder *order, Error *error) {
    bool holds = strcmp(order->subject, "on") == 0;
    if (!holds && strcmp(order->subject, "off") != 0)
        return DENY(DENIED_MALFORMED, error, "hold is on or off, not '%.40s'", order->subject);
    TRY(RUN(database, error, "UPDATE hosting SET holds_names = ?1", holds ? "1" : "0"));
    if (!holds)
        return RUN(database, error, "DELETE FROM names WHERE standing = 'approved'");
    return RUN(database, error,
               "INSERT INTO names (name, standing) SELECT DISTINCT name, 'approved' FROM "
               "(" NAMES_OF_ENTRIES " UNION ALL " NAMES_OF_GAMES " UNION ALL " NAMES_OF_CLUBS
               ") WHERE NOT hidden AND name NOT IN (SELECT name FROM names)");
}

static Denial judge_names(sqlite3 *database, const char *which, const char *standing,
                          Error *error) {
    bool is_all = strcmp(which, "all") == 0;
    char what[60];
    snprintf(what, sizeof what, is_all ? "name waiting" : "name with the number %.20s", which);
    return CHANGE(
        database, what, error,
        "UPDATE names SET standing = ?2"
        " WHERE iif(?1 = 'all', standing = 'waiting', number = ltrim(?1, '#')) RETURNING 1",
        which, standing);
}

static Denial approve(sqlite3 *database, const HostOrder *order, Error *error) {
    return judge_names(database, order->subject, "approved", error);
}

static Denial decline(sqlite3 *database, const HostOrder *order, Error *error) {
    return judge_names(database, order->subject, "declined", error);
}

static Denial begin_season(sqlite3 *database, const HostOrder *order, Error *error) {
    (void)order;
    Denial denial =
        CHANGE(database, "", error,
               "UPDATE hosting SET season = season + 1 WHERE EXISTS (SELECT 1 FROM entries"
               " WHERE daily = 0 AND entries.season = hosting.season) RETURNING 1");
    // That also keeps a second press of the button from leaving an empty season behind.
    return denial == DENIED_MISSING ? DENY(DENIED_NOT_NOW, error, "this season has no entry yet")
                                    : denial;
}

Denial host_act(sqlite3 *database, const HostOrder *order, Error *error) {
    static const struct {
        const char *name;
        Denial (*act)(sqlite3 *database, const HostOrder *order, Error *error);
    } ACTIONS[] = {{"rename", subject_rename}, {"hide", hide},       {"show", show},
                   {"refuse", refuse},         {"allow", allow},     {"hold", hold},
                   {"approve", approve},       {"decline", decline}, {"new-season", begin_season}};
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (strcmp(order->action, ACTIONS[i].name) == 0) {
            TRY(ACTIONS[i].act(database, order, error));
            return RUN(database, error, "UPDATE hosting SET revision = revision + 1");
        }
    }
    return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", order->action);
}
