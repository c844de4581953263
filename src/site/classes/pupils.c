#include "classes/pupils.h"

#include "accounts/codes.h"
#include "accounts/deletion.h"
#include "accounts/devices.h"
#include "accounts/limits.h"
#include "accounts/places.h"
#include "online/attendance.h"
#include "players/schooling.h"
#include "store/fields.h"
#include "system/system.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static Code card_of(const Token *request, const Id *pupil) {
    return code_derive(CARD_CODE, (Derivation){request, "card", pupil});
}

// The answer, which gets a card for each pupil.
static Denial begin_cards(Reply *reply, Error *error) {
    reply->json = json_pack("{s[]}", "cards");
    return reply->json ? GRANTED : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
}

// It passes over a pupil whose card is from a later request.
static void hand_out(Store *store, int64_t player, const Token *request, Reply *reply) {
    SqlRow *row = QUERY(store,
                        "SELECT id, name, card, issued FROM pupils JOIN accounts USING (player)"
                        " WHERE player = ?1",
                        sql_int(player));
    Id id = id_of(row_text(row, "id"));
    Code card = card_of(request, &id);
    if (strcmp(code_digest(&card).text, row_text(row, "card")) == 0)
        json_array_append_new(json_object_get(reply->json, "cards"),
                              json_pack("{ss ss ss sI}", "id", id.text, "name",
                                        row_text(row, "name"), "code", code_text(&card).text,
                                        "card", (json_int_t)row_int64(row, "issued")));
}

// An error gives a name's place, and never the name.
static Denial name_at(const json_t *names, size_t place, Name *name, Error *error) {
    const json_t *typed = json_array_get(names, place);
    if (!json_is_string(typed))
        return DENY(DENIED_MALFORMED, error, "name %zu is not a string", place + 1);
    if (name_read_up_to(MAX_PUPIL_NAME_CHARACTERS, json_string_value(typed),
                        json_string_length(typed), name, error))
        return GRANTED;
    error_locate(error, "name %zu", place + 1);
    return DENIED_NAME;
}

static int64_t next_namesake(Store *store, const Class *class, const Name *name, int64_t player) {
    return 1 + QUERY_INT(store,
                         "SELECT max(namesake) FROM pupils"
                         " WHERE class = ?1 AND name = ?2 COLLATE NOCASE AND player <> ?3",
                         sql_text(class->id.text), sql_text(name->text), sql_int(player));
}

// Gives its number among the names. Digits spell no word, so the host need not screen it.
static int64_t draw_alias(Store *store) {
    char alias[20];
    snprintf(alias, sizeof alias, "Pupil %u", 100000 + randombytes_uniform(900000));
    return name_number(store, alias);
}

static int64_t enrol(Store *store, const Class *class, const Name *name, const Token *request) {
    Id id = id_draw();
    Code card = card_of(request, &id);
    int64_t player = QUERY_INT(store, "INSERT INTO players (name) VALUES (?1) RETURNING id",
                               sql_int(draw_alias(store)));
    account_add(store, player, id.text, false);
    RUN(store,
        "INSERT INTO pupils (player, class, name, namesake, card, issued, request)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        sql_int(player), sql_text(class->id.text), sql_text(name->text),
        sql_int(next_namesake(store, class, name, player)), sql_text(code_digest(&card).text),
        sql_int(calendar_ms()), sql_text(digest_of_text(request->text).text));
    return player;
}

// `added` has the pupils whom the request made before.
static Denial repeat_cards(Store *store, SqlRow *added, const json_t *names, const Token *request,
                           Reply *reply, Error *error) {
    size_t place = 0;
    for (; added && place < json_array_size(names); added = row_next(added), place++) {
        Name name;
        TRY(name_at(names, place, &name, error));
        if (strcmp(name.text, row_text(added, "name")) != 0)
            break;
        hand_out(store, row_int64(added, "player"), request, reply);
    }
    return !added && place == json_array_size(names)
               ? GRANTED
               : DENY(DENIED_CONFLICT, error, "that request has added another list already");
}

Denial pupils_add(const Call *call, const Class *class, Reply *reply, Error *error) {
    Store *store = call->store;
    Token request;
    TRY(token_field(call->body, "request", &request, error));
    const json_t *names = json_object_get(call->body, "names");
    size_t count = json_array_size(names);
    if (count == 0)
        return DENY(DENIED_MALFORMED, error, "\"names\" must be a list of one name or more");
    TRY(begin_cards(reply, error));
    SqlRow *added = QUERY(
        store, "SELECT player, name FROM pupils WHERE class = ?1 AND request = ?2 ORDER BY player",
        sql_text(class->id.text), sql_text(digest_of_text(request.text).text));
    if (added)
        return repeat_cards(store, added, names, &request, reply, error);
    int enrolled = (int)QUERY_INT(store, "SELECT count(*) FROM pupils WHERE class = ?1",
                                  sql_text(class->id.text));
    if ((size_t)enrolled + count > MAX_PUPILS)
        return DENY(DENIED_FULL, error, "a class has at most %d pupils, and this one has %d",
                    MAX_PUPILS, enrolled);
    for (size_t place = 0; place < count; place++) {
        Name name;
        TRY(name_at(names, place, &name, error));
        hand_out(store, enrol(store, class, &name, &request), &request, reply);
    }
    return limit_enrolment(call, (int)count, reply, error);
}

Denial pupils_field(const Call *call, const Class *class, Pupils *pupils, Error *error) {
    const json_t *ids = json_object_get(call->body, "pupils");
    if (!json_is_array(ids) || json_array_size(ids) > MAX_PUPILS)
        return DENY(DENIED_MALFORMED, error, "\"pupils\" must be a list of at most %d ids",
                    MAX_PUPILS);
    for (pupils->count = 0; pupils->count < (int)json_array_size(ids); pupils->count++) {
        const char *id = json_string_value(json_array_get(ids, (size_t)pupils->count));
        int64_t *player = &pupils->players[pupils->count];
        if (!id)
            return DENY(DENIED_MALFORMED, error, "pupil %d is not an id", pupils->count + 1);
        TRY(pupil_find(call->store, &class->id, id, player, error));
        for (const int64_t *earlier = pupils->players; earlier < player; earlier++)
            if (*earlier == *player)
                return DENY(DENIED_MALFORMED, error, "the pupil '%s' is given twice", id);
    }
    return GRANTED;
}

// Only hashes of today's cards are kept, so a request that may come again says which it replaces.
static Denial replaced_field(const json_t *body, int count, const json_t **replaced, Error *error) {
    *replaced = json_object_get(body, "replaces");
    if (!*replaced && !json_is_string(json_object_get(body, "request")))
        return GRANTED;
    bool is_whole = json_is_array(*replaced) && json_array_size(*replaced) == (size_t)count;
    for (int i = 0; is_whole && i < count; i++)
        is_whole = json_is_integer(json_array_get(*replaced, (size_t)i));
    return is_whole ? GRANTED
                    : DENY(DENIED_MALFORMED, error,
                           "\"replaces\" must list the \"card\" of each of the pupils");
}

static Denial replace_card(const Call *call, int64_t player, const json_t *replaced,
                           const Token *request, Reply *reply, Error *error) {
    SqlRow *row =
        QUERY(call->store,
              "SELECT id, card, issued FROM pupils JOIN accounts USING (player) WHERE player = ?1",
              sql_int(player));
    Id id = id_of(row_text(row, "id"));
    Code card = card_of(request, &id);
    if (strcmp(code_digest(&card).text, row_text(row, "card")) == 0)
        return GRANTED;
    if (replaced && json_integer_value(replaced) != row_int64(row, "issued"))
        return DENY(DENIED_CONFLICT, error, "the pupil '%s' has another card by now", id.text);
    RUN(call->store, "UPDATE pupils SET card = ?2, issued = max(issued + 1, ?3) WHERE player = ?1",
        sql_int(player), sql_text(code_digest(&card).text), sql_int(calendar_ms()));
    attendance_note_pupil_gone(call->site->attendance, &id);
    return devices_close(call->store, player, 0, reply, error);
}

Denial pupils_replace_cards(const Call *call, const Class *class, Reply *reply, Error *error) {
    Token request;
    Pupils pupils;
    const json_t *replaced = NULL;
    TRY(token_field(call->body, "request", &request, error));
    TRY(pupils_field(call, class, &pupils, error));
    TRY(replaced_field(call->body, pupils.count, &replaced, error));
    TRY(begin_cards(reply, error));
    for (int i = 0; i < pupils.count; i++) {
        TRY(replace_card(call, pupils.players[i], json_array_get(replaced, (size_t)i), &request,
                         reply, error));
        hand_out(call->store, pupils.players[i], &request, reply);
    }
    return GRANTED;
}

Denial pupils_rename(const Call *call, const Class *class, Reply *reply, Error *error) {
    int64_t player = 0;
    Name name;
    TRY(pupil_field(call, &class->id, &player, error));
    TRY(private_name_field(call->body, &name, error));
    RUN(call->store,
        "UPDATE pupils SET name = ?2, namesake = iif(name = ?2 COLLATE NOCASE, namesake, ?3)"
        " WHERE player = ?1",
        sql_int(player), sql_text(name.text),
        sql_int(next_namesake(call->store, class, &name, player)));
    return places_announce(call->store, player, reply, error);
}

Denial pupils_remove(const Call *call, const Class *class, Reply *reply, Error *error) {
    int64_t player = 0;
    TRY(pupil_field(call, &class->id, &player, error));
    return account_delete(call, player, reply, error);
}
