#include "moderation/overview.h"

#include "hall/query.h"
#include "store/folding.h"

static void fold_in_sql(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const unsigned char *text = sqlite3_value_text(values[0]);
    Text folded = {0};
    text_fold(text ? (const char *)text : "", &folded, &(Error){0});
    sqlite3_result_text(context, text_string(&folded), -1, SQLITE_TRANSIENT);
    text_free(&folded);
}

#define AS_FLAG(column) "json(iif(" column ", 'true', 'false'))"

#define LATEST(names)                                                                              \
    "(SELECT json_group_array(json_object('subject', subject, 'name', name, 'hidden', " AS_FLAG(   \
        "hidden") ")) FROM (SELECT * FROM (" names ") WHERE ?1 = '' OR"                            \
                  " instr(folded(name), ?1) ORDER BY recency DESC LIMIT 200))"

#define NAMES_THAT_ARE(standing)                                                                   \
    "(SELECT json_group_array(json_object('number', number, 'name', name))"                        \
    " FROM (SELECT * FROM names WHERE standing = '" standing "' ORDER BY number DESC LIMIT 1000))"

// clang-format off
static const char OVERVIEW[] =
    "SELECT json_object("
    " 'season', season,"
    " 'holds', " AS_FLAG("holds_names") ","
    " 'words', json((SELECT json_group_array(word) FROM (SELECT word FROM refused_words ORDER BY 1))),"
    " 'waiting', json(" NAMES_THAT_ARE("waiting") "),"
    " 'declined', json(" NAMES_THAT_ARE("declined") "),"
    " 'entries', json(" LATEST(NAMES_OF_ENTRIES) "),"
    " 'games', json(" LATEST(NAMES_OF_GAMES) "),"
    " 'clubs', json(" LATEST(NAMES_OF_CLUBS) ")"
    ") FROM hosting";
// clang-format on

Denial host_overview(sqlite3 *database, const char *find, json_t **overview, Error *error) {
    Text folded = {0};
    Text answer = {0};
    sqlite3_create_function(database, "folded", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                            fold_in_sql, NULL, NULL);
    Denial denial = !text_fold(find, &folded, error) ? DENIED_MALFORMED
                    : QUERY(database, &answer, error, OVERVIEW, text_string(&folded))
                        ? GRANTED
                        : DENIED_STORE;
    *overview = denial ? NULL : json_loads(text_string(&answer), 0, NULL);
    text_free(&folded);
    text_free(&answer);
    return denial || *overview ? denial : DENY(DENIED_STORE, error, "a stored name is damaged");
}
