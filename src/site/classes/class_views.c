#include "classes/class_views.h"

#include "classes/reports.h"
#include "classes/work.h"
#include "online/attendance.h"
#include "store/fields.h"

static const char *role_of(const Account *account) {
    return account->is_pupil ? "pupil" : "teacher";
}

json_t *classes_json(Store *store, const Account *account) {
    json_t *classes = json_array();
    for (SqlRow *row =
             QUERY(store,
                   "SELECT id, name FROM classes WHERE teacher = ?1 OR teacher NOT NULL"
                   " AND id = (SELECT class FROM pupils WHERE player = ?1) ORDER BY rowid",
                   sql_int(account->player));
         row; row = row_next(row))
        json_array_append_new(classes, json_pack("{ssssss}", "id", row_text(row, "id"), "name",
                                                 row_text(row, "name"), "role", role_of(account)));
    return classes;
}

#define PUPILS                                                                                     \
    "SELECT id, player, name, namesake, issued, seen FROM pupils JOIN accounts USING (player)"

static json_t *pupil_json(const Call *call, SqlRow *row) {
    Id id = id_of(row_text(row, "id"));
    int64_t seen_ms = row_int64(row, "seen");
    return json_pack("{ss ss si sI sb so so}", "id", id.text, "name", row_text(row, "name"),
                     "namesake", row_int(row, "namesake"), "card",
                     (json_int_t)row_int64(row, "issued"), "present",
                     pupil_is_present(call->site->attendance, &id, call->time.now_ms), "seen",
                     seen_ms ? json_integer(seen_ms) : json_null(), "report",
                     report_json(call->store, row_int64(row, "player")));
}

static json_t *pupils_json(const Call *call, const Class *class) {
    json_t *pupils = json_array();
    for (SqlRow *row = QUERY(call->store, PUPILS " WHERE class = ?1 ORDER BY player",
                             sql_text(class->id.text));
         row; row = row_next(row))
        json_array_append_new(pupils, pupil_json(call, row));
    return pupils;
}

json_t *class_json(const Call *call, const Class *class) {
    const Account *caller = &class->caller;
    json_t *people = caller->is_pupil
                         ? pupil_json(call, QUERY(call->store, PUPILS " WHERE player = ?1",
                                                  sql_int(caller->player)))
                         : pupils_json(call, class);
    SqlRow *row = QUERY(call->store,
                        "SELECT name, (SELECT iif(hidden, NULL, id) FROM clubs WHERE class = ?1"
                        " ORDER BY number_in_class DESC) AS tournament FROM classes WHERE id = ?1",
                        sql_text(class->id.text));
    return json_pack("{ss ss ss so so so}", "id", class->id.text, "name", row_text(row, "name"),
                     "role", role_of(caller), "work", work_json(call->store, &class->id),
                     "tournament", text_or_null(row_text(row, "tournament")),
                     caller->is_pupil ? "you" : "pupils", people);
}
