// Each line is a request to the latest game or club: a letter for the handler, a digit for the
// token, and a body, which is the query too. In a body, 2222222222 stands for that game's or club's
// id.
#include "fuzz.h"
#include "moderation/orders.h"
#include "moderation/overview.h"
#include "online/attendance.h"
#include "online/clubs.h"
#include "online/games.h"
#include "online/shares.h"
#include "online/upkeep.h"
#include "store/fields.h"
#include "store/formats.h"
#include "store/transaction.h"

static Denial give_order(const Call *call, Reply *reply, Error *error) {
    TRY(host_prepare(call, reply, error));
    return host_carry_out(call, reply, error);
}

static Handler *const HANDLERS[] = {games_create, games_join,    games_play,      games_act,
                                    games_show,   games_list,    clubs_create,    clubs_join,
                                    clubs_act,    clubs_record,  clubs_standings, clubs_show,
                                    give_order,   host_overview, online_upkeep};
enum { FIRST_OF_CLUBS = 6 };

static void put_id(char *line, const char *kind, const Id *id) {
    char *place = strstr(line, kind);
    if (place && id->text[0])
        memcpy(place + strlen(kind) - ID_LENGTH, id->text, ID_LENGTH);
}

// `ids` are those of the latest game and club.
static void send_line(Batch *batch, Site *site, char *line, Id ids[2]) {
    size_t which = (unsigned char)(line[0] - 'a') % COUNT_OF(HANDLERS);
    char token[MIN_TOKEN_LENGTH + 1] = {0};
    memset(token, line[1], MIN_TOKEN_LENGTH);
    put_id(line, "game/2222222222", &ids[0]);
    put_id(line, "club/2222222222", &ids[1]);
    json_t *body = NULL;
    Reply reply = {0};
    Error error;
    Id *id = &ids[which >= FIRST_OF_CLUBS];
    Denial denial = body_read(line + 2, strlen(line + 2), MAX_JSON_VALUES, &body, &error);
    if (!denial)
        denial = batch_add(batch, HANDLERS[which],
                           (Call){site, .id = id->text, token, .query = body, .body = body}, &reply,
                           &error);
    require(denial != DENIED_STORE &&
            (denial != DENIED_MISSING || strstr(error.message, "a stored") != error.message));
    if (denial)
        require_printable(error.message);
    else if (reply.has_created)
        *id = id_of(json_string_value(json_object_get(reply.json, "id")));
    reply_free(&reply);
    json_decref(body);
}

// Nothing is ever committed, so each input finds it empty.
static Store *scratch_store(void) {
    static Store *store;
    Error error;
    if (!store) {
        store = store_open(NULL, &error);
        require(secrets_start(&error) && store && format_upgrade(store, &error));
        store_script(store, "PRAGMA foreign_keys = ON");
        shares_start(store);
    }
    return store;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Site site = {attendance_open(1), .address_share = USUAL_ADDRESS_SHARE};
    Batch batch = {scratch_store(), .now_ms = 1};
    store_script(batch.store, "BEGIN");
    char *text = input_string(data, size);
    Id ids[2] = {0};
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        batch.now_ms += 1000;
        if (line[1])
            send_line(&batch, &site, line, ids);
    }
    free(text);
    store_script(batch.store, "ROLLBACK");
    attendance_close(site.attendance);
    return 0;
}
