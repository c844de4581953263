#include "matchmaking/seek_limits.h"

#include "online/desertion.h"

void seek_limits_start(Store *store) {
    store_script(store,
                 "CREATE TEMP TABLE seek_makers (seek INTEGER PRIMARY KEY, subnet INTEGER);"
                 "CREATE INDEX temp.seek_makers_by_subnet ON seek_makers (subnet);"
                 "CREATE TEMP TRIGGER share_of_paired_seek AFTER UPDATE OF game ON main.seeks"
                 " BEGIN DELETE FROM seek_makers WHERE seek = old.number; END;"
                 "CREATE TEMP TRIGGER share_of_deleted_seek AFTER DELETE ON main.seeks"
                 " BEGIN DELETE FROM seek_makers WHERE seek = old.number; END;");
}

Denial seek_limit_player(const Call *call, int64_t player, Reply *reply, Error *error) {
    int64_t wait_ms = desertion_wait_ms(call, player);
    if (wait_ms > 0) {
        reply->retry_seconds = (int)((wait_ms + 999) / 1000);
        return DENY(DENIED_MUST_WAIT, error,
                    "after abandoning several games, this player may seek again in %d seconds",
                    reply->retry_seconds);
    }
    static const Rate RATE = {MAX_SEEKS_A_MINUTE, MINUTE_MS};
    reply->retry_seconds =
        allowance_take(&call->site->new_seeks, RATE, (uint64_t)player, (double)call->time.now_ms);
    if (reply->retry_seconds)
        return DENY(DENIED_TOO_MANY_SEEKS, error, "a player may make %d seeks a minute",
                    MAX_SEEKS_A_MINUTE);
    return GRANTED;
}

Denial seek_limit_waiting(const Call *call, int64_t number, Error *error) {
    SqlValue subnet = sql_int((int64_t)call->subnet);
    if (!RUN(call->store, "INSERT OR IGNORE INTO seek_makers VALUES (?1, ?2)", sql_int(number),
             subnet))
        return GRANTED;
    if (QUERY_INT(call->store, "SELECT count(*) FROM seek_makers WHERE subnet = ?1", subnet) >
        call->site->address_share)
        return DENY(DENIED_ADDRESS_LIMIT, error, "an address may have %d seeks waiting",
                    call->site->address_share);
    if (QUERY_INT(call->store, "SELECT count(*) FROM seeks WHERE game IS NULL") > MAX_WAITING_SEEKS)
        return DENY(DENIED_BUSY, error, "the server holds its most seeks, %d", MAX_WAITING_SEEKS);
    return GRANTED;
}

Subnet seek_subnet(Store *store, int64_t number) {
    return (Subnet)QUERY_INT(store, "SELECT subnet FROM seek_makers WHERE seek = ?1",
                             sql_int(number));
}
