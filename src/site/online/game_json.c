#include "online/game_json.h"

#include "notation/game_text.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "online/actions.h"
#include "players/proved_master.h"
#include "players/schooling.h"
#include "ratings/ratings.h"
#include "store/fields.h"
#include "system/system.h"

// clang-format off
#define GAMES_CLASS "(SELECT class FROM clubs WHERE clubs.id = club)"
#define SUMMARIES \
    "SELECT id, revision, rules, seconds, increment, stage, played, position, to_move," \
    " coalesce(result, '*') AS result, reason, next, club, rated, invited," \
    " iif(white_token IS NULL, white, 0) AS white_account," \
    " iif(black_token IS NULL, black, 0) AS black_account, " PROVED_MASTER_PLAYER " AS master," \
    NAME_IN_CLASS("white", GAMES_CLASS) " AS white," \
    NAME_IN_CLASS("black", GAMES_CLASS) " AS black, " GAMES_CLASS " AS class" \
    " FROM game_views WHERE NOT is_hidden"
// clang-format on

Denial game_require_sight(const Call *call, const Id *id, Error *error) {
    SqlRow *row = QUERY(call->store, "SELECT " GAMES_CLASS " AS class FROM games WHERE id = ?1",
                        sql_text(id->text));
    Id class = id_of(row_text(row, "class"));
    return class_require_key(call, &class, error);
}

static Presence presence_in(const Call *call, const Id *game) {
    return attendance_of(call->site->attendance, game, call->time.now_ms);
}

static json_t *card_in(Store *store, SqlRow *row, const char *column) {
    int64_t player = row_int64(row, column);
    const Rules *rules = NULL;
    return player && rules_read(row_text(row, "rules"), &rules, &(Error){0})
               ? player_card(store, player, rules)
               : json_null();
}

// It has the seat's name, which in a class's game is not the public one.
static json_t *seated_card_in(Store *store, SqlRow *row, const char *column, const char *side) {
    json_t *card = card_in(store, row, column);
    json_object_set_new(card, "name", json_string(row_text(row, side)));
    return card;
}

// The proved master holds no stream, and is there whenever it has the proof for the game's rules.
static bool master_is_at(const Call *call, SqlRow *row, const char *account) {
    const Rules *rules = proved_rules(call);
    return rules && row_int64(row, "master") &&
           row_int64(row, account) == row_int64(row, "master") &&
           strcmp(row_text(row, "rules"), rules->name) == 0;
}

static json_t *summary_in(const Call *call, SqlRow *row) {
    Id id = id_of(row_text(row, "id"));
    Presence presence = presence_in(call, &id);
    presence.connected[WHITE] |= master_is_at(call, row, "white_account");
    presence.connected[BLACK] |= master_is_at(call, row, "black_account");
    const char *class = row_text(row, "class");
    return json_pack(
        "{ss ss* si ss so so so ss si ss ss ss so so so s{sbsb} sb s{soso} so}", "id", id.text,
        "class", *class ? class : NULL, "revision", row_int(row, "revision"), "rules",
        row_text(row, "rules"), "clock", clock_json(time_control_in(row)), "white",
        text_or_null(row_text(row, "white")), "black", text_or_null(row_text(row, "black")),
        "stage", stage_name((unsigned)row_int(row, "stage") % STAGES), "played",
        row_int(row, "played"), "position", row_text(row, "position"), "toMove",
        row_text(row, "to_move"), "result", row_text(row, "result"), "reason",
        text_or_null(row_text(row, "reason")), "next", text_or_null(row_text(row, "next")), "club",
        text_or_null(row_text(row, "club")), "connected", "white", presence.connected[WHITE],
        "black", presence.connected[BLACK], "rated", row_int(row, "rated"), "players", "white",
        seated_card_in(call->store, row, "white_account", "white"), "black",
        seated_card_in(call->store, row, "black_account", "black"), "invited",
        card_in(call->store, row, "invited"));
}

json_t *summary_of(const Call *call, const Id *id) {
    SqlRow *row = QUERY(call->store, SUMMARIES " AND id = ?1", sql_text(id->text));
    return row ? summary_in(call, row) : NULL;
}

void append_summary(const Call *call, const Id *id, json_t *summaries) {
    json_array_append_new(summaries, summary_of(call, id));
}

void append_listed_summaries(const Call *call, Stage stage, int most, json_t *summaries) {
    for (SqlRow *row = QUERY(
             call->store, SUMMARIES " AND stage = ?1 AND listed = 1 ORDER BY number DESC LIMIT ?2",
             sql_int(stage), sql_int(most));
         row; row = row_next(row))
        json_array_append_new(summaries, summary_in(call, row));
}

static json_t *side_if(bool applies, int side) {
    return applies && side != NOBODY ? json_string(side_key((Side)side)) : json_null();
}

static json_t *milliseconds_if(bool applies, int64_t milliseconds) {
    return applies ? json_integer(milliseconds > 0 ? milliseconds : 0) : json_null();
}

static json_t *offers_json(const OnlineGame *game) {
    const Session *session = &game->session;
    bool offers_draw = session->draw_offered && online_stage(game) == STAGE_PLAYING;
    return json_pack("{sosososo}", "draw", side_if(offers_draw, (int)session->offerer), "takeBack",
                     side_if(true, game->take_back_asker), "rematch",
                     side_if(!game->asks_for_vela, game->rematch_asker), "vela",
                     side_if(game->asks_for_vela, game->rematch_asker));
}

static json_t *cancelled_json(const OnlineGame *game) {
    int asker = online_stage(game) == STAGE_PLAYING ? (int)side_to_play(game) : NOBODY;
    return json_pack("{soso}", "draw", side_if(game->cancelled_draw, asker), "takeBack",
                     side_if(game->cancelled_take_back, asker));
}

static json_t *actions_json(const OnlineGame *game, const Actor *actor) {
    json_t *names = json_array();
    for (int action = 0; action_name(action); action++)
        if (action_applies(game, action, actor))
            json_array_append_new(names, json_string(action_name(action)));
    return names;
}

// A client counts these down by itself, so it is given none while the live clock stands still.
static json_t *times_json(const OnlineGame *game, const Presence *presence, LiveTime time) {
    const Clocks *clocks = &game->session.clocks;
    int64_t claim_ms = online_claim_in(game, presence, time.now_ms);
    return json_pack("{so sb so so so}", "clocks",
                     is_timed(clocks) ? json_pack("{sisi}", "white", clocks->left_ms[WHITE],
                                                  "black", clocks->left_ms[BLACK])
                                      : json_null(),
                     "running", time.runs && online_clocks_run(game), "delay",
                     milliseconds_if(true, clocks->charged_until_ms - time.now_ms), "claimIn",
                     milliseconds_if(time.runs && claim_ms != NEVER, claim_ms), "firstTurnIn",
                     milliseconds_if(time.runs && online_awaits_first_turn(game),
                                     online_due(game) - time.now_ms));
}

static json_t *ended_json(Store *store, const OnlineGame *game) {
    int64_t ended_ms =
        game->has_result_row
            ? QUERY_INT(store, "SELECT ended FROM results WHERE game = ?1", sql_int(game->number))
            : 0;
    return ended_ms ? json_string(date_text(ended_ms).text) : json_null();
}

json_t *online_state(const Call *call, const OnlineGame *game) {
    const Game *board = &game->session.game;
    json_t *turns = json_array();
    for (int i = 0; i < board->length; i++)
        json_array_append_new(turns, json_string(turn_text(&board->turns[i].turn).text));
    Presence presence = presence_in(call, &game->id);
    int64_t now_ms = call->time.now_ms;
    json_t *play = json_pack(
        "{so si so so s{sfsf} s{soso} so so}", "turns", turns, "takeBacks", game->take_backs,
        "offers", offers_json(game), "cancelled", cancelled_json(game), "score", "white",
        online_half_points(game, WHITE) / 2.0, "black", online_half_points(game, BLACK) / 2.0,
        "actions", "white", actions_json(game, &(Actor){WHITE, &presence, now_ms}), "black",
        actions_json(game, &(Actor){BLACK, &presence, now_ms}), "ended",
        ended_json(call->store, game), "ratingChanges",
        game->is_rated && game->has_result_row ? rating_changes(call->store, game->number)
                                               : json_null());
    json_t *state = summary_of(call, &game->id);
    bool is_whole = json_object_update_new(state, play) == 0;
    is_whole &= json_object_update_new(state, times_json(game, &presence, call->time)) == 0;
    if (is_whole)
        return state;
    json_decref(state);
    return NULL;
}
