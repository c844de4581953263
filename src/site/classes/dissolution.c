#include "classes/dissolution.h"

#include "accounts/deletion.h"
#include "classes/tournaments.h"

Denial class_empty(Store *store, const Id *class, Reply *reply, Error *error) {
    SqlValue id = sql_text(class->text);
    TRY(class_prune_tournaments(store, class, 0, reply, error));
    for (int64_t pupil;
         (pupil = QUERY_INT(store, "SELECT player FROM pupils WHERE class = ?1", id));)
        TRY(account_retire(store, pupil, reply, error));
    RUN(store, "DELETE FROM class_work WHERE class = ?1", id);
    return GRANTED;
}

Denial class_dissolve(Store *store, const Id *class, Reply *reply, Error *error) {
    TRY(class_empty(store, class, reply, error));
    RUN(store, "DELETE FROM classes WHERE id = ?1", sql_text(class->text));
    store_wipe_log_soon(store);
    return GRANTED;
}

Denial classes_upkeep(const Call *call, Reply *reply, Error *error) {
    SqlRow *row = QUERY(call->store, "SELECT id FROM classes WHERE teacher IS NULL");
    Id class = id_of(row_text(row, "id"));
    return row ? class_dissolve(call->store, &class, reply, error) : GRANTED;
}
