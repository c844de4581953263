#include "sync/space.h"

#include "system/system.h"

#include <string.h>
#include <sys/statvfs.h>

enum { ROW_BYTES = 64 };

static const Rate STORING_SYNCS = {600, MINUTE_MS};

// As a temporary table, it keeps addresses off the disk, and is undone with a failed transaction.
void space_start(Store *store) {
    store_script(store, "CREATE TEMP TABLE sync_senders (day INTEGER, subnet INTEGER,"
                        " added INTEGER, PRIMARY KEY (day, subnet)) WITHOUT ROWID");
}

int64_t space_of_document(const char *name, const char *text) {
    return (int64_t)(ROW_BYTES + 2 * strlen(name) + strlen(text));
}

int64_t space_used(Store *store, int64_t player) {
    return QUERY_INT(store, "SELECT used FROM sync_usage WHERE player = ?1", sql_int(player));
}

// Some file systems cannot tell, and report no blocks at all.
static int64_t room_on_disk(const Store *store) {
    struct statvfs disk;
    if (statvfs(store_path(store), &disk) != 0 || disk.f_blocks == 0)
        return INT64_MAX;
    return (int64_t)disk.f_bavail * (int64_t)disk.f_frsize - DISK_RESERVE_BYTES;
}

Room space_left(const Call *call, int64_t player) {
    int64_t allowed =
        call->site->sync_space_bytes - QUERY_INT(call->store, "SELECT used FROM sync_total");
    int64_t on_disk = room_on_disk(call->store);
    return (Room){call->site->quota_bytes - space_used(call->store, player),
                  allowed < on_disk ? allowed : on_disk};
}

static Denial count_against_address(const Call *call, int64_t growth, Error *error) {
    SqlValue today = sql_int(calendar_ms() / DAY_MS);
    int64_t most = (int64_t)call->site->address_share * DAILY_BYTES_PER_SHARE;
    RUN(call->store, "DELETE FROM sync_senders WHERE day < ?1", today);
    int64_t added = QUERY_INT(call->store,
                              "INSERT INTO sync_senders VALUES (?1, ?2, ?3)"
                              " ON CONFLICT DO UPDATE SET added = added + ?3 RETURNING added",
                              today, sql_int((int64_t)call->subnet), sql_int(growth));
    return added <= most ? GRANTED
                         : DENY(DENIED_ADDRESS_LIMIT, error,
                                "an address may add %d MiB of documents a day", (int)(most >> 20));
}

Denial space_count_sync(const Call *call, int64_t player, int64_t growth, Reply *reply,
                        Error *error) {
    reply->retry_seconds =
        allowance_take(&call->site->storing_syncs, STORING_SYNCS, (uint64_t)player, monotonic_ms());
    if (reply->retry_seconds)
        return DENY(DENIED_TOO_MANY_SAVES, error, "a player may store documents %d times a minute",
                    STORING_SYNCS.most);
    RUN(call->store,
        "INSERT INTO sync_usage VALUES (?1, ?2) ON CONFLICT DO UPDATE SET used = used + ?2",
        sql_int(player), sql_int(growth));
    return growth > 0 ? count_against_address(call, growth, error) : GRANTED;
}
