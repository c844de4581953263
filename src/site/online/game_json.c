#include "online/game_json.h"

#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "online/actions.h"
#include "session/saved.h"

static const char *reason_of(const LiveGame *game) {
    Ending ending = session_view(&game->session).outcome.ending;
    return game->lapse ? lapse_name(game->lapse) : ending ? ending_name(ending) : NULL;
}

json_t *game_summary(const LiveGame *game) {
    const Game *board = &game->session.game;
    return json_pack("{ss si ss so so so ss si ss ss ss ss? so so}", "id", game->id.text,
                     "revision", game->revision, "rules", board->rules->name, "clock",
                     clock_json(game->session.clocks.control), "white",
                     text_or_null(game->seats[WHITE].name.text), "black",
                     text_or_null(game->seats[BLACK].name.text), "stage",
                     stage_name(live_game_stage(game)), "played", board->length, "position",
                     position_text(board->rules, game_position(board)).text, "toMove",
                     side_key(game_position(board)->side), "result",
                     result_text(live_game_result(game)), "reason", reason_of(game), "next",
                     text_or_null(game->next.text), "club", text_or_null(game->club.text));
}

static json_t *side_or_null(int side) {
    return side == NOBODY ? json_null() : json_string(side_key((Side)side));
}

json_t *connected_json(const Presence *presence) {
    return json_pack("{sbsb}", "white", presence->connected[WHITE], "black",
                     presence->connected[BLACK]);
}

static json_t *offers_json(const LiveGame *game) {
    const Session *session = &game->session;
    bool offers_draw = session->draw_offered && live_game_stage(game) == STAGE_PLAYING;
    return json_pack("{sosososo}", "draw",
                     side_or_null(offers_draw ? (int)session->offerer : NOBODY), "takeBack",
                     side_or_null(game->take_back_asker), "rematch",
                     side_or_null(game->asks_for_vela ? NOBODY : game->rematch_asker), "vela",
                     side_or_null(game->asks_for_vela ? game->rematch_asker : NOBODY));
}

static json_t *actions_json(const LiveGame *game, const Actor *actor) {
    json_t *names = json_array();
    for (int action = 0; action_name(action); action++)
        if (action_applies(game, action, actor))
            json_array_append_new(names, json_string(action_name(action)));
    return names;
}

json_t *game_state(const LiveGame *game, const Presence *presence, int64_t now_ms) {
    const Game *board = &game->session.game;
    const Clocks *clocks = &game->session.clocks;
    json_t *turns = json_array();
    for (int i = 0; i < board->length; i++)
        json_array_append_new(turns, json_string(turn_text(&board->turns[i].turn).text));
    int64_t claim_ms = live_game_claim_in(game, presence, now_ms);
    json_int_t delay_ms = clocks->charged_until_ms - now_ms;
    json_t *state = game_summary(game);
    json_t *rest = json_pack(
        "{so so sI so so so si s{sfsf} sb s{soso}}", "turns", turns, "clocks",
        is_timed(clocks)
            ? json_pack("{sisi}", "white", clocks->left_ms[WHITE], "black", clocks->left_ms[BLACK])
            : json_null(),
        "delay", delay_ms > 0 ? delay_ms : 0, "connected", connected_json(presence), "claimIn",
        claim_ms == NEVER ? json_null() : json_integer(claim_ms), "offers", offers_json(game),
        "takeBacks", game->take_backs, "score", "white", live_game_half_points(game, WHITE) / 2.0,
        "black", live_game_half_points(game, BLACK) / 2.0, "running", live_game_clocks_run(game),
        "actions", "white", actions_json(game, &(Actor){WHITE, presence, now_ms}), "black",
        actions_json(game, &(Actor){BLACK, presence, now_ms}));
    if (json_object_update_new(state, rest) == 0)
        return state;
    json_decref(state);
    return NULL;
}

#define STORED_FORMAT "{ss sI si si si si si s[ii] sb sb ss ss ss ss s[oo]}"

json_t *game_stored(const LiveGame *game) {
    Text session = {0};
    session_write(&game->session, NULL, &session);
    json_t *stored =
        json_pack(STORED_FORMAT, "session", session.failed ? NULL : text_string(&session), "since",
                  (json_int_t)game->since_ms, "revision", game->revision, "lapse", (int)game->lapse,
                  "takeBackAsker", game->take_back_asker, "takeBacks", game->take_backs,
                  "rematchAsker", game->rematch_asker, "halfPoints",
                  game->earlier_half_points[WHITE], game->earlier_half_points[BLACK], "vela",
                  game->asks_for_vela, "listed", game->listed, "id", game->id.text, "next",
                  game->next.text, "club", game->club.text, "origin", game->origin.text, "seats",
                  seat_stored(&game->seats[WHITE]), seat_stored(&game->seats[BLACK]));
    text_free(&session);
    return stored;
}

static bool restore_session(const char *text, Session *session, Error *error) {
    RecordReader reader;
    bool read = reader_open_own(&reader, text, &TRADITIONAL_RULES, error) &&
                session_read(&reader, session, NULL, error);
    reader_close(&reader);
    return read;
}

bool game_restore(json_t *stored, LiveGame *game, Error *error) {
    *game = (LiveGame){0};
    const char *session, *id, *next, *club, *origin;
    json_int_t since_ms;
    int lapse, vela, listed;
    json_t *seats[2];
    if (json_unpack(stored, STORED_FORMAT, "session", &session, "since", &since_ms, "revision",
                    &game->revision, "lapse", &lapse, "takeBackAsker", &game->take_back_asker,
                    "takeBacks", &game->take_backs, "rematchAsker", &game->rematch_asker,
                    "halfPoints", &game->earlier_half_points[WHITE],
                    &game->earlier_half_points[BLACK], "vela", &vela, "listed", &listed, "id", &id,
                    "next", &next, "club", &club, "origin", &origin, "seats", &seats[WHITE],
                    &seats[BLACK]) != 0 ||
        lapse < 0 || lapse >= LAPSES || !seat_restore(seats[WHITE], &game->seats[WHITE]) ||
        !seat_restore(seats[BLACK], &game->seats[BLACK]))
        return FAIL(error, "a stored game is damaged");
    game->since_ms = since_ms;
    game->lapse = (Lapse)lapse;
    game->asks_for_vela = vela;
    game->listed = listed;
    game->id = id_of(id);
    game->next = id_of(next);
    game->club = id_of(club);
    game->origin = digest_restore(origin);
    return restore_session(session, &game->session, error) ||
           FAIL_AT(error, "a stored game is damaged");
}
