#include "online/game_rows.h"

#include "notation/game_text.h"
#include "notation/position_text.h"
#include "online/club.h"
#include "online/desertion.h"
#include "online/shares.h"
#include "players/blocks.h"
#include "players/proved_master.h"
#include "ratings/ratings.h"
#include "session/saved.h"
#include "system/system.h"

#include <string.h>

static bool read_session(const char *text, Session *session, Error *error) {
    RecordReader reader;
    bool read = reader_open_own(&reader, text, &TRADITIONAL_RULES, error) &&
                session_read(&reader, session, NULL, error);
    reader_close(&reader);
    return read;
}

static Abandonment abandonment_called(const char *reason) {
    for (Abandonment abandonment = ABORTED; abandonment < ABANDONMENTS; abandonment++)
        if (strcmp(reason, abandonment_name(abandonment)) == 0)
            return abandonment;
    return NOT_ABANDONED;
}

static bool has_gone(Store *store, const Seat *seat) {
    return !is_guests(seat) &&
           !QUERY_INT(store, "SELECT 1 FROM accounts WHERE player = ?1", sql_int(seat->player));
}

static bool are_parted(Store *store, const Seat seats[2]) {
    return has_gone(store, &seats[WHITE]) || has_gone(store, &seats[BLACK]) ||
           either_blocks(store, seats[WHITE].player, seats[BLACK].player);
}

Denial online_load(Store *store, const Id *id, OnlineGame *game, Error *error) {
    SqlRow *row =
        QUERY(store, "SELECT *, " PROVED_MASTER_PLAYER " AS master FROM game_views WHERE id = ?1",
              sql_text(id->text));
    int64_t master = row_int64(row, "master");
    *game = (OnlineGame){
        .number = row_int64(row, "number"),
        .since_ms = row_int64(row, "since"),
        .invited = row_int64(row, "invited"),
        .abandonment = abandonment_called(row_text(row, "reason")),
        .take_backs = row_int(row, "take_backs"),
        .take_back_asker = row_int(row, "take_back_asker"),
        .rematch_asker = row_int(row, "rematch_asker"),
        .earlier_half_points = {row_int(row, "white_half_points"),
                                row_int(row, "black_half_points")},
        .cancelled_take_back = row_int(row, "cancelled_take_back"),
        .cancelled_draw = row_int(row, "cancelled_draw"),
        .asks_for_vela = row_int(row, "asks_for_vela"),
        .is_rated = row_int(row, "rated"),
        .is_paired = row_int(row, "paired"),
        .is_listed = row_int(row, "listed"),
        .welcomes_bots = row_int(row, "welcomes_bots"),
        .is_masters = {master && master == row_int64(row, "white"),
                       master && master == row_int64(row, "black")},
        .is_hidden = row_int(row, "is_hidden"),
        .has_result_row = *row_text(row, "result"),
        .id = *id,
        .next = id_of(row_text(row, "next")),
        .club = id_of(row_text(row, "club")),
        .seats = {{row_int64(row, "white"), digest_restore(row_text(row, "white_token"))},
                  {row_int64(row, "black"), digest_restore(row_text(row, "black_token"))}},
    };
    if (!row)
        return DENY(DENIED_MISSING, error, "there is no such game");
    if (!read_session(row_text(row, "session"), &game->session, error)) {
        error_locate(error, "a stored game is damaged");
        return DENIED_MISSING;
    }
    if (row_int64(row, "paused_at"))
        online_pause(game, row_int64(row, "paused_at"));
    game->bars_rematch = game->has_result_row && are_parted(store, game->seats);
    return GRANTED;
}

static bool has_just_ended(const OnlineGame *game) {
    return online_stage(game) == STAGE_ENDED && !game->has_result_row;
}

static void end_game(const Call *call, OnlineGame *game) {
    game->has_result_row = true;
    game->take_back_asker = NOBODY;
    game->paused_at_ms = 0;
    game->since_ms = call->time.now_ms;
    game->bars_rematch = are_parted(call->store, game->seats);
    bool counts = game->is_rated && both_have_played(game) && online_result(game) != UNFINISHED;
    int64_t result = QUERY_INT(
        call->store,
        "INSERT INTO results (game, pairing, white, black, rules, result, reason, ended, rated)"
        " SELECT number, (SELECT pairings.id FROM pairings WHERE game = games.id), white, black,"
        " rules, ?2, ?3, ?4, ?5 FROM games WHERE number = ?1 RETURNING id",
        sql_int(game->number), sql_text(result_text(online_result(game))),
        sql_text(online_reason(game)), sql_int(calendar_ms()), sql_int(counts));
    if (counts)
        ratings_note_result(call->store, result);
}

Denial online_save(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    bool ends = has_just_ended(game);
    if (ends) {
        desertion_note(call, game, reply->is_seated ? reply->side : NOBODY);
        end_game(call, game);
    }
    Text session = {0};
    session_write(&game->session, NULL, &session);
    const Game *board = &game->session.game;
    RUN(call->store,
        "UPDATE games SET revision = revision + 1,"
        " (since, paused_at, take_backs, take_back_asker) = (?2, ?3, ?4, ?5),"
        " (cancelled_take_back, cancelled_draw) = (?6, ?7),"
        " (rematch_asker, asks_for_vela, next) = (?8, ?9, ?10),"
        " (stage, ticking, due) = (?11, ?12, ?13),"
        " (played, position, to_move, session) = (?14, ?15, ?16, ?17) WHERE number = ?1",
        sql_int(game->number), sql_int(game->since_ms), sql_int_or_null(game->paused_at_ms),
        sql_int(game->take_backs), sql_int(game->take_back_asker),
        sql_int(game->cancelled_take_back), sql_int(game->cancelled_draw),
        sql_int(game->rematch_asker), sql_int(game->asks_for_vela),
        sql_text_or_null(game->next.text), sql_int(online_stage(game)),
        sql_int(online_clocks_run(game)), sql_int(online_due(game)), sql_int(board->length),
        sql_text(position_text(board->rules, game_position(board)).text),
        sql_text(side_key(side_to_play(game))), sql_text(text_string(&session)));
    bool is_whole = !session.failed;
    text_free(&session);
    if (!is_whole)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    if (game->club.text[0])
        TRY(ends ? club_note_change(call, &game->club, reply, error)
                 : reply_announce(reply, &game->club, false, error));
    return reply_add_news(
        reply, (News){game->id, .is_urgent = true, .awaits_master = online_awaits_master(game)},
        error);
}

void online_save_seats(Store *store, OnlineGame *game) {
    const Seat *seats = game->seats;
    game->is_rated =
        game->is_rated &&
        !QUERY_INT(store, "SELECT 1 FROM accounts WHERE player IN (?1, ?2) AND unrated",
                   sql_int(seats[WHITE].player), sql_int(seats[BLACK].player));
    RUN(store,
        "UPDATE games SET (white, white_token, black, black_token) = (?2, ?3, ?4, ?5),"
        " (invited, rated, paired) = (?6, ?7, ?8) WHERE number = ?1",
        sql_int(game->number), sql_int_or_null(seats[WHITE].player),
        sql_text_or_null(seats[WHITE].token.text), sql_int_or_null(seats[BLACK].player),
        sql_text_or_null(seats[BLACK].token.text), sql_int_or_null(game->invited),
        sql_int(game->is_rated), sql_int(game->is_paired));
}

Denial online_add(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    TimeControl control = game->session.clocks.control;
    game->number =
        QUERY_INT(call->store,
                  "INSERT INTO games (id, club, rules, seconds, increment, listed,"
                  " white_half_points, black_half_points, welcomes_bots)"
                  " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) RETURNING number",
                  sql_text(game->id.text), sql_text_or_null(game->club.text),
                  sql_text(game->session.game.rules->name), sql_int(control.start_ms / 1000),
                  sql_int(control.increment_ms / 1000), sql_int(game->is_listed),
                  sql_int(game->earlier_half_points[WHITE]),
                  sql_int(game->earlier_half_points[BLACK]), sql_int(game->welcomes_bots));
    online_save_seats(call->store, game);
    TRY(share_count_game(call, game->number, error));
    return online_save(call, game, reply, error);
}

Denial online_catch_up(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    bool resumes = game->paused_at_ms && !game->is_hidden;
    if (resumes)
        online_resume(game, call->time.now_ms);
    online_pass_time(game, call->time.now_ms);
    return resumes || has_just_ended(game) ? online_save(call, game, reply, error) : GRANTED;
}

Denial online_stop(const Call *call, const Id *id, int resigner, Reply *reply, Error *error) {
    OnlineGame game;
    Denial denial = online_load(call->store, id, &game, error);
    if (!denial)
        denial = online_catch_up(call, &game, reply, error);
    if (!denial && online_stage(&game) != STAGE_ENDED) {
        if (resigner == NOBODY)
            online_abandon(&game, ABORTED, call->time.now_ms);
        else
            online_apply(&game, (Event){EVENT_RESIGN, .side = (Side)resigner}, call->time.now_ms);
        denial = online_save(call, &game, reply, error);
    }
    online_free(&game);
    return denial == DENIED_MISSING ? GRANTED : denial;
}

void online_note_hidden(const Call *call, const Id *game_or_club, bool is_hidden) {
    SqlValue id = sql_text(game_or_club->text);
    if (is_hidden)
        RUN(call->store,
            "UPDATE games SET paused_at = coalesce(paused_at, ?2), ticking = 0"
            " WHERE (id = ?1 OR club = ?1) AND +stage < 2",
            id, sql_int(call->time.now_ms));
    RUN(call->store, "UPDATE games SET due = 0 WHERE (id = ?1 OR club = ?1) AND paused_at", id);
}
