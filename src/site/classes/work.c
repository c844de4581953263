#include "classes/work.h"

#include "classes/labels.h"
#include "classes/limits.h"
#include "engine/levels.h"
#include "store/fields.h"
#include "system/system.h"

#include <string.h>

// Each checks the fields of its kind, and copies them to `task`.
typedef Denial TaskReader(const json_t *given, json_t *task, Error *error);

static Denial copy_field(const json_t *given, const char *key, json_t *task, Error *error) {
    return json_object_set(task, key, json_object_get(given, key)) == 0
               ? GRANTED
               : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
}

static Denial copy_count(const json_t *given, const char *key, int most, json_t *task,
                         Error *error) {
    int count = 0;
    TRY(number_field(given, key, true, &count, error));
    if (count < 1 || count > most)
        return DENY(DENIED_MALFORMED, error, "\"%s\" is from 1 to %d, not %d", key, most, count);
    return copy_field(given, key, task, error);
}

static Denial require_label_value(const json_t *value, const char *what, Error *error) {
    return label_require(json_string_value(value), json_string_length(value), what, error);
}

static Denial read_path(const json_t *given, json_t *task, Error *error) {
    const json_t *steps = json_object_get(given, "steps");
    size_t count = json_array_size(steps);
    if (count < 1 || count > MAX_SET_STEPS)
        return DENY(DENIED_MALFORMED, error, "\"steps\" must be a list of 1 to %d names",
                    MAX_SET_STEPS);
    for (size_t i = 0; i < count; i++)
        TRY(require_label_value(json_array_get(steps, i), "a step", error));
    return copy_field(given, "steps", task, error);
}

static Denial read_puzzles(const json_t *given, json_t *task, Error *error) {
    TRY(require_label_value(json_object_get(given, "theme"), "a theme", error));
    TRY(copy_field(given, "theme", task, error));
    return copy_count(given, "count", MAX_SET_PUZZLES, task, error);
}

static Denial read_animal(const json_t *given, json_t *task, Error *error) {
    return copy_count(given, "level", LEVELS, task, error);
}

static Denial read_collection(const json_t *given, json_t *task, Error *error) {
    const char *id = NULL;
    const char *title = NULL;
    TRY(text_field(given, "collection", true, &id, error));
    TRY(text_field(given, "title", true, &title, error));
    if (!id_of(id).text[0])
        return DENY(DENIED_MALFORMED, error, "\"collection\" must be the id of a published one");
    if (strlen(title) > MAX_WORK_TITLE_BYTES)
        return DENY(DENIED_MALFORMED, error, "a title is at most %d bytes", MAX_WORK_TITLE_BYTES);
    TRY(copy_field(given, "collection", task, error));
    return copy_field(given, "title", task, error);
}

static const struct {
    const char *name;
    TaskReader *read;
} KINDS[] = {{"path", read_path},
             {"puzzles", read_puzzles},
             {"animal", read_animal},
             {"collection", read_collection}};

static Denial read_task(const json_t *given, json_t *task, Error *error) {
    const char *kind = json_string_value(json_object_get(given, "kind"));
    for (size_t i = 0; kind && i < COUNT_OF(KINDS); i++)
        if (strcmp(kind, KINDS[i].name) == 0)
            return json_object_set_new(task, "kind", json_string(KINDS[i].name)) == 0
                       ? KINDS[i].read(given, task, error)
                       : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    return DENY(DENIED_MALFORMED, error,
                "\"work\" must have a \"kind\": path, puzzles, animal or collection");
}

static Denial store_task(Store *store, const Class *class, const Id *id, json_t *task,
                         Error *error) {
    Text text = {0};
    text_append_json(&text, json_incref(task));
    RUN(store, "INSERT OR IGNORE INTO class_work (id, class, set_at, task) VALUES (?1, ?2, ?3, ?4)",
        sql_text(id->text), sql_text(class->id.text), sql_int(calendar_ms()),
        sql_text(text_string(&text)));
    bool is_whole = !text.failed;
    text_free(&text);
    if (!is_whole)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    return QUERY_INT(store, "SELECT count(*) FROM class_work WHERE class = ?1",
                     sql_text(class->id.text)) <= MAX_SET_WORK
               ? GRANTED
               : DENY(DENIED_FULL, error, "a class has at most %d pieces of work: remove one first",
                      MAX_SET_WORK);
}

Denial work_set(const Call *call, const Class *class, Reply *reply, Error *error) {
    (void)reply;
    Token request;
    TRY(token_field(call->body, "request", &request, error));
    Id id = id_derive((Derivation){&request, "work", &class->id});
    json_t *task = json_object();
    Denial denial = read_task(json_object_get(call->body, "work"), task, error);
    if (!denial)
        denial = store_task(call->store, class, &id, task, error);
    json_decref(task);
    return denial;
}

Denial work_remove(const Call *call, const Class *class, Reply *reply, Error *error) {
    (void)reply;
    const char *id = NULL;
    TRY(text_field(call->body, "work", true, &id, error));
    RUN(call->store, "DELETE FROM class_work WHERE id = ?1 AND class = ?2", sql_text(id),
        sql_text(class->id.text));
    return GRANTED;
}

json_t *work_json(Store *store, const Id *class) {
    json_t *work = json_array();
    for (SqlRow *row = QUERY(store,
                             "SELECT json_set(task, '$.id', id, '$.set', set_at) AS piece"
                             " FROM class_work WHERE class = ?1 ORDER BY rowid",
                             sql_text(class->text));
         row; row = row_next(row))
        json_array_append_new(work, json_loads(row_text(row, "piece"), 0, NULL));
    return work;
}
