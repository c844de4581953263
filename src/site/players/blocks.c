#include "players/blocks.h"

#include "players/keys.h"
#include "store/fields.h"

bool player_blocks(Store *store, int64_t player, int64_t other) {
    return QUERY_INT(store, "SELECT 1 FROM blocks WHERE player = ?1 AND blocked = ?2",
                     sql_int(player), sql_int(other));
}

bool either_blocks(Store *store, int64_t a, int64_t b) {
    return player_blocks(store, a, b) || player_blocks(store, b, a);
}

static Denial set_block(const Call *call, bool blocks, Reply *reply, Error *error) {
    Account own;
    const char *id = NULL;
    TRY(account_as_named(call, &own, error));
    TRY(text_field(call->body, "player", true, &id, error));
    Account other = account_with_id(call->store, id);
    if (!other.player)
        return DENY(DENIED_MISSING, error, "there is no player '%.40s'", id);
    if (other.player == own.player)
        return DENY(DENIED_CONFLICT, error, "a player cannot block themselves");
    SqlValue player = sql_int(own.player);
    RUN(call->store,
        blocks ? "INSERT OR IGNORE INTO blocks VALUES (?1, ?2)"
               : "DELETE FROM blocks WHERE player = ?1 AND blocked = ?2",
        player, sql_int(other.player));
    if (QUERY_INT(call->store, "SELECT count(*) FROM blocks WHERE player = ?1", player) >
        MAX_BLOCKS)
        return DENY(DENIED_FULL, error, "a player may block %d others", MAX_BLOCKS);
    reply->json = json_pack("{sb}", "blocked", blocks);
    return GRANTED;
}

Denial blocks_add(const Call *call, Reply *reply, Error *error) {
    return set_block(call, true, reply, error);
}

Denial blocks_remove(const Call *call, Reply *reply, Error *error) {
    return set_block(call, false, reply, error);
}
