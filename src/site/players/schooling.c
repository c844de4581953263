#include "players/schooling.h"

#include "store/fields.h"

Denial class_require_key(const Call *call, const Id *class, Error *error) {
    if (!class->text[0])
        return GRANTED;
    Account account;
    TRY(account_of_key(call, &account, error));
    return QUERY_INT(call->store,
                     "SELECT 1 FROM classes WHERE id = ?1 AND teacher = ?2"
                     " UNION ALL SELECT 1 FROM pupils WHERE class = ?1 AND player = ?2",
                     sql_text(class->text), sql_int(account.player))
               ? GRANTED
               : DENY(DENIED_WRONG_TOKEN, error, "that key is not of this class");
}

Denial pupil_find(Store *store, const Id *class, const char *id, int64_t *player, Error *error) {
    *player = QUERY_INT(
        store,
        "SELECT player FROM accounts JOIN pupils USING (player) WHERE id = ?1 AND class = ?2",
        sql_text(id), sql_text(class->text));
    return *player ? GRANTED : DENY(DENIED_MISSING, error, "the class has no pupil '%.40s'", id);
}

Denial pupil_field(const Call *call, const Id *class, int64_t *player, Error *error) {
    const char *id = NULL;
    TRY(text_field(call->body, "pupil", true, &id, error));
    return pupil_find(call->store, class, id, player, error);
}
