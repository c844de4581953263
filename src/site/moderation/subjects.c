// Renaming, hiding and unrating.
#include "moderation/actions.h"
#include "online/club.h"
#include "online/game_rows.h"

#include <stdio.h>
#include <string.h>

typedef enum { ENTRY, GAME, CLUB, COLLECTION, PLAYER, KINDS } Kind;

typedef struct {
    Kind kind;
    char id[24];
    const char *part; // NULL for the whole
    int64_t player;   // whose name it is; 0 for a whole game or a collection
} Subject;

// Each takes the id and the part. It gives a row if there is such a subject, with its `player`.
static const char *const FIND_SUBJECT[KINDS] = {
    [ENTRY] = "SELECT player FROM entries WHERE id = ?1 AND id || '' = ?1 AND ?2 IS NULL",
    [GAME] = "SELECT CASE ?2 WHEN 'white' THEN white WHEN 'black' THEN black END AS player"
             " FROM games WHERE id = ?1 AND (?2 IS NULL OR player IS NOT NULL)",
    [CLUB] = "SELECT organiser AS player FROM clubs WHERE id = ?1 AND ?2 IS NULL"
             " UNION ALL SELECT player FROM members WHERE club = ?1 AND number || '' = ?2",
    [COLLECTION] = "SELECT 0 AS player FROM collections WHERE id = ?1 AND ?2 IS NULL",
    [PLAYER] = "SELECT player FROM accounts WHERE id = ?1 AND ?2 IS NULL",
};

static Denial subject_find(Store *store, const char *text, Subject *subject, Error *error) {
    static const char *const NAMES[KINDS] = {"entry", "game", "club", "collection", "player"};
    char kind[12] = "";
    int length = 0;
    *subject = (Subject){0};
    sscanf(text, "%11[a-z]/%23[^/]%n", kind, subject->id, &length);
    while (subject->kind < KINDS && strcmp(kind, NAMES[subject->kind]) != 0)
        subject->kind++;
    if (subject->kind == KINDS || length == 0)
        return DENY(DENIED_MALFORMED, error,
                    "a subject is entry/42, game/ID, game/ID/white, club/ID, club/ID/3, "
                    "collection/ID or player/ID, not '%.40s'",
                    text);
    subject->part = text[length] ? text + length + 1 : NULL;
    SqlRow *row =
        QUERY(store, FIND_SUBJECT[subject->kind], sql_text(subject->id), sql_text(subject->part));
    subject->player = row_int64(row, "player");
    if (QUERY_INT(store, "SELECT 1 FROM deleted_players WHERE id = ?1", sql_int(subject->player)))
        return DENY(DENIED_MISSING, error, "the player of %.60s has been deleted", text);
    return row ? GRANTED : DENY(DENIED_MISSING, error, "there is no %.60s", text);
}

static bool is_one_name(const Subject *subject) {
    return subject->part || subject->kind == PLAYER;
}

// A name that the host takes from a player waits for approval whenever someone brings it again.
static void object_to(Store *store, int64_t name) {
    RUN(store, "UPDATE names SET objections = objections + 1 WHERE number = ?1", sql_int(name));
    RUN(store,
        "UPDATE names SET standing = NULL WHERE standing = 'approved'"
        " AND likeness = (SELECT likeness FROM names WHERE number = ?1)",
        sql_int(name));
}

static void withdraw_objection(Store *store, int64_t name) {
    RUN(store, "UPDATE names SET objections = max(0, objections - 1) WHERE number = ?1",
        sql_int(name));
    if (name_is_on_show(store, name) && RUN(store,
                                            "UPDATE names SET standing = NULL WHERE number = ?1 "
                                            "AND standing = 'waiting' AND objections = 0",
                                            sql_int(name)))
        RUN(store, "UPDATE players SET held = 0 WHERE name = ?1 AND held", sql_int(name));
}

// A client takes in an answer only if its revision has risen.
static void revise_places_of(Store *store, int64_t player) {
    RUN(store, "UPDATE games SET revision = revision + 1 WHERE white = ?1 OR black = ?1",
        sql_int(player));
    RUN(store,
        "UPDATE clubs SET revision = revision + 1"
        " WHERE organiser = ?1 OR id IN (SELECT club FROM members WHERE player = ?1)",
        sql_int(player));
}

// The name that the host gives is approved, and is shown even if the old one was hidden.
Denial host_rename(const Call *call, const Order *order, Error *error) {
    Store *store = call->store;
    Subject subject;
    Name name;
    TRY(subject_find(store, order->subject, &subject, error));
    if (subject.kind == COLLECTION)
        return DENY(DENIED_MALFORMED, error, "a collection can be hidden, but not renamed");
    if (!subject.player)
        return DENY(DENIED_MALFORMED, error, "say whose name it is: game/%s/white or game/%s/black",
                    subject.id, subject.id);
    if (!name_read(order->name, strlen(order->name), &name, error))
        return DENIED_NAME;
    SqlValue player = sql_int(subject.player);
    for (SqlRow *row = QUERY(store, "SELECT club FROM members WHERE player = ?1", player); row;
         row = row_next(row))
        TRY(club_require_free_name(store, row_text(row, "club"), &name, subject.player, error));
    object_to(store, player_name_number(store, subject.player));
    // The old name waits no longer, unless someone else has brought it too.
    RUN(store,
        "UPDATE names SET standing = NULL WHERE standing = 'waiting'"
        " AND number = (SELECT name FROM players WHERE id = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM players WHERE name = number AND held AND id <> ?1)",
        player);
    SqlValue number = sql_int(name_number(store, name.text));
    // A lasting player who is given back a name that was taken away may rename themselves again.
    RUN(store,
        "UPDATE players SET name = ?2, held = 0, hidden = 0, renamed = NOT EXISTS"
        " (SELECT 1 FROM accounts, names WHERE player = ?1 AND number = ?2"
        " AND number <> players.name AND objections > 0) WHERE id = ?1",
        player, number);
    RUN(store, "UPDATE players SET held = 0 WHERE name = ?1 AND held", number);
    RUN(store,
        "UPDATE names SET standing = 'approved', objections = 0, has_refused_word = 0"
        " WHERE number = ?1",
        number);
    revise_places_of(store, subject.player);
    return GRANTED;
}

static void set_name_hidden(Store *store, int64_t player, bool is_hidden) {
    if (!RUN(store, "UPDATE players SET hidden = ?2 WHERE id = ?1 AND hidden <> ?2",
             sql_int(player), sql_int(is_hidden)))
        return;
    (is_hidden ? object_to : withdraw_objection)(store, player_name_number(store, player));
    revise_places_of(store, player);
}

#define FORGET_APPROVALS(players)                                                                  \
    "UPDATE names SET standing = NULL WHERE +standing = 'approved'"                                \
    " AND number IN (SELECT name FROM players WHERE id IN (" players "))"

// Its names stop counting as approved, unless they are on show somewhere else.
static void set_whole_hidden(const Call *call, const Subject *subject, bool is_hidden) {
    static const struct {
        const char *set_hidden;
        const char *forget_approvals;
    } SQL[KINDS] = {
        [ENTRY] = {"UPDATE entries SET hidden = ?2 WHERE id = ?1",
                   FORGET_APPROVALS("SELECT player FROM entries WHERE id = ?1")},
        [GAME] = {"UPDATE games SET hidden = ?2 WHERE id = ?1",
                  FORGET_APPROVALS("SELECT white FROM games WHERE id = ?1"
                                   " UNION SELECT black FROM games WHERE id = ?1")},
        [CLUB] = {"UPDATE clubs SET hidden = ?2 WHERE id = ?1",
                  FORGET_APPROVALS("SELECT organiser FROM clubs WHERE id = ?1"
                                   " UNION SELECT player FROM members WHERE club = ?1")},
        [COLLECTION] = {"UPDATE collections SET hidden = ?2 WHERE id = ?1", NULL},
    };
    RUN(call->store, SQL[subject->kind].set_hidden, sql_text(subject->id), sql_int(is_hidden));
    if (is_hidden && SQL[subject->kind].forget_approvals)
        RUN(call->store, SQL[subject->kind].forget_approvals, sql_text(subject->id));
    if (subject->kind == ENTRY || subject->kind == COLLECTION)
        return;
    Id id = id_of(subject->id);
    online_note_hidden(call, &id, is_hidden);
    RUN(call->store,
        "UPDATE clubs SET revision = revision + 1 WHERE id = (SELECT club FROM games WHERE id = "
        "?1)",
        sql_text(id.text));
}

Denial host_hide(const Call *call, const Order *order, Error *error) {
    Subject subject;
    TRY(subject_find(call->store, order->subject, &subject, error));
    if (is_one_name(&subject))
        set_name_hidden(call->store, subject.player, true);
    else
        set_whole_hidden(call, &subject, true);
    return GRANTED;
}

// Showing something inside a hidden game or club would report success, and change nothing.
static Denial require_surroundings_shown(Store *store, const Subject *subject, Error *error) {
    SqlRow *hidden =
        QUERY(store,
              "SELECT 'club/' || id AS subject FROM clubs WHERE hidden"
              " AND (id = ?1 AND ?2 OR id = (SELECT club FROM games WHERE id = ?1))"
              " UNION ALL SELECT 'game/' || id FROM games WHERE hidden AND id = ?1 AND ?2",
              sql_text(subject->id), sql_int(subject->part != NULL));
    return hidden ? DENY(DENIED_CONFLICT, error, "all of %s is hidden: show that first",
                         row_text(hidden, "subject"))
                  : GRANTED;
}

Denial host_show(const Call *call, const Order *order, Error *error) {
    Subject subject;
    TRY(subject_find(call->store, order->subject, &subject, error));
    TRY(require_surroundings_shown(call->store, &subject, error));
    if (is_one_name(&subject))
        set_name_hidden(call->store, subject.player, false);
    else
        set_whole_hidden(call, &subject, false);
    // Of one that was withdrawn while hidden, only the ban was left.
    if (subject.kind == COLLECTION)
        RUN(call->store, "DELETE FROM collections WHERE id = ?1 AND bytes = 0",
            sql_text(subject.id));
    return GRANTED;
}

// The games that have been rated stay so, and the rating is kept for when this is undone.
static Denial set_unrated(Store *store, const Order *order, bool is_unrated, Error *error) {
    Subject subject;
    TRY(subject_find(store, order->subject, &subject, error));
    if (!RUN(store, "UPDATE accounts SET unrated = ?2 WHERE player = ?1", sql_int(subject.player),
             sql_int(is_unrated)))
        return DENY(DENIED_MISSING, error, "%.60s is not a lasting player, and so has no rating",
                    order->subject);
    revise_places_of(store, subject.player);
    return GRANTED;
}

Denial host_unrate(const Call *call, const Order *order, Error *error) {
    return set_unrated(call->store, order, true, error);
}

Denial host_rate(const Call *call, const Order *order, Error *error) {
    return set_unrated(call->store, order, false, error);
}
