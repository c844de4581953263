#include "moderation/overview.h"

#include "players/players.h"
#include "store/fields.h"
#include "store/folding.h"

enum { LATEST_OF_EACH_KIND = 200 };

static json_t *words_json(Store *store) {
    json_t *words = json_array();
    for (SqlRow *row = QUERY(store, "SELECT word FROM refused_words ORDER BY word"); row;
         row = row_next(row))
        json_array_append_new(words, json_string(row_text(row, "word")));
    return words;
}

#define NAMES_WHERE(test) "SELECT * FROM names WHERE " test " ORDER BY number DESC LIMIT ?1"

static json_t *withheld_json(Store *store, const char *sql) {
    json_t *names = json_array();
    for (SqlRow *row = QUERY(store, sql, sql_int(MAX_WAITING_NAMES)); row; row = row_next(row))
        json_array_append_new(names,
                              json_pack("{sIss}", "number", (json_int_t)row_int64(row, "number"),
                                        "name", row_text(row, "spelling")));
    return names;
}

// Each gives the uses of names, latest first: the `subject`, its `player`, whether it is hidden as
// a `whole`, and the subject of any hidden game or club that it is `inside`. ?1 is the folded text
// to find. The names that hold it are gathered once, and only if there is one.
#define IS_FOUND(player)                                                                           \
    "(?1 = '' OR +" player " IN (SELECT players.id FROM names"                                     \
    " CROSS JOIN players ON name = names.number WHERE instr(folded, ?1)))"

// clang-format off
// Pupils' aliases would crowd out the names that people chose, and a class's clubs are not public.
static const char PLAYERS[] =
    "SELECT 'player/' || id AS subject, player, 0 AS whole, NULL AS inside FROM accounts"
    " WHERE NOT leaving AND " IS_FOUND("player")
    " AND (?1 <> '' OR player NOT IN (SELECT player FROM pupils)) ORDER BY player DESC LIMIT ?2";

static const char ENTRIES[] =
    "SELECT 'entry/' || id AS subject, player, hidden AS whole, NULL AS inside FROM entries"
    " WHERE " IS_FOUND("player") " ORDER BY id DESC LIMIT ?2";

static const char GAMES[] =
    "SELECT 'game/' || id || '/' || side AS subject, iif(side = 'white', white, black) AS player,"
    " 0 AS whole, coalesce((SELECT 'club/' || clubs.id FROM clubs WHERE clubs.id = club AND"
    " clubs.hidden), iif(hidden, 'game/' || id, NULL)) AS inside"
    " FROM games CROSS JOIN (SELECT 'white' AS side UNION ALL SELECT 'black')"
    " WHERE NOT EXISTS (SELECT 1 FROM clubs WHERE clubs.id = club AND class NOT NULL)"
    " AND player IS NOT NULL AND " IS_FOUND("player") " ORDER BY number DESC LIMIT ?2";

static const char CLUBS[] =
    "SELECT * FROM (SELECT 'club/' || id AS subject, organiser AS player, hidden AS whole,"
    " NULL AS inside, due, id, -1 AS place FROM clubs WHERE class IS NULL"
    " UNION ALL SELECT 'club/' || id || '/' || number, player, 0,"
    " iif(hidden, 'club/' || id, NULL), due, id, number FROM clubs JOIN members ON club = id"
    " WHERE class IS NULL)"
    " WHERE " IS_FOUND("player") " ORDER BY due DESC, id, place LIMIT ?2";

// ?3 is the text as it was typed, which may be a link that someone has sent to the host.
static const char COLLECTIONS[] =
    "SELECT 'collection/' || collections.id AS subject, title, collections.hidden, spelling"
    " FROM collections JOIN players ON players.id = owner JOIN names ON names.number = name"
    " WHERE instr(collections.folded, ?1) OR instr(names.folded, ?1) OR instr(?3, collections.id)"
    " ORDER BY updated DESC, collections.number DESC LIMIT ?2";

// A pupil's own name is neither searched nor shown.
static const char CLASSES[] =
    "SELECT 'class/' || classes.id AS subject, classes.name, spelling,"
    " (SELECT count(*) FROM pupils WHERE class = classes.id) AS pupils"
    " FROM classes JOIN players ON players.id = teacher JOIN names ON number = players.name"
    " WHERE instr(fold(classes.name), ?1) OR instr(folded, ?1) ORDER BY classes.rowid DESC LIMIT ?2";
// clang-format on

static json_t *uses_json(Store *store, const char *sql, const Text *find) {
    json_t *uses = json_array();
    for (SqlRow *use = QUERY(store, sql, sql_text(text_string(find)), sql_int(LATEST_OF_EACH_KIND));
         use; use = row_next(use)) {
        SqlRow *player = QUERY(store,
                               "SELECT spelling, hidden, player, unrated FROM players"
                               " JOIN names ON number = name LEFT JOIN accounts ON player = ?1"
                               " WHERE players.id = ?1",
                               sql_int(row_int64(use, "player")));
        const char *inside = row_text(use, "inside");
        json_array_append_new(
            uses, json_pack("{ss ss sb ss* so*}", "subject", row_text(use, "subject"), "name",
                            row_text(player, "spelling"), "hidden",
                            *inside || row_int(use, "whole") || row_int(player, "hidden"),
                            "hiddenWith", *inside ? inside : NULL, "unrated",
                            row_int64(player, "player") ? json_boolean(row_int(player, "unrated"))
                                                        : NULL));
    }
    return uses;
}

static json_t *collections_json(Store *store, const Text *find, const char *typed) {
    json_t *collections = json_array();
    for (SqlRow *row = QUERY(store, COLLECTIONS, sql_text(text_string(find)),
                             sql_int(LATEST_OF_EACH_KIND), sql_text(typed));
         row; row = row_next(row))
        json_array_append_new(
            collections, json_pack("{ss ss sb ss}", "subject", row_text(row, "subject"), "name",
                                   row_text(row, "title"), "hidden", row_int(row, "hidden"),
                                   "author", row_text(row, "spelling")));
    return collections;
}

static json_t *found_classes_json(Store *store, const Text *find) {
    json_t *classes = json_array();
    for (SqlRow *row =
             QUERY(store, CLASSES, sql_text(text_string(find)), sql_int(LATEST_OF_EACH_KIND));
         row; row = row_next(row))
        json_array_append_new(
            classes, json_pack("{ss ss ss si}", "subject", row_text(row, "subject"), "name",
                               row_text(row, "name"), "teacher", row_text(row, "spelling"),
                               "pupils", row_int(row, "pupils")));
    return classes;
}

Denial host_overview(const Call *call, Reply *reply, Error *error) {
    Store *store = call->store;
    const char *typed = query_text(call, "find");
    Text find = {0};
    bool is_readable = text_fold(typed ? typed : "", &find, error);
    if (is_readable) {
        SqlRow *hosting = QUERY(store, "SELECT season, holds_names FROM hosting");
        reply->json = json_pack(
            "{si sb so so so so so so so so so so so}", "season", row_int(hosting, "season"),
            "holds", row_int(hosting, "holds_names"), "words", words_json(store), "waiting",
            withheld_json(store, NAMES_WHERE("standing = 'waiting'")), "declined",
            withheld_json(store, NAMES_WHERE("standing = 'declined'")), "refused",
            withheld_json(store, NAMES_WHERE("has_refused_word")), "takenAway",
            withheld_json(store, NAMES_WHERE("objections > 0")), "players",
            uses_json(store, PLAYERS, &find), "entries", uses_json(store, ENTRIES, &find), "games",
            uses_json(store, GAMES, &find), "clubs", uses_json(store, CLUBS, &find), "collections",
            collections_json(store, &find, typed), "classes", found_classes_json(store, &find));
    }
    text_free(&find);
    return is_readable ? GRANTED : DENIED_MALFORMED;
}
