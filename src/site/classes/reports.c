#include "classes/reports.h"

#include "classes/class.h"
#include "classes/labels.h"
#include "classes/limits.h"
#include "players/schooling.h"
#include "store/fields.h"
#include "system/system.h"

#include <string.h>

// A collection can grow or shrink, so the two numbers are kept together: finished work stays
// finished, and otherwise the report with most done stands. Work that is not set is passed over.
static Denial merge_progress(Store *store, const Class *class, int64_t pupil, const char *work,
                             const json_t *progress, Error *error) {
    int done = 0;
    int total = 0;
    TRY(number_field(progress, "done", true, &done, error));
    TRY(number_field(progress, "of", true, &total, error));
    if (done > total)
        return DENY(DENIED_MALFORMED, error, "\"done\" is %d, which is more than \"of\"", done);
    RUN(store,
        "INSERT INTO work_done SELECT ?1, id, ?4, ?5 FROM class_work WHERE id = ?2 AND class = ?3"
        " ON CONFLICT (pupil, work) DO UPDATE SET (done, total) = (?4, ?5)"
        " WHERE (?4 = ?5 AND ?5 > 0, ?4, ?5) > (done = total AND total > 0, done, total)",
        sql_int(pupil), sql_text(work), sql_text(class->id.text), sql_int(done), sql_int(total));
    return GRANTED;
}

static Denial merge_work(Store *store, const Class *class, int64_t pupil, json_t *work,
                         Error *error) {
    for (void *at = json_object_iter(work); at; at = json_object_iter_next(work, at)) {
        const char *id = json_object_iter_key(at);
        if (merge_progress(store, class, pupil, id, json_object_iter_value(at), error)) {
            error_locate(error, "work '%.40s'", id);
            return DENIED_MALFORMED;
        }
    }
    return GRANTED;
}

static Denial merge_mistakes(Store *store, int64_t pupil, json_t *mistakes, Error *error) {
    for (void *at = json_object_iter(mistakes); at; at = json_object_iter_next(mistakes, at)) {
        const char *kind = json_object_iter_key(at);
        int count = 0;
        TRY(label_require(kind, strlen(kind), "a mistake", error));
        TRY(number_field(mistakes, kind, true, &count, error));
        RUN(store,
            "INSERT INTO mistakes_made VALUES (?1, ?2, ?3)"
            " ON CONFLICT (pupil, kind) DO UPDATE SET count = ?3 WHERE ?3 > count",
            sql_int(pupil), sql_text(kind), sql_int(count));
    }
    return QUERY_INT(store, "SELECT count(*) FROM mistakes_made WHERE pupil = ?1",
                     sql_int(pupil)) <= MAX_MISTAKE_KINDS
               ? GRANTED
               : DENY(DENIED_FULL, error, "a pupil's reports name at most %d kinds of mistake",
                      MAX_MISTAKE_KINDS);
}

static Denial find_subject(const Call *call, const Class *class, int64_t *pupil, Error *error) {
    if (!class->caller.is_pupil)
        return pupil_field(call, &class->id, pupil, error);
    const char *named = class->caller.id.text;
    TRY(text_field(call->body, "pupil", false, &named, error));
    *pupil = class->caller.player;
    return strcmp(named, class->caller.id.text) == 0
               ? GRANTED
               : DENY(DENIED_WRONG_TOKEN, error, "only the teacher hands in another's work");
}

Denial reports_take(const Call *call, Reply *reply, Error *error) {
    (void)reply;
    Class class;
    int64_t pupil = 0;
    TRY(class_enter(call, &class, error));
    TRY(find_subject(call, &class, &pupil, error));
    const json_t *report = json_object_get(call->body, "report");
    json_t *work = json_object_get(report, "work");
    json_t *mistakes = json_object_get(report, "mistakes");
    if (!json_is_object(work) || !json_is_object(mistakes))
        return DENY(DENIED_MALFORMED, error,
                    "\"report\" must have the objects \"work\" and \"mistakes\"");
    TRY(merge_work(call->store, &class, pupil, work, error));
    TRY(merge_mistakes(call->store, pupil, mistakes, error));
    if (class.caller.is_pupil)
        RUN(call->store, "UPDATE pupils SET seen = ?2 WHERE player = ?1", sql_int(pupil),
            sql_int(calendar_ms()));
    return GRANTED;
}

json_t *report_json(Store *store, int64_t pupil) {
    json_t *work = json_object();
    for (SqlRow *row = QUERY(store, "SELECT work, done, total FROM work_done WHERE pupil = ?1",
                             sql_int(pupil));
         row; row = row_next(row))
        json_object_set_new(
            work, row_text(row, "work"),
            json_pack("{sisi}", "done", row_int(row, "done"), "of", row_int(row, "total")));
    json_t *mistakes = json_object();
    for (SqlRow *row =
             QUERY(store, "SELECT kind, count FROM mistakes_made WHERE pupil = ?1", sql_int(pupil));
         row; row = row_next(row))
        json_object_set_new(mistakes, row_text(row, "kind"), json_integer(row_int(row, "count")));
    return json_pack("{soso}", "work", work, "mistakes", mistakes);
}
