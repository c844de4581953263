#include "sync/sync.h"

#include "store/fields.h"
#include "sync/cursor.h"
#include "sync/space.h"

#include <stdlib.h>
#include <string.h>

typedef enum { UNDECIDED, STORED, IN_CONFLICT, TOO_LARGE, OVER_QUOTA, SITE_FULL, FATES } Fate;

static const char *const REFUSAL_CODES[FATES] = {
    [TOO_LARGE] = "too_large", [OVER_QUOTA] = "quota", [SITE_FULL] = "site_full"};

// A document that the device sent. Its strings belong to the call's body.
typedef struct {
    const char *name;
    const char *text;
    int base;
    Fate fate;
    int64_t revision; // the one that the answer tells the device of, if any
} Upload;

typedef struct {
    Account account;
    Cursor cursor;
    int count;
    Upload uploads[MAX_SYNC_DOCUMENTS];
} Sync;

// The documents of an answer.
typedef struct {
    json_t *documents;
    int64_t bytes;
    bool has_more;
    bool has_failed;
} Page;

static Denial read_upload(const json_t *document, Upload *upload, Error *error) {
    TRY(text_field(document, "name", true, &upload->name, error));
    TRY(text_field(document, "text", true, &upload->text, error));
    TRY(number_field(document, "base", false, &upload->base, error));
    if (strlen(upload->name) > MAX_DOCUMENT_NAME_BYTES || strlen(upload->text) > MAX_DOCUMENT_BYTES)
        upload->fate = TOO_LARGE;
    return *upload->name ? GRANTED : DENY(DENIED_MALFORMED, error, "\"name\" is empty");
}

static Denial read_uploads(const json_t *body, Sync *sync, Error *error) {
    const json_t *documents = json_object_get(body, "documents");
    if (!json_is_array(documents))
        return DENY(DENIED_MALFORMED, error,
                    "the body must be an object with an array \"documents\"");
    if (json_array_size(documents) > MAX_SYNC_DOCUMENTS)
        return DENY(DENIED_TOO_LARGE, error, "a sync sends at most %d documents",
                    MAX_SYNC_DOCUMENTS);
    sync->count = (int)json_array_size(documents);
    for (int i = 0; i < sync->count; i++) {
        if (read_upload(json_array_get(documents, (size_t)i), &sync->uploads[i], error)) {
            error_locate(error, "document %d", i + 1);
            return DENIED_MALFORMED;
        }
        for (int earlier = 0; earlier < i; earlier++)
            if (strcmp(sync->uploads[earlier].name, sync->uploads[i].name) == 0)
                return DENY(DENIED_MALFORMED, error, "documents %d and %d have the same name",
                            earlier + 1, i + 1);
    }
    return GRANTED;
}

// Adds a row of `documents`, unless the page is full.
static bool page_add(Page *page, SqlRow *row) {
    int64_t bytes = row_int64(row, "bytes");
    if (page->bytes > 0 && page->bytes + bytes > SYNC_PAGE_BYTES) {
        page->has_more = true;
        return false;
    }
    page->bytes += bytes;
    page->has_failed |= json_array_append_new(
        page->documents,
        json_pack("{sssIss}", "name", row_text(row, "name"), "revision",
                  (json_int_t)row_int64(row, "revision"), "text", row_text(row, "text")));
    return true;
}

static void page_add_conflicts(Page *page, Store *store, Sync *sync) {
    for (Upload *upload = sync->uploads; upload < sync->uploads + sync->count; upload++) {
        if (upload->fate != IN_CONFLICT)
            continue;
        SqlRow *row = QUERY(store, "SELECT * FROM documents WHERE player = ?1 AND name = ?2",
                            sql_int(sync->account.player), sql_text(upload->name));
        if (!row || !page_add(page, row))
            return;
        upload->revision = row_int64(row, "revision");
    }
}

static bool is_told_already(const Sync *sync, int64_t revision) {
    for (int i = 0; i < sync->count; i++)
        if (sync->uploads[i].revision == revision)
            return true;
    return false;
}

// Gives the revision up to which the device then has every change.
static int64_t page_add_changes(Page *page, Store *store, const Sync *sync) {
    int64_t position = sync->cursor.position;
    for (SqlRow *row = QUERY(
             store, "SELECT * FROM documents WHERE player = ?1 AND revision > ?2 ORDER BY revision",
             sql_int(sync->account.player), sql_int(position));
         row; row = row_next(row)) {
        int64_t revision = row_int64(row, "revision");
        if (!is_told_already(sync, revision) && !page_add(page, row))
            break;
        position = revision;
    }
    return position;
}

// Takes the page's documents. A cursor of JSON's null tells the device to start afresh.
static Denial give_answer(const Call *call, const Sync *sync, json_t *cursor, Page page,
                          Reply *reply, Error *error) {
    json_t *stored = json_array();
    json_t *refused = json_array();
    for (const Upload *upload = sync->uploads; upload < sync->uploads + sync->count; upload++) {
        const char *code = REFUSAL_CODES[upload->fate];
        if (code)
            page.has_failed |= json_array_append_new(
                refused, json_pack("{ssss}", "name", upload->name, "code", code));
        else if (upload->fate == STORED)
            page.has_failed |=
                json_array_append_new(stored, json_pack("{sssI}", "name", upload->name, "revision",
                                                        (json_int_t)upload->revision));
    }
    reply->is_complete = true;
    reply->json = json_pack("{sssosbsbsosososIsI}", "id", sync->account.id.text, "cursor", cursor,
                            "reset", json_is_null(cursor), "more", page.has_more, "stored", stored,
                            "documents", page.documents, "refused", refused, "used",
                            (json_int_t)space_used(call->store, sync->account.player), "quota",
                            (json_int_t)call->site->quota_bytes);
    return reply->json && !page.has_failed ? GRANTED : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
}

Denial sync_read(const Call *call, Reply *reply, Error *error) {
    Sync *sync = reply_carry(reply, sizeof *sync, free);
    if (!sync)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    const char *cursor = NULL;
    TRY(account_as_named(call, &sync->account, error));
    TRY(read_uploads(call->body, sync, error));
    TRY(text_field(call->body, "cursor", false, &cursor, error));
    if (cursor && !cursor_vouch(call->store, &sync->account, cursor, &sync->cursor)) {
        sync->count = 0;
        return give_answer(call, sync, json_null(), (Page){json_array(), .has_more = true}, reply,
                           error);
    }
    for (int i = 0; i < sync->count; i++)
        if (sync->uploads[i].fate == UNDECIDED)
            return GRANTED;
    return sync_answer(call, reply, error);
}

// Decides an upload's fate. If it writes, it moves `head` on and takes from `room`.
static Fate store_upload(Store *store, const Sync *sync, Upload *upload, int64_t *head,
                         Room *room) {
    SqlValue player = sql_int(sync->account.player);
    int64_t bytes = space_of_document(upload->name, upload->text);
    SqlRow *known =
        QUERY(store, "SELECT revision, bytes FROM documents WHERE player = ?1 AND name = ?2",
              player, sql_text(upload->name));
    int64_t revision = row_int64(known, "revision");
    int64_t growth = bytes - row_int64(known, "bytes");
    // So a request that is sent again, as its answer was lost, writes nothing.
    if (growth == 0 &&
        QUERY_INT(store, "SELECT text = ?3 FROM documents WHERE player = ?1 AND revision = ?2",
                  player, sql_int(revision), sql_text(upload->text))) {
        upload->revision = revision;
        return STORED;
    }
    // A base that the cursor does not cover may be of a history that a restored backup has lost.
    if (known && (upload->base != revision || upload->base > sync->cursor.head))
        return IN_CONFLICT;
    if (growth > 0 && growth > room->of_player)
        return OVER_QUOTA;
    if (growth > 0 && growth > room->of_site)
        return SITE_FULL;
    room->of_player -= growth;
    room->of_site -= growth;
    upload->revision = ++*head;
    RUN(store,
        "INSERT INTO documents VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT (player, name) DO UPDATE SET revision = ?3, bytes = ?4, text = ?5",
        player, sql_text(upload->name), sql_int(upload->revision), sql_int(bytes),
        sql_text(upload->text));
    return STORED;
}

// Here and in the answer the key is checked again, as it may have been shut out meanwhile.
Denial sync_store(const Call *call, Reply *reply, Error *error) {
    Sync *sync = reply->carried;
    TRY(account_as_named(call, &sync->account, error));
    int64_t player = sync->account.player;
    const int64_t first_head = cursor_latest(call->store, player).head;
    const Room first_room = space_left(call, player);
    int64_t head = first_head;
    Room room = first_room;
    for (Upload *upload = sync->uploads; upload < sync->uploads + sync->count; upload++)
        if (upload->fate == UNDECIDED)
            upload->fate = store_upload(call->store, sync, upload, &head, &room);
    if (head == first_head)
        return GRANTED;
    timeline_extend(call, player, head);
    return space_count_sync(call, player, first_room.of_player - room.of_player, reply, error);
}

Denial sync_answer(const Call *call, Reply *reply, Error *error) {
    Sync *sync = reply->carried;
    TRY(account_as_named(call, &sync->account, error));
    Page page = {.documents = json_array()};
    Cursor cursor = cursor_latest(call->store, sync->account.player);
    page_add_conflicts(&page, call->store, sync);
    cursor.position = page_add_changes(&page, call->store, sync);
    return give_answer(call, sync, cursor_json(&sync->account, cursor), page, reply, error);
}
