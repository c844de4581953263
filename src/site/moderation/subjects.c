#include "moderation/subjects.h"

#include "moderation/change.h"
#include "players/name.h"

#include <stdio.h>
#include <string.h>

typedef enum { ENTRY, GAME, CLUB, KINDS } Kind;

typedef struct {
    Kind kind;
    char id[24];
    char part[8];
} Subject;

static Denial subject_read(const char *text, Subject *subject, Error *error) {
    static const char *const NAMES[KINDS] = {"entry", "game", "club"};
    char kind[8] = "";
    int length = 0;
    *subject = (Subject){0};
    sscanf(text, "%7[a-z]/%23[^/]%n/%7[a-z0-9]%n", kind, subject->id, &length, subject->part,
           &length);
    while (subject->kind < KINDS && strcmp(kind, NAMES[subject->kind]) != 0)
        subject->kind++;
    if (subject->kind == KINDS || text[length] || (subject->kind == ENTRY && *subject->part))
        return DENY(DENIED_MALFORMED, error,
                    "a subject is entry/42, game/ID/white, club/ID or club/ID/3, not '%.40s'",
                    text);
    return GRANTED;
}

Denial subject_hide(sqlite3 *database, const char *text, bool hidden, Error *error) {
    static const char *const SQL[KINDS] = {
        "UPDATE entries SET hidden = ?2 WHERE id = ?1 RETURNING 1",
        "UPDATE games SET hidden = ?2 WHERE id = ?1 RETURNING 1",
        "UPDATE clubs SET hidden = ?2 WHERE id = ?1 RETURNING 1"};
    Subject subject;
    TRY(subject_read(text, &subject, error));
    return CHANGE(database, text, error, SQL[subject.kind], subject.id, hidden ? "1" : "0");
}

// Those who are following a game or a club take in a state only if its revision has risen.
#define REVISED(document, path)                                                                    \
    document " = json_set(" document ", " path ", ?2, '$.revision',"                               \
             " json_extract(" document ", '$.revision') + 1)"

// ?3 is the side.
#define RENAME_SEAT                                                                                \
    "UPDATE games SET " REVISED("summary", "'$.' || ?3") ", " REVISED(                             \
        "state", "'$.seats[' || (?3 = 'black') || '].name'")

static Denial rename_seat(sqlite3 *database, const Subject *seat, const HostOrder *order,
                          const Name *name, Error *error) {
    if (strcmp(seat->part, "white") != 0 && strcmp(seat->part, "black") != 0)
        return DENY(DENIED_MALFORMED, error, "say whose name it is: game/%s/white or game/%s/black",
                    seat->id, seat->id);
    return CHANGE(database, order->subject, error,
                  RENAME_SEAT " WHERE id = ?1 AND json_extract(summary, '$.' || ?3) IS NOT NULL"
                              " RETURNING 1",
                  seat->id, name->text, seat->part);
}

// A member's games have their own copies of the name.
static Denial rename_in_club(sqlite3 *database, const Subject *club, const HostOrder *order,
                             const Name *name, Error *error) {
    if (club->part[strspn(club->part, "0123456789")])
        return DENY(DENIED_MALFORMED, error, "a member is a number, not '%s'", club->part);
    char path[40] = "$.organiser.name";
    if (*club->part)
        snprintf(path, sizeof path, "$.members[%s].name", club->part);
    for (int side = 0; *club->part && side < 2; side++)
        TRY(RUN(database, error,
                RENAME_SEAT " WHERE club = ?1 AND json_extract(summary, '$.' || ?3) ="
                            " (SELECT json_extract(state, ?4) FROM clubs WHERE id = ?1)",
                club->id, name->text, side ? "black" : "white", path));
    return CHANGE(
        database, order->subject, error,
        "UPDATE clubs SET " REVISED(
            "state", "?3") " WHERE id = ?1 AND json_extract(state, ?3) IS NOT NULL RETURNING 1",
        club->id, name->text, path);
}

Denial subject_rename(sqlite3 *database, const HostOrder *order, Error *error) {
    Subject subject;
    Name name;
    TRY(subject_read(order->subject, &subject, error));
    if (!name_read(order->name, strlen(order->name), &name, error))
        return DENIED_NAME;
    TRY(RUN(database, error,
            "REPLACE INTO names (name, standing) SELECT ?1, 'approved' FROM hosting"
            " WHERE holds_names OR ?1 IN (SELECT name FROM names)",
            name.text));
    if (subject.kind != ENTRY)
        return (subject.kind == GAME ? rename_seat : rename_in_club)(database, &subject, order,
                                                                     &name, error);
    return CHANGE(database, order->subject, error,
                  "UPDATE entries SET name = ?2, renamed = 1 WHERE id = ?1 RETURNING 1", subject.id,
                  name.text);
}
