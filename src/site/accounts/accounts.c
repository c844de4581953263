#include "accounts/accounts.h"

#include "accounts/deletion.h"
#include "accounts/devices.h"
#include "accounts/limits.h"
#include "accounts/places.h"
#include "online/claims.h"
#include "players/blocks.h"
#include "players/players.h"
#include "store/fields.h"

#include <string.h>

// A key that is known already is given its player again, so resending is safe.
Denial accounts_create(const Call *call, Reply *reply, Error *error) {
    Name name;
    bool is_bot = false;
    NewDevice device;
    Account account;
    TRY(name_field(call->body, &name, error));
    TRY(flag_field(call->body, "bot", &is_bot, error));
    TRY(device_read(call, &device, &account, error));
    if (!account.player) {
        Id id = id_draw();
        TRY(player_add(call->store, &name, &account.player, error));
        account_add(call->store, account.player, id.text, is_bot);
        device_add(call->store, &device, account.player);
        TRY(limit_new_key(call, reply, error));
    }
    reply->has_created = true;
    reply->json = welcome_json(call->store, account.player, &device);
    return GRANTED;
}

static Denial rename_player(const Call *call, Reply *reply, Error *error) {
    Account account;
    Name name;
    TRY(account_as_named(call, &account, error));
    TRY(account_refuse_pupil(&account, "change their name, but the teacher can", error));
    TRY(name_field(call->body, &name, error));
    reply->json = json_pack("{ssss}", "id", account.id.text, "name", name.text);
    SqlRow *old = QUERY(call->store,
                        "SELECT spelling, renamed FROM players JOIN names ON number = name"
                        " WHERE id = ?1",
                        sql_int(account.player));
    if (strcmp(row_text(old, "spelling"), name.text) == 0)
        return GRANTED;
    if (row_int(old, "renamed"))
        return DENY(DENIED_CONFLICT, error, "the host has named this player");
    TRY(places_require_free_name(call->store, account.player, &name, error));
    TRY(player_change_name(call->store, account.player, &name, error));
    TRY(limit_renaming(call, account.player, reply, error));
    return places_announce(call->store, account.player, reply, error);
}

static const struct {
    const char *name;
    Handler *handler;
} ACTIONS[] = {
    {"delete", accounts_delete},
    {"rename", rename_player},
    {"new-code", devices_draw_short_code},
    {"new-recovery", devices_draw_recovery_code},
    {"shut-out", devices_shut_out},
    {"claim", claims_grant},
    {"block", blocks_add},
    {"unblock", blocks_remove},
};

Denial accounts_act(const Call *call, Reply *reply, Error *error) {
    const char *name = NULL;
    TRY(account_as_named(call, &(Account){0}, error));
    TRY(text_field(call->body, "action", true, &name, error));
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++)
        if (strcmp(name, ACTIONS[i].name) == 0)
            return ACTIONS[i].handler(call, reply, error);
    return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", name);
}
