#include "collections/collections.h"

#include "collections/manuscript.h"
#include "players/keys.h"
#include "store/fields.h"
#include "sync/space.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

// A row of `collections`. Its number is 0 if there is none.
typedef struct {
    int64_t number;
    int64_t owner;
    int64_t bytes;
    bool is_hidden;
} Published;

static Published published_in(SqlRow *row) {
    return (Published){row_int64(row, "number"), row_int64(row, "owner"), row_int64(row, "bytes"),
                       row_int(row, "hidden")};
}

static Denial deny_missing(Error *error) {
    return DENY(DENIED_MISSING, error, "there is no such collection");
}

static json_t *publication_json(Store *store, int64_t number) {
    SqlRow *row = QUERY(store,
                        "SELECT id, title, updated, name AS author"
                        " FROM collections JOIN public_names ON player = owner WHERE number = ?1",
                        sql_int(number));
    return json_pack("{ss ss ss sI}", "id", row_text(row, "id"), "title", row_text(row, "title"),
                     "author", row_text(row, "author"), "updated",
                     (json_int_t)row_int64(row, "updated"));
}

Denial collections_show(const Call *call, Reply *reply, Error *error) {
    SqlRow *row = QUERY(call->store,
                        "SELECT number, record FROM collections JOIN accounts ON player = owner"
                        " JOIN collection_records USING (number)"
                        " WHERE collections.id = ?1 AND NOT hidden AND NOT leaving",
                        sql_text(call->id));
    if (!row)
        return deny_missing(error);
    reply->json = publication_json(call->store, row_int64(row, "number"));
    return json_object_set_new(reply->json, "record", json_string(row_text(row, "record")))
               ? DENY(DENIED_BUSY, error, OUT_OF_MEMORY)
               : GRANTED;
}

static void free_manuscript(void *manuscript) {
    manuscript_free(manuscript);
    free(manuscript);
}

static Denial carry_manuscript(const Call *call, Reply *reply, Error *error) {
    Manuscript *manuscript = reply_carry(reply, sizeof *manuscript, free_manuscript);
    return manuscript ? manuscript_read(call->store, call->body, manuscript, error)
                      : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
}

static Denial take_room(const Call *call, int64_t player, int64_t growth, Reply *reply,
                        Error *error) {
    Room room = space_left(call, player);
    if (growth > 0 && growth > room.of_player)
        return DENY(DENIED_FULL, error, "this player's room on the server is used up");
    if (growth > 0 && growth > room.of_site)
        return DENY(DENIED_FULL, error, "the server has no room left");
    return space_count_sync(call, player, growth, reply, error);
}

// Sending the same record again changes nothing, so a reader sees no new date.
static Denial replace_record(const Call *call, Published old, Reply *reply, Error *error) {
    if (old.is_hidden)
        return DENY(DENIED_HIDDEN, error, "the host has hidden this collection");
    const Manuscript *manuscript = reply->carried;
    SqlValue number = sql_int(old.number);
    if (RUN(call->store,
            "INSERT INTO collection_records VALUES (?1, ?2)"
            " ON CONFLICT DO UPDATE SET record = ?2 WHERE record <> ?2",
            number, sql_text(manuscript->record))) {
        int64_t bytes = space_of_document(manuscript->title, manuscript->record);
        TRY(take_room(call, old.owner, bytes - old.bytes, reply, error));
        RUN(call->store,
            "UPDATE collections SET title = ?2, folded = ?3, bytes = ?4,"
            " updated = max(updated + 1, ?5) WHERE number = ?1",
            number, sql_text(manuscript->title), sql_text(text_string(&manuscript->folded_title)),
            sql_int(bytes), sql_int(calendar_ms()));
    }
    reply->json = publication_json(call->store, old.number);
    return GRANTED;
}

static Denial author_of(const Call *call, Account *author, Error *error) {
    TRY(account_of_key(call, author, error));
    return account_refuse_pupil(author, "publish", error);
}

static Denial request_field(const json_t *body, const char **request, Error *error) {
    TRY(text_field(body, "request", false, request, error));
    return *request && (!**request || strlen(*request) > MAX_REQUEST_NAME)
               ? DENY(DENIED_MALFORMED, error, "\"request\" is 1 to %d bytes", MAX_REQUEST_NAME)
               : GRANTED;
}

Denial collections_read_new(const Call *call, Reply *reply, Error *error) {
    TRY(author_of(call, &(Account){0}, error));
    return carry_manuscript(call, reply, error);
}

// A request that the player has made before names the same collection, so resending is safe.
Denial collections_publish(const Call *call, Reply *reply, Error *error) {
    Account author;
    const char *request = NULL;
    TRY(author_of(call, &author, error));
    TRY(request_field(call->body, &request, error));
    SqlValue owner = sql_int(author.player);
    Published published = published_in(
        QUERY(call->store, "SELECT * FROM collections WHERE owner = ?1 AND request = ?2", owner,
              sql_text(request)));
    if (!published.number) {
        if (QUERY_INT(call->store, "SELECT count(*) FROM collections WHERE owner = ?1", owner) >=
            MAX_PUBLISHED_COLLECTIONS)
            return DENY(DENIED_FULL, error, "a player may publish %d collections",
                        MAX_PUBLISHED_COLLECTIONS);
        Id id = id_draw();
        published.owner = author.player;
        published.number = QUERY_INT(
            call->store,
            "INSERT INTO collections (id, owner, request) VALUES (?1, ?2, ?3) RETURNING number",
            sql_text(id.text), owner, sql_text(request));
    }
    reply->has_created = true;
    return replace_record(call, published, reply, error);
}

static Denial own_collection(const Call *call, Published *published, Error *error) {
    Account account;
    TRY(account_of_key(call, &account, error));
    *published = published_in(
        QUERY(call->store, "SELECT * FROM collections WHERE id = ?1", sql_text(call->id)));
    if (published->owner == account.player)
        return GRANTED;
    return published->number && !published->is_hidden
               ? DENY(DENIED_WRONG_TOKEN, error, "that collection is another player's")
               : deny_missing(error);
}

Denial collections_read_action(const Call *call, Reply *reply, Error *error) {
    const char *action = NULL;
    TRY(own_collection(call, &(Published){0}, error));
    TRY(text_field(call->body, "action", true, &action, error));
    if (strcmp(action, "update") == 0)
        return carry_manuscript(call, reply, error);
    return strcmp(action, "withdraw") == 0
               ? GRANTED
               : DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", action);
}

// A hidden one leaves an empty row, or publishing it again would undo what the host did.
static Denial withdraw(const Call *call, Published published, Reply *reply, Error *error) {
    TRY(take_room(call, published.owner, -published.bytes, reply, error));
    SqlValue number = sql_int(published.number);
    RUN(call->store, "DELETE FROM collection_records WHERE number = ?1", number);
    RUN(call->store,
        published.is_hidden
            ? "UPDATE collections SET title = '', folded = '', bytes = 0 WHERE number = ?1"
            : "DELETE FROM collections WHERE number = ?1",
        number);
    store_wipe_log_soon(call->store);
    reply->json = json_pack("{ss}", "id", call->id);
    return GRANTED;
}

// Only an update has a manuscript.
Denial collections_act(const Call *call, Reply *reply, Error *error) {
    Published published;
    TRY(own_collection(call, &published, error));
    return (reply->carried ? replace_record : withdraw)(call, published, reply, error);
}
