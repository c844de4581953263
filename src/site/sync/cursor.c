#include "sync/cursor.h"

#include <string.h>

Cursor cursor_latest(Store *store, int64_t player) {
    SqlRow *row = QUERY(store,
                        "SELECT timeline, last_revision FROM sync_timelines WHERE player = ?1"
                        " ORDER BY last_revision DESC LIMIT 1",
                        sql_int(player));
    int64_t head = row_int64(row, "last_revision");
    return (Cursor){row_int64(row, "timeline"), head, head};
}

// Reads a dot and a number, and moves past them.
static bool read_part(const char **text, int64_t *part) {
    if (**text != '.')
        return false;
    const char *digits = *text + 1;
    size_t length = strcspn(digits, ".");
    uint64_t number = 0;
    bool is_number = number_read(digits, length, INT64_MAX, &number);
    *part = (int64_t)number;
    *text = digits + length;
    return is_number;
}

bool cursor_vouch(Store *store, const Account *account, const char *text, Cursor *cursor) {
    if (strncmp(text, account->id.text, ID_LENGTH) != 0)
        return false;
    text += ID_LENGTH;
    return read_part(&text, &cursor->timeline) && read_part(&text, &cursor->head) &&
           read_part(&text, &cursor->position) && !*text && cursor->position <= cursor->head &&
           cursor->head <= QUERY_INT(store,
                                     "SELECT last_revision FROM sync_timelines"
                                     " WHERE player = ?1 AND timeline = ?2",
                                     sql_int(account->player), sql_int(cursor->timeline));
}

json_t *cursor_json(const Account *account, Cursor cursor) {
    return json_sprintf("%s.%lld.%lld.%lld", account->id.text, (long long)cursor.timeline,
                        (long long)cursor.head, (long long)cursor.position);
}

void timeline_extend(const Call *call, int64_t player, int64_t head) {
    RUN(call->store, "REPLACE INTO sync_timelines VALUES (?1, ?2, ?3)", sql_int(player),
        sql_int(call->site->timeline), sql_int(head));
    RUN(call->store,
        "DELETE FROM sync_timelines WHERE player = ?1 AND last_revision <= (SELECT last_revision"
        " FROM sync_timelines WHERE player = ?1 ORDER BY last_revision DESC LIMIT 1 OFFSET ?2)",
        sql_int(player), sql_int(KEPT_TIMELINES));
}
