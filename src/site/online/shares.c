#include "online/shares.h"

// As temporary tables, the counts are undone with any transaction that fails.
void shares_start(Store *store) {
    store_script(store,
                 "CREATE TEMP TABLE game_makers"
                 " (game INTEGER PRIMARY KEY, subnet INTEGER, has_ended INTEGER DEFAULT 0);"
                 "CREATE INDEX temp.game_makers_by_subnet ON game_makers (subnet, has_ended);"
                 "CREATE TEMP TABLE club_makers (club TEXT PRIMARY KEY, subnet INTEGER);"
                 "CREATE TEMP TRIGGER share_of_ended_game AFTER INSERT ON main.results BEGIN"
                 " UPDATE game_makers SET has_ended = 1 WHERE game = new.game; END;"
                 "CREATE TEMP TRIGGER share_of_deleted_game AFTER DELETE ON main.games BEGIN"
                 " DELETE FROM game_makers WHERE game = old.number; END;"
                 "CREATE TEMP TRIGGER share_of_deleted_club AFTER DELETE ON main.clubs BEGIN"
                 " DELETE FROM club_makers WHERE club = old.id; END;");
}

Denial share_count_game(const Call *call, int64_t number, Error *error) {
    Store *store = call->store;
    SqlValue subnet = sql_int((int64_t)call->subnet);
    int share = call->site->address_share;
    RUN(store, "REPLACE INTO game_makers (game, subnet) VALUES (?1, ?2)", sql_int(number), subnet);
    SqlRow *own = QUERY(store,
                        "SELECT count(*) AS kept, total(NOT has_ended) AS unfinished"
                        " FROM game_makers WHERE subnet = ?1",
                        subnet);
    if (row_int(own, "unfinished") > share || row_int(own, "kept") > KEPT_GAMES_PER_SHARE * share)
        return DENY(DENIED_ADDRESS_LIMIT, error,
                    "an address may have %d unfinished games, and %d in all", share,
                    KEPT_GAMES_PER_SHARE * share);
    if (QUERY_INT(store, "SELECT count(*) FROM games WHERE stage < 2") > MAX_UNFINISHED_GAMES)
        return DENY(DENIED_BUSY, error, "the server holds its most games, %d",
                    MAX_UNFINISHED_GAMES);
    // A few at a time, so that no one request pays for many.
    RUN(store,
        "DELETE FROM games WHERE number IN (SELECT number FROM games INDEXED BY games_prunable"
        " WHERE stage = 2 AND club IS NULL AND number <= ?1 ORDER BY number LIMIT 4)",
        sql_int(number - MAX_KEPT_GAMES));
    return GRANTED;
}

Denial share_count_club(const Call *call, const Id *id, Error *error) {
    Store *store = call->store;
    SqlValue subnet = sql_int((int64_t)call->subnet);
    int share = (call->site->address_share + SHARES_PER_CLUB - 1) / SHARES_PER_CLUB;
    RUN(store, "INSERT INTO club_makers VALUES (?1, ?2)", sql_text(id->text), subnet);
    if (QUERY_INT(store, "SELECT count(*) FROM club_makers WHERE subnet = ?1", subnet) > share)
        return DENY(DENIED_ADDRESS_LIMIT, error, "an address may have %d clubs", share);
    if (QUERY_INT(store, "SELECT count(*) FROM clubs") > MAX_CLUBS)
        return DENY(DENIED_BUSY, error, "the server holds its most clubs, %d", MAX_CLUBS);
    return GRANTED;
}
