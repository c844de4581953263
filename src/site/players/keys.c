#include "players/keys.h"

#include "system/system.h"

#include <string.h>

void account_add(Store *store, int64_t player, const char *id, bool is_bot) {
    RUN(store, "INSERT INTO accounts (player, id, bot, made) VALUES (?1, ?2, ?3, ?4)",
        sql_int(player), sql_text(id), sql_int(is_bot), sql_int(calendar_ms()));
}

static Account account_in(SqlRow *row) {
    return (Account){row_int64(row, "player"), row_int64(row, "device"), id_of(row_text(row, "id")),
                     row_int(row, "bot"),      row_int(row, "unrated"),  row_int(row, "is_pupil")};
}

Denial account_if_key(const Call *call, Account *account, Error *error) {
    *account = (Account){0};
    if (!call->token)
        return GRANTED;
    Digest key = digest_of_text(call->token);
    *account =
        account_in(QUERY(call->store,
                         "SELECT accounts.*, devices.id AS device, class NOT NULL AS is_pupil"
                         " FROM devices JOIN accounts USING (player)"
                         " LEFT JOIN pupils USING (player) WHERE key = ?1",
                         sql_text(key.text)));
    if (!account->player &&
        QUERY_INT(call->store, "SELECT 1 FROM closed_keys WHERE key = ?1", sql_text(key.text)))
        return DENY(DENIED_SHUT_OUT, error, "this device was shut out, or its player was deleted");
    return GRANTED;
}

Denial account_of_key(const Call *call, Account *account, Error *error) {
    TRY(account_if_key(call, account, error));
    if (!call->token)
        return DENY(DENIED_NO_TOKEN, error, "send the player's key, as Authorization: Bearer");
    return account->player ? GRANTED : DENY(DENIED_WRONG_TOKEN, error, "no player has that key");
}

Denial account_as_named(const Call *call, Account *account, Error *error) {
    TRY(account_of_key(call, account, error));
    return call->id && strcmp(call->id, account->id.text) == 0
               ? GRANTED
               : DENY(DENIED_WRONG_TOKEN, error, "that key is another player's");
}

Denial account_refuse_pupil(const Account *account, const char *deed, Error *error) {
    return account->is_pupil ? DENY(DENIED_NOT_ALLOWED, error, "a pupil cannot %s", deed) : GRANTED;
}

Account account_with_id(Store *store, const char *id) {
    return account_in(QUERY(
        store, "SELECT *, 0 AS device, 0 AS is_pupil FROM accounts WHERE id = ?1 AND NOT leaving",
        sql_text(id)));
}
