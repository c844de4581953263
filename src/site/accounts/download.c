#include "accounts/download.h"

#include "players/keys.h"
#include "players/players.h"
#include "store/fields.h"

#include <string.h>

// A page ends with the row that takes it past this.
enum { PAGE_BYTES = 256 << 10 };

#define DATE(ms) "strftime('%Y-%m-%dT%H:%M:%SZ', " ms " / 1000, 'unixepoch')"
#define FLAG(value) "json(iif(" value ", 'true', 'false'))"
#define PUBLIC_ID(of) "(SELECT id FROM accounts AS other WHERE other.player = " of ")"
#define OWN_CLASS "teacher = ?1 OR classes.id = (SELECT class FROM pupils WHERE player = ?1)"

// For a table that holds few rows of one player.
#define FEW(fields, from)                                                                          \
    "SELECT * FROM (SELECT row_number() OVER () AS place, json_object(" fields ") AS item"         \
    " FROM " from ") WHERE place > ?2"

// The numbers of the rows in which the player has either side.
#define EITHER_SIDE(number, table)                                                                 \
    "(SELECT " number " FROM " table " WHERE white = ?1 AND " number " > ?2"                       \
    " UNION ALL SELECT " number " FROM " table " WHERE black = ?1 AND " number " > ?2)"

// Each takes the player and a place, and gives the later rows in order: a `place` and an `item`.
// Hashes of keys and codes are left out, and so is whatever is another person's secret.
// clang-format off
static const struct {
    const char *name;
    const char *rows;
} SECTIONS[] = {
    {"player",
     FEW("'id', accounts.id, 'name', coalesce(pupils.name, spelling), 'shownAs', " PUBLIC_NAME("?1") ","
         "'made', " DATE("made") ", 'bot', " FLAG("bot") ", 'unrated', " FLAG("unrated") ","
         "'renamedByHost', " FLAG("renamed") ", 'hasRecovery', " FLAG("recovery NOT NULL"),
         "accounts LEFT JOIN pupils USING (player) JOIN players ON players.id = player"
         " JOIN names ON number = players.name WHERE player = ?1")},
    {"devices",
     FEW("'id', id, 'label', label, 'joined', " DATE("joined"), "devices WHERE player = ?1")},
    {"ratings",
     FEW("'rules', rules, 'rating', rating, 'deviation', deviation, 'volatility', volatility,"
         "'games', games, 'played', " DATE("played"),
         "ratings WHERE player = ?1")},
    {"blocks", FEW("'player', " PUBLIC_ID("blocked"), "blocks WHERE player = ?1")},
    {"seeks",
     FEW("'id', id, 'rules', rules, 'seconds', seconds, 'increment', increment,"
         "'rated', " FLAG("rated") ", 'bots', " FLAG("takes_bots"),
         "seeks WHERE player = ?1")},
    {"pairing",
     FEW("'lastOpponent', " PUBLIC_ID("last_opponent") ", 'whiteLead', coalesce(white_lead, 0),"
         "'abandoned', (SELECT count(*) FROM desertions WHERE player = ?1)",
         "accounts LEFT JOIN seekers USING (player) WHERE player = ?1")},
    {"clubs",
     FEW("'id', club, 'member', number, 'present', " FLAG("present"),
         "members WHERE player = ?1")},
    {"classes",
     FEW("'id', id, 'name', name, 'made', " DATE("made"), "classes WHERE " OWN_CLASS)},
    {"work",
     FEW("'id', class_work.id, 'class', class, 'set', " DATE("set_at") ", 'task', json(task)",
         "classes JOIN class_work ON class = classes.id WHERE " OWN_CLASS)},
    {"pupils",
     "SELECT player AS place, json_object('id', " PUBLIC_ID("pupils.player") ", 'class', class,"
     "'name', name, 'seen', " DATE("seen") ","
     "'work', (SELECT json_group_object(work, json_object('done', done, 'of', total))"
     " FROM work_done WHERE pupil = player),"
     "'mistakes', (SELECT json_group_object(kind, count) FROM mistakes_made WHERE pupil = player))"
     " AS item FROM pupils WHERE player > ?2 AND player IN (SELECT ?1 UNION ALL"
     " SELECT player FROM classes JOIN pupils ON class = id WHERE teacher = ?1) ORDER BY player"},
    {"challenges",
     FEW("'id', id, 'from', " PUBLIC_NAME("coalesce(white, black)"), "games WHERE invited = ?1")},
    {"games",
     "SELECT number AS place, json_object('id', id, 'side', iif(white IS ?1, 'white', 'black'),"
     "'opponent', " PUBLIC_NAME("iif(white IS ?1, black, white)") ", 'club', club,"
     "'rated', " FLAG("rated") ", 'record', session) AS item"
     " FROM games WHERE number IN " EITHER_SIDE("number", "games") " ORDER BY number"},
    {"results",
     "SELECT id AS place, json_object('game', (SELECT id FROM games WHERE number = game),"
     "'side', iif(white IS ?1, 'white', 'black'),"
     "'opponent', " PUBLIC_NAME("iif(white IS ?1, black, white)") ", 'rules', results.rules,"
     "'result', results.result, 'reason', reason, 'ended', " DATE("ended") ","
     "'rated', " FLAG("rated") ", 'ratingBefore', old, 'ratingAfter', new) AS item"
     " FROM results LEFT JOIN rating_changes INDEXED BY rating_changes_by_result"
     " ON rating_changes.result = id AND player = ?1"
     " WHERE id IN " EITHER_SIDE("id", "results") " ORDER BY id"},
    {"entries",
     "SELECT id AS place, json_object('id', id, 'seed', seed, 'streak', streak,"
     "'date', " DATE("grown") ", 'daily', nullif(daily, 0), 'season', season,"
     "'hidden', " FLAG("hidden") ", 'record', wins) AS item"
     " FROM entries LEFT JOIN records USING (id) WHERE player = ?1 AND id > ?2 ORDER BY id"},
    {"collections",
     "SELECT number AS place, json_object('id', id, 'updated', " DATE("updated") ","
     "'hidden', " FLAG("hidden") ", 'record', record) AS item"
     " FROM collections JOIN collection_records USING (number) WHERE number IN"
     " (SELECT number FROM collections WHERE owner = ?1 AND number > ?2) ORDER BY number"},
    {"documents",
     "SELECT revision AS place, json_object('name', name, 'revision', revision, 'text', text)"
     " AS item FROM documents WHERE player = ?1 AND revision > ?2 ORDER BY revision"},
};
// clang-format on

// The last row that has been given. As text, it is the section's name, a dot and the place.
typedef struct {
    size_t section;
    uint64_t place;
} Bookmark;

static Denial bookmark_read(const char *text, Bookmark *bookmark, Error *error) {
    *bookmark = (Bookmark){0};
    if (!text)
        return GRANTED;
    for (; bookmark->section < COUNT_OF(SECTIONS); bookmark->section++) {
        const char *name = SECTIONS[bookmark->section].name;
        size_t length = strlen(name);
        if (strncmp(text, name, length) == 0 && text[length] == '.' &&
            number_read(text + length + 1, strlen(text + length + 1), INT64_MAX, &bookmark->place))
            return GRANTED;
    }
    return DENY(DENIED_MALFORMED, error, "after must be the \"next\" of an earlier page");
}

// False if the page has filled up first.
static bool append_section(Store *store, int64_t player, Bookmark *bookmark, Text *page) {
    text_printf(page, "\"%s\":[", SECTIONS[bookmark->section].name);
    SqlRow *row = QUERY(store, SECTIONS[bookmark->section].rows, sql_int(player),
                        sql_int((int64_t)bookmark->place));
    for (const char *comma = ""; row && page->length < PAGE_BYTES; row = row_next(row)) {
        text_append(page, comma);
        text_append(page, row_text(row, "item"));
        bookmark->place = (uint64_t)row_int64(row, "place");
        comma = ",";
    }
    text_append(page, "]");
    return !row;
}

Denial accounts_download(const Call *call, Reply *reply, Error *error) {
    Account account;
    Bookmark bookmark;
    TRY(account_as_named(call, &account, error));
    TRY(bookmark_read(query_text(call, "after"), &bookmark, error));
    Text *page = &reply->text;
    text_printf(page, "{\"id\":\"%s\",\"held\":{", account.id.text);
    while (append_section(call->store, account.player, &bookmark, page)) {
        bookmark = (Bookmark){.section = bookmark.section + 1};
        if (bookmark.section == COUNT_OF(SECTIONS)) {
            text_append(page, "},\"next\":null}");
            return GRANTED;
        }
        text_append(page, ",");
    }
    text_printf(page, "},\"next\":\"%s.%llu\"}", SECTIONS[bookmark.section].name,
                (unsigned long long)bookmark.place);
    return GRANTED;
}
