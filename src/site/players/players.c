#include "players/players.h"

#include "players/proved_master.h"
#include "store/fields.h"
#include "store/folding.h"

#include <string.h>

Denial name_field(const json_t *body, Name *name, Error *error) {
    const char *bytes = NULL;
    size_t length = 0;
    TRY(bytes_field(body, "name", &bytes, &length, error));
    return name_read(bytes, length, name, error) ? GRANTED : DENIED_NAME;
}

int64_t player_name_number(Store *store, int64_t player) {
    return QUERY_INT(store, "SELECT name FROM players WHERE id = ?1", sql_int(player));
}

int64_t name_number(Store *store, const char *spelling) {
    int64_t known =
        QUERY_INT(store, "SELECT number FROM names WHERE spelling = ?1", sql_text(spelling));
    return known ? known
                 : QUERY_INT(store,
                             "INSERT INTO names (spelling, folded) VALUES (?1, fold(?1))"
                             " RETURNING number",
                             sql_text(spelling));
}

void refused_words(Store *store, Text *words) {
    for (SqlRow *row = QUERY(store, "SELECT word FROM refused_words"); row; row = row_next(row)) {
        const char *word = row_text(row, "word");
        text_append_bytes(words, word, strlen(word) + 1);
    }
}

static Denial deny_name(Error *error) {
    return DENY(DENIED_NAME, error, "the host does not allow that name");
}

static Denial screen_words(Store *store, const char *folded, Error *error) {
    Text words = {0};
    refused_words(store, &words);
    Denial denial = words.failed                       ? DENY(DENIED_BUSY, error, OUT_OF_MEMORY)
                    : folded_holds_any(folded, &words) ? deny_name(error)
                                                       : GRANTED;
    text_free(&words);
    return denial;
}

bool name_is_on_show(Store *store, int64_t number) {
    return QUERY_INT(store,
                     "SELECT 1 FROM players_in_sight WHERE name = ?1 AND NOT held AND NOT hidden",
                     sql_int(number));
}

static Denial begin_waiting(Store *store, int64_t number, Error *error) {
    if (QUERY_INT(store, "SELECT count(*) FROM names WHERE standing = 'waiting'") >=
        MAX_WAITING_NAMES)
        return DENY(DENIED_BUSY, error, "%d names are waiting for the host already",
                    MAX_WAITING_NAMES);
    RUN(store, "UPDATE names SET standing = 'waiting' WHERE number = ?1", sql_int(number));
    return GRANTED;
}

// Only a spelling itself is ever approved, but what the host declines or takes from a player counts
// against all that read like it.
static Denial screen(Store *store, int64_t number, bool *is_held, Error *error) {
    SqlRow *name = QUERY(store, "SELECT * FROM names WHERE number = ?1", sql_int(number));
    TRY(screen_words(store, row_text(name, "folded"), error));
    const char *spelling = row_text(name, "spelling");
    if (spelling[0] == '#' && spelling[1] && !spelling[1 + strspn(spelling + 1, "0123456789")])
        return DENY(DENIED_NAME, error, "# and a number stands for a name that is withheld");
    if (QUERY_INT(store,
                  "SELECT likeness = ?1 FROM players JOIN names ON number = name"
                  " WHERE id = " PROVED_MASTER_PLAYER,
                  sql_text(row_text(name, "likeness"))))
        return DENY(DENIED_NAME, error, "that is the name of this site's proved master");
    const char *standing = row_text(name, "standing");
    *is_held = strcmp(standing, "waiting") == 0;
    if (strcmp(standing, "approved") == 0)
        return GRANTED;
    SqlRow *alike =
        QUERY(store,
              "SELECT max(standing IS 'declined') AS declined, max(objections) AS objected"
              " FROM names INDEXED BY names_frowned_on"
              " WHERE likeness = ?1 AND (standing = 'declined' OR objections > 0)",
              sql_text(row_text(name, "likeness")));
    if (row_int(alike, "declined"))
        return deny_name(error);
    if (*is_held)
        return GRANTED;
    *is_held = row_int(alike, "objected") || (QUERY_INT(store, "SELECT holds_names FROM hosting") &&
                                              !name_is_on_show(store, number));
    return *is_held ? begin_waiting(store, number, error) : GRANTED;
}

Denial player_add(Store *store, const Name *name, int64_t *player, Error *error) {
    int64_t number = name_number(store, name->text);
    bool is_held = false;
    TRY(screen(store, number, &is_held, error));
    *player = QUERY_INT(store, "INSERT INTO players (name, held) VALUES (?1, ?2) RETURNING id",
                        sql_int(number), sql_int(is_held));
    return GRANTED;
}

Denial player_change_name(Store *store, int64_t player, const Name *name, Error *error) {
    int64_t number = name_number(store, name->text);
    bool is_held = false;
    TRY(screen(store, number, &is_held, error));
    RUN(store, "UPDATE players SET name = ?2, held = ?3 WHERE id = ?1", sql_int(player),
        sql_int(number), sql_int(is_held));
    return GRANTED;
}

void player_forget_if_needless(Store *store, int64_t player) {
    RUN(store, "DELETE FROM players WHERE id IN (SELECT id FROM needless_players WHERE id = ?1)",
        sql_int(player));
}
