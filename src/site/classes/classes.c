#include "classes/classes.h"

#include "accounts/limits.h"
#include "classes/class_views.h"
#include "classes/dissolution.h"
#include "classes/limits.h"
#include "classes/pupils.h"
#include "classes/tournaments.h"
#include "classes/work.h"
#include "online/attendance.h"
#include "players/teacher.h"
#include "store/fields.h"
#include "system/system.h"

#include <string.h>

static Denial require_may_teach(const Call *call, const Account *account, Error *error) {
    TRY(account_refuse_pupil(account, "make a class", error));
    return !is_classroom(call) || is_classroom_teacher(account)
               ? GRANTED
               : DENY(DENIED_NOT_ALLOWED, error, "in a classroom only the teacher makes classes");
}

Denial classes_list(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_of_key(call, &account, error));
    reply->json = json_pack("{sosb}", "classes", classes_json(call->store, &account), "mayTeach",
                            !require_may_teach(call, &account, &(Error){0}));
    return GRANTED;
}

Denial classes_create(const Call *call, Reply *reply, Error *error) {
    Class class;
    Name name;
    Token request;
    TRY(account_of_key(call, &class.caller, error));
    TRY(require_may_teach(call, &class.caller, error));
    TRY(private_name_field(call->body, &name, error));
    TRY(token_field(call->body, "request", &request, error));
    class.id = id_derive((Derivation){&request, "class", &class.caller.id});
    SqlValue teacher = sql_int(class.caller.player);
    int added =
        RUN(call->store,
            "INSERT OR IGNORE INTO classes (id, teacher, name, made) VALUES (?1, ?2, ?3, ?4)",
            sql_text(class.id.text), teacher, sql_text(name.text), sql_int(calendar_ms()));
    if (QUERY_INT(call->store, "SELECT count(*) FROM classes WHERE teacher = ?1", teacher) >
        MAX_CLASSES)
        return DENY(DENIED_FULL, error, "a teacher has at most %d classes", MAX_CLASSES);
    reply->has_created = true;
    reply->json = json_pack("{ss}", "id", class.id.text);
    return added ? limit_enrolment(call, added, reply, error) : GRANTED;
}

Denial classes_show(const Call *call, Reply *reply, Error *error) {
    Class class;
    TRY(class_enter(call, &class, error));
    if (class.caller.is_pupil)
        attendance_note_pupil(call->site->attendance, &class.caller.id, call->time.now_ms);
    json_t *json = class_json(call, &class);
    bool is_whole = !reply->json || json_object_update(json, reply->json) == 0;
    json_decref(reply->json);
    reply->json = json;
    return is_whole ? GRANTED : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
}

Denial classes_show_created(const Call *call, Reply *reply, Error *error) {
    Call of_class = *call;
    of_class.id = json_string_value(json_object_get(reply->json, "id"));
    return classes_show(&of_class, reply, error);
}

static Denial rename_class(const Call *call, const Class *class, Reply *reply, Error *error) {
    Name name;
    TRY(private_name_field(call->body, &name, error));
    RUN(call->store, "UPDATE classes SET name = ?2 WHERE id = ?1", sql_text(class->id.text),
        sql_text(name.text));
    return reply_announce_each(
        reply,
        QUERY(call->store, "UPDATE clubs SET revision = revision + 1 WHERE class = ?1 RETURNING id",
              sql_text(class->id.text)),
        error);
}

static Denial delete_class(const Call *call, const Class *class, Reply *reply, Error *error) {
    TRY(class_empty(call->store, &class->id, reply, error));
    reply->json = class_json(call, class);
    reply->is_complete = true;
    return class_dissolve(call->store, &class->id, reply, error);
}

static const struct {
    const char *name;
    ClassAction *act;
} ACTIONS[] = {
    {"add", pupils_add},
    {"new-card", pupils_replace_cards},
    {"rename", rename_class},
    {"rename-pupil", pupils_rename},
    {"remove-pupil", pupils_remove},
    {"set-work", work_set},
    {"remove-work", work_remove},
    {"tournament", class_start_tournament},
    {"delete", delete_class},
};

Denial classes_act(const Call *call, Reply *reply, Error *error) {
    Class class;
    const char *name = NULL;
    TRY(class_enter(call, &class, error));
    if (class.caller.is_pupil)
        return DENY(DENIED_WRONG_TOKEN, error, "only the teacher may do that");
    TRY(text_field(call->body, "action", true, &name, error));
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++)
        if (strcmp(name, ACTIONS[i].name) == 0)
            return ACTIONS[i].act(call, &class, reply, error);
    return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", name);
}
