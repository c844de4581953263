#include "accounts/accounts.h"

#include "players/keys.h"
#include "players/players.h"
#include "store/fields.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>

Denial accounts_create(const Call *call, Reply *reply, Error *error) {
    Name name;
    bool is_bot = false;
    Token drawn = token_draw();
    const char *key = drawn.text;
    TRY(name_field(call->body, &name, error));
    TRY(flag_field(call->body, "bot", &is_bot, error));
    TRY(text_field(call->body, "key", false, &key, error));
    Account account;
    TRY(account_if_key(&(Call){.store = call->store, .token = key}, &account, error));
    if (!account.player) {
        account.id = id_draw();
        TRY(player_add(call->store, &name, &account.player, error));
        RUN(call->store, "INSERT INTO accounts (player, id, bot, made) VALUES (?1, ?2, ?3, ?4)",
            sql_int(account.player), sql_text(account.id.text), sql_int(is_bot),
            sql_int(calendar_ms()));
        RUN(call->store, "INSERT INTO devices (player, key, joined) VALUES (?1, ?2, ?3)",
            sql_int(account.player), sql_text(digest_of(key, strlen(key)).text),
            sql_int(calendar_ms()));
    }
    reply->has_created = true;
    reply->json = json_pack("{ss ss ss}", "id", account.id.text, "name", name.text, "key", key);
    return GRANTED;
}
