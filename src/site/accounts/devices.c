#include "accounts/devices.h"

#include "accounts/limits.h"
#include "online/attendance.h"
#include "store/fields.h"
#include "system/system.h"

#include <string.h>

Denial device_read(const Call *call, NewDevice *device, Account *known, Error *error) {
    *device = (NewDevice){0};
    const char *label = NULL;
    TRY(token_field(call->body, "key", &device->key, error));
    TRY(text_field(call->body, "device", false, &label, error));
    if (label && !name_read(label, strlen(label), &device->label, error)) {
        error_locate(error, "\"device\"");
        return DENIED_MALFORMED;
    }
    device->digest = digest_of_text(device->key.text);
    return account_if_key(&(Call){.store = call->store, .token = device->key.text}, known, error);
}

void device_add(Store *store, const NewDevice *device, int64_t player) {
    RUN(store,
        "INSERT INTO devices (player, key, label, joined, joined_by) VALUES (?1, ?2, ?3, ?4, ?5)",
        sql_int(player), sql_text(device->digest.text), sql_text(device->label.text),
        sql_int(calendar_ms()), sql_text_or_null(device->code.text));
}

static json_t *own_player_json(Store *store, int64_t player) {
    SqlRow *row = QUERY(store,
                        "SELECT accounts.id, coalesce(pupils.name, spelling) AS name, class"
                        " FROM accounts LEFT JOIN pupils USING (player)"
                        " JOIN players ON players.id = player JOIN names ON number = players.name"
                        " WHERE player = ?1",
                        sql_int(player));
    const char *class = row_text(row, "class");
    return json_pack("{ss ss ss*}", "id", row_text(row, "id"), "name", row_text(row, "name"),
                     "class", *class ? class : NULL);
}

json_t *welcome_json(Store *store, int64_t player, const NewDevice *device) {
    json_t *json = own_player_json(store, player);
    json_object_set_new(json, "key", json_string(device->key.text));
    return json;
}

Denial devices_close(Store *store, int64_t player, int64_t device, Reply *reply, Error *error) {
    for (SqlRow *row =
             QUERY(store, "DELETE FROM devices WHERE player = ?1 AND ?2 IN (0, id) RETURNING key",
                   sql_int(player), sql_int(device));
         row; row = row_next(row))
        text_printf(&reply->closed_keys, "%s ", row_text(row, "key"));
    return reply->closed_keys.failed ? DENY(DENIED_BUSY, error, OUT_OF_MEMORY) : GRANTED;
}

static Denial require_room(Store *store, int64_t player, Error *error) {
    return QUERY_INT(store, "SELECT count(*) FROM devices WHERE player = ?1", sql_int(player)) <
                   MAX_DEVICES
               ? GRANTED
               : DENY(DENIED_FULL, error, "a player has at most %d devices: shut one out first",
                      MAX_DEVICES);
}

// 0 if the code is nobody's. A short code is used up, unless the request is then denied.
static int64_t redeem(Store *store, CodeKind kind, const Digest *code) {
    if (kind == CARD_CODE)
        return QUERY_INT(store, "UPDATE pupils SET seen = ?2 WHERE card = ?1 RETURNING player",
                         sql_text(code->text), sql_int(calendar_ms()));
    return kind == RECOVERY_CODE
               ? QUERY_INT(store, "SELECT player FROM accounts WHERE recovery = ?1",
                           sql_text(code->text))
               : QUERY_INT(store,
                           "UPDATE devices SET code = NULL WHERE code = ?1 AND code_ends > ?2"
                           " RETURNING player",
                           sql_text(code->text), sql_int(calendar_ms()));
}

Denial devices_make_room(Store *store, int64_t player, Reply *reply, Error *error) {
    if (!require_room(store, player, error))
        return GRANTED;
    int64_t oldest =
        QUERY_INT(store, "SELECT min(id) FROM devices WHERE player = ?1", sql_int(player));
    return devices_close(store, player, oldest, reply, error);
}

static Denial admit(const Call *call, const NewDevice *device, CodeKind kind, int64_t *player,
                    Reply *reply, Error *error) {
    static const char *const WHY_WRONG[] = {
        [SHORT_CODE] = "that code is wrong, used or expired",
        [CARD_CODE] = "no card has that code, or the card has been replaced",
        [RECOVERY_CODE] = "no player has that recovery code",
    };
    int64_t inviter = redeem(call->store, kind, &device->code);
    TRY(limit_guess(call, &device->digest, kind, inviter != 0, reply, error));
    if (!inviter)
        return DENY(DENIED_WRONG_CODE, error, "%s", WHY_WRONG[kind]);
    if (*player && *player != inviter)
        return DENY(DENIED_CONFLICT, error, "that key is another player's: draw a new one");
    if (*player) {
        RUN(call->store, "UPDATE devices SET joined_by = ?2 WHERE key = ?1",
            sql_text(device->digest.text), sql_text(device->code.text));
        return GRANTED;
    }
    *player = inviter;
    // Someone who has lost every device could shut none out.
    TRY(kind == SHORT_CODE ? require_room(call->store, inviter, error)
                           : devices_make_room(call->store, inviter, reply, error));
    device_add(call->store, device, inviter);
    return limit_new_key(call, reply, error);
}

Denial devices_join(const Call *call, Reply *reply, Error *error) {
    const char *typed = NULL;
    Code code;
    NewDevice device;
    Account known;
    TRY(text_field(call->body, "code", true, &typed, error));
    if (!code_read(typed, &code, error))
        return DENIED_MALFORMED;
    TRY(device_read(call, &device, &known, error));
    device.code = code_digest(&code);
    int64_t player = known.player;
    bool is_repeated = QUERY_INT(call->store, "SELECT joined_by = ?2 FROM devices WHERE key = ?1",
                                 sql_text(device.digest.text), sql_text(device.code.text));
    if (!is_repeated)
        TRY(admit(call, &device, code.kind, &player, reply, error));
    reply->has_created = true;
    reply->json = welcome_json(call->store, player, &device);
    return GRANTED;
}

static json_t *devices_json(Store *store, const Account *account) {
    SqlValue player = sql_int(account->player);
    SqlRow *own = QUERY(store, "SELECT * FROM accounts WHERE player = ?1", player);
    json_t *devices = json_array();
    for (SqlRow *row = QUERY(store, "SELECT * FROM devices WHERE player = ?1 ORDER BY id", player);
         row; row = row_next(row)) {
        int64_t id = row_int64(row, "id");
        json_array_append_new(devices, json_pack("{sIsssssbsb}", "id", (json_int_t)id, "label",
                                                 row_text(row, "label"), "joined",
                                                 date_text(row_int64(row, "joined")).text, "own",
                                                 id == account->device, "madeRecovery",
                                                 id == row_int64(own, "recovery_device")));
    }
    json_t *json = own_player_json(store, account->player);
    json_object_set_new(json, "devices", devices);
    json_object_set_new(json, "hasRecovery", json_boolean(*row_text(own, "recovery")));
    return json;
}

Denial devices_list(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_as_named(call, &account, error));
    reply->json = devices_json(call->store, &account);
    return GRANTED;
}

Denial devices_draw_short_code(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_as_named(call, &account, error));
    TRY(require_room(call->store, account.player, error));
    Code code;
    do
        code = code_draw(SHORT_CODE);
    while (QUERY_INT(call->store, "SELECT 1 FROM devices WHERE code = ?1",
                     sql_text(code_digest(&code).text)));
    RUN(call->store, "UPDATE devices SET code = ?2, code_ends = ?3 WHERE id = ?1",
        sql_int(account.device), sql_text(code_digest(&code).text),
        sql_int(calendar_ms() + SHORT_CODE_MINUTES * MINUTE_MS));
    reply->json = json_pack("{sssssi}", "id", account.id.text, "code", code_text(&code).text,
                            "seconds", SHORT_CODE_MINUTES * 60);
    return GRANTED;
}

Denial devices_draw_recovery_code(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_as_named(call, &account, error));
    TRY(account_refuse_pupil(&account, "have a recovery code, as the card is one", error));
    Code code = code_draw(RECOVERY_CODE);
    RUN(call->store, "UPDATE accounts SET recovery = ?2, recovery_device = ?3 WHERE player = ?1",
        sql_int(account.player), sql_text(code_digest(&code).text), sql_int(account.device));
    reply->json = json_pack("{ssss}", "id", account.id.text, "code", code_text(&code).text);
    return GRANTED;
}

// Whoever holds a device that another shuts out must not come back by a recovery code made on it.
Denial devices_shut_out(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_as_named(call, &account, error));
    int device = (int)account.device;
    TRY(number_field(call->body, "device", false, &device, error));
    if (device == 0)
        return DENY(DENIED_MALFORMED, error, "\"device\" must be the id of a device");
    if (device != account.device)
        RUN(call->store,
            "UPDATE accounts SET recovery = NULL, recovery_device = NULL WHERE player = ?1"
            " AND recovery_device = (SELECT id FROM devices WHERE id = ?2)",
            sql_int(account.player), sql_int(device));
    TRY(devices_close(call->store, account.player, device, reply, error));
    if (account.is_pupil && device == account.device)
        attendance_note_pupil_gone(call->site->attendance, &account.id);
    reply->json = devices_json(call->store, &account);
    return GRANTED;
}
