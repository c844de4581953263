#include "accounts/deletion.h"

#include "accounts/devices.h"
#include "accounts/places.h"
#include "players/players.h"

enum { PIECES_AT_A_TIME = 3 };

// Each takes a bounded piece from a table that may hold many rows of one player. What is in the
// other tables goes with the account.
static const char *const ERASERS[] = {
    "DELETE FROM seeks WHERE player = ?1",
    "DELETE FROM documents WHERE rowid IN (SELECT rowid FROM"
    " (SELECT rowid, sum(bytes) OVER (ORDER BY revision) - bytes AS bytes_before FROM"
    " (SELECT rowid, revision, bytes FROM documents WHERE player = ?1 ORDER BY revision LIMIT 64))"
    " WHERE bytes_before < 100000)",
    "DELETE FROM collections WHERE number = (SELECT number FROM collections WHERE owner = ?1)",
    // Otherwise a run that the host has hidden could be saved again.
    "DELETE FROM entries WHERE id IN"
    " (SELECT id FROM entries WHERE player = ?1 AND NOT hidden LIMIT 4)",
    "DELETE FROM rating_changes WHERE player = ?1 AND (rules, games) IN"
    " (SELECT rules, games FROM rating_changes WHERE player = ?1 LIMIT 64)",
    "DELETE FROM blocks WHERE player = ?1 AND blocked IN"
    " (SELECT blocked FROM blocks WHERE player = ?1 LIMIT 64)",
    "DELETE FROM blocks WHERE blocked = ?1 AND player IN"
    " (SELECT player FROM blocks WHERE blocked = ?1 LIMIT 64)",
    // Whoever sent a challenge keeps it, and sees that it has ended.
    "UPDATE games SET invited = NULL WHERE number IN"
    " (SELECT number FROM games WHERE invited = ?1 AND stage = 2 LIMIT 64)",
};

static void close_account(Store *store, int64_t player) {
    RUN(store, "UPDATE players SET departed = 1 WHERE id = ?1", sql_int(player));
    RUN(store, "DELETE FROM accounts WHERE player = ?1", sql_int(player));
    player_forget_if_needless(store, player);
}

static Denial erase_some(const Call *call, int64_t player, Reply *reply, Error *error) {
    store_wipe_log_soon(call->store);
    for (int piece = 0; piece < PIECES_AT_A_TIME; piece++) {
        int erased = 0;
        TRY(places_leave_some(call, player, &erased, reply, error));
        for (size_t i = 0; i < COUNT_OF(ERASERS); i++)
            erased += RUN(call->store, ERASERS[i], sql_int(player));
        if (erased == 0) {
            close_account(call->store, player);
            return places_announce(call->store, player, reply, error);
        }
    }
    return GRANTED;
}

// The spelling stays only if someone else has it, or the host has turned it away.
static void take_name(Store *store, int64_t player) {
    int64_t name = player_name_number(store, player);
    RUN(store, "UPDATE players SET name = ?2, held = 0, hidden = 0 WHERE id = ?1", sql_int(player),
        sql_int(name_number(store, NAMELESS)));
    RUN(store,
        "DELETE FROM names WHERE number = ?1 AND standing IS 'approved' AND objections = 0"
        " AND NOT EXISTS (SELECT 1 FROM players WHERE name = ?1)",
        sql_int(name));
}

Denial account_retire(Store *store, int64_t player, Reply *reply, Error *error) {
    SqlValue number = sql_int(player);
    TRY(devices_close(store, player, 0, reply, error));
    take_name(store, player);
    RUN(store, "UPDATE accounts SET leaving = 1, recovery = NULL WHERE player = ?1", number);
    RUN(store, "UPDATE ratings SET barred = 1 WHERE player = ?1", number);
    RUN(store, "DELETE FROM pupils WHERE player = ?1", number);
    RUN(store, "UPDATE classes SET teacher = NULL WHERE teacher = ?1", number);
    return GRANTED;
}

Denial account_delete(const Call *call, int64_t player, Reply *reply, Error *error) {
    TRY(account_retire(call->store, player, reply, error));
    TRY(places_announce(call->store, player, reply, error));
    return erase_some(call, player, reply, error);
}

Denial accounts_delete(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_as_named(call, &account, error));
    TRY(account_refuse_pupil(&account, "delete their player, but the teacher can", error));
    reply->json = json_pack("{ss}", "id", account.id.text);
    return account_delete(call, account.player, reply, error);
}

Denial accounts_upkeep(const Call *call, Reply *reply, Error *error) {
    int64_t player = QUERY_INT(call->store, "SELECT player FROM accounts WHERE leaving");
    return player ? erase_some(call, player, reply, error) : GRANTED;
}
