#include "classes/tournaments.h"

#include "classes/pupils.h"
#include "online/club_actions.h"
#include "online/game_rows.h"
#include "store/fields.h"

#define OLDER_CLUBS                                                                                \
    "(SELECT id FROM clubs WHERE class = ?1 ORDER BY number_in_class DESC LIMIT -1 OFFSET ?2)"

Denial class_prune_tournaments(Store *store, const Id *class, int kept, Reply *reply,
                               Error *error) {
    SqlValue id = sql_text(class->text);
    TRY(reply_announce_each(reply,
                            QUERY(store,
                                  "DELETE FROM games WHERE club IN " OLDER_CLUBS " RETURNING id",
                                  id, sql_int(kept)),
                            error));
    return reply_announce_each(reply,
                               QUERY(store,
                                     "DELETE FROM clubs WHERE id IN " OLDER_CLUBS " RETURNING id",
                                     id, sql_int(kept)),
                               error);
}

static void find_present(const Call *call, const Class *class, Pupils *present) {
    present->count = 0;
    for (SqlRow *row = QUERY(call->store,
                             "SELECT id, player FROM pupils JOIN accounts USING (player)"
                             " WHERE class = ?1 ORDER BY player LIMIT ?2",
                             sql_text(class->id.text), sql_int(MAX_PUPILS));
         row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        if (pupil_is_present(call->site->attendance, &id, call->time.now_ms))
            present->players[present->count++] = row_int64(row, "player");
    }
}

static Denial choose_field(const Call *call, const Class *class, Pupils *field, Error *error) {
    const json_t *chosen = json_object_get(call->body, "pupils");
    if (chosen && !json_is_null(chosen))
        TRY(pupils_field(call, class, field, error));
    else
        find_present(call, class, field);
    if (field->count < 2)
        return DENY(DENIED_CONFLICT, error, "a tournament needs two pupils, not %d", field->count);
    return field->count <= MAX_MEMBERS
               ? GRANTED
               : DENY(DENIED_FULL, error, "a tournament has at most %d pupils, not %d", MAX_MEMBERS,
                      field->count);
}

// Its games that are still on are called off.
static Denial close_club(const Call *call, const Id *club, Reply *reply, Error *error) {
    for (SqlRow *row = QUERY(call->store,
                             "SELECT game FROM pairings WHERE club = ?1 AND game NOT NULL"
                             " AND round = (SELECT max(round) FROM pairings WHERE club = ?1)",
                             sql_text(club->text));
         row; row = row_next(row)) {
        Id game = id_of(row_text(row, "game"));
        TRY(online_stop(call, &game, NOBODY, reply, error));
    }
    RUN(call->store, "UPDATE clubs SET finished = 1 WHERE id = ?1", sql_text(club->text));
    return club_note_change(call, club, reply, error);
}

static Denial close_earlier(const Call *call, const Class *class, Reply *reply, Error *error) {
    for (SqlRow *row;
         (row = QUERY(call->store, "SELECT id FROM clubs WHERE class = ?1 AND NOT finished",
                      sql_text(class->id.text)));) {
        Id club = id_of(row_text(row, "id"));
        TRY(close_club(call, &club, reply, error));
    }
    return class_prune_tournaments(call->store, &class->id, MAX_KEPT_TOURNAMENTS - 1, reply, error);
}

static Denial pair_first_round(const Call *call, const Id *id, Reply *reply, Error *error) {
    Call in_club = *call;
    in_club.id = id->text;
    Club club;
    TRY(club_load(&in_club, &club, error));
    TRY(club_pair(&in_club, &club, reply, error));
    return club_note_change(call, id, reply, error);
}

Denial class_start_tournament(const Call *call, const Class *class, Reply *reply, Error *error) {
    Store *store = call->store;
    Token request;
    Terms terms;
    Pupils field;
    TRY(token_field(call->body, "request", &request, error));
    Id id = id_derive((Derivation){&request, "tournament", &class->id});
    if (QUERY_INT(store, "SELECT 1 FROM clubs WHERE id = ?1", sql_text(id.text)))
        return GRANTED;
    TRY(terms_read(call->body, &terms, error));
    TRY(choose_field(call, class, &field, error));
    TRY(close_earlier(call, class, reply, error));
    TRY(club_add(call, &id, &(Seat){.player = class->caller.player}, terms, false, error));
    RUN(store,
        "UPDATE clubs SET class = ?2, number_in_class ="
        " (SELECT coalesce(max(number_in_class), 0) + 1 FROM clubs WHERE class = ?2) WHERE id = ?1",
        sql_text(id.text), sql_text(class->id.text));
    for (int i = 0; i < field.count; i++)
        RUN(store, "INSERT INTO members (club, number, player) VALUES (?1, ?2, ?3)",
            sql_text(id.text), sql_int(i), sql_int(field.players[i]));
    return pair_first_round(call, &id, reply, error);
}
