#include "classes/class.h"

#include "classes/limits.h"
#include "players/schooling.h"
#include "store/fields.h"

Denial class_enter(const Call *call, Class *class, Error *error) {
    class->id = id_of(call->id);
    TRY(account_of_key(call, &class->caller, error));
    if (!QUERY_INT(call->store, "SELECT 1 FROM classes WHERE id = ?1 AND teacher NOT NULL",
                   sql_text(class->id.text)))
        return DENY(DENIED_MISSING, error, "there is no such class");
    return class_require_key(call, &class->id, error);
}

Denial private_name_field(const json_t *body, Name *name, Error *error) {
    const char *bytes = NULL;
    size_t length = 0;
    TRY(bytes_field(body, "name", &bytes, &length, error));
    return name_read_up_to(MAX_PUPIL_NAME_CHARACTERS, bytes, length, name, error) ? GRANTED
                                                                                  : DENIED_NAME;
}
