#include "online/referee.h"

#include "notation/turn_text.h"

#include <string.h>

const char *stage_name(Stage stage) {
    static const char *const NAMES[STAGES] = {"waiting", "playing", "ended"};
    return NAMES[stage];
}

const char *lapse_name(Lapse lapse) {
    static const char *const NAMES[LAPSES] = {NULL, "aborted", "expired", "left"};
    return NAMES[lapse];
}

LiveGame live_game_start(Terms terms, const Digest *origin, int64_t now_ms) {
    return (LiveGame){
        session_start(game_start(terms.rules, &terms.rules->start), NO_COMPUTER, terms.control),
        .since_ms = now_ms,
        .take_back_asker = NOBODY,
        .rematch_asker = NOBODY,
        .id = id_draw(),
        .origin = *origin};
}

void live_game_free(LiveGame *game) {
    session_free(&game->session);
}

Result live_game_result(const LiveGame *game) {
    return session_view(&game->session).outcome.result;
}

Stage live_game_stage(const LiveGame *game) {
    if (game->lapse || live_game_result(game) != UNFINISHED)
        return STAGE_ENDED;
    return game->seats[WHITE].key.text[0] && game->seats[BLACK].key.text[0] ? STAGE_PLAYING
                                                                            : STAGE_WAITING;
}

int live_game_side_of(const LiveGame *game, const char *token) {
    for (Side side = WHITE; side <= BLACK; side++)
        if (token_opens(token, &game->seats[side].key))
            return (int)side;
    return NOBODY;
}

bool live_game_clocks_run(const LiveGame *game) {
    return is_timed(&game->session.clocks) && game->session.game.length > 0 &&
           live_game_stage(game) == STAGE_PLAYING;
}

int64_t live_game_due(const LiveGame *game) {
    const Clocks *clocks = &game->session.clocks;
    if (live_game_clocks_run(game))
        return clocks->charged_until_ms + clocks->left_ms[side_to_play(game)];
    switch (live_game_stage(game)) {
    case STAGE_WAITING:
        return game->since_ms + (is_timed(clocks) ? DAY_MS : 7 * DAY_MS);
    case STAGE_PLAYING:
        return game->since_ms + (is_timed(clocks) ? 60 * MINUTE_MS : KEPT_MS);
    default:
        return game->club.text[0] ? NEVER : game->since_ms + KEPT_MS;
    }
}

// While the delay lasts, the clocks are charged up to a time that is still to come.
bool live_game_apply(LiveGame *game, Event event, int64_t now_ms) {
    int64_t charged_ms = game->session.clocks.charged_until_ms;
    return session_apply(&game->session, &event, charged_ms > now_ms ? charged_ms : now_ms) ==
           NOT_REFUSED;
}

void live_game_begin_turn(LiveGame *game, int64_t now_ms) {
    session_apply(&game->session, &(Event){.kind = EVENT_PAUSE}, now_ms);
    session_apply(&game->session, &(Event){.kind = EVENT_TICK}, now_ms + NETWORK_DELAY_MS);
    game->take_back_asker = NOBODY;
    game->since_ms = now_ms;
}

void live_game_close(LiveGame *game, Lapse lapse, int64_t now_ms) {
    game->lapse = lapse;
    game->take_back_asker = NOBODY;
    game->since_ms = now_ms;
}

void live_game_call_off(LiveGame *game, int64_t now_ms) {
    if (live_game_stage(game) != STAGE_ENDED)
        live_game_close(game, LAPSE_ABORTED, now_ms);
}

void live_game_pass_time(LiveGame *game, int64_t now_ms) {
    if (live_game_stage(game) == STAGE_ENDED)
        return;
    bool is_due = live_game_due(game) <= now_ms;
    bool runs = live_game_clocks_run(game);
    if (runs)
        live_game_apply(game, (Event){.kind = EVENT_TICK}, now_ms);
    if (is_due)
        live_game_close(game, runs ? NO_LAPSE : LAPSE_EXPIRED, now_ms);
}

// Nobody need watch while the other thinks, so only absence during one's own turn counts.
int64_t live_game_claim_in(const LiveGame *game, const Presence *presence, int64_t now_ms) {
    if (!live_game_clocks_run(game) || !both_have_played(game) ||
        presence->connected[side_to_play(game)])
        return NEVER;
    int64_t away_ms = presence->away_ms[side_to_play(game)];
    int64_t missed_ms = away_ms < now_ms - game->since_ms ? away_ms : now_ms - game->since_ms;
    return missed_ms < LEFT_AFTER_MS ? LEFT_AFTER_MS - missed_ms : 0;
}

Denial live_game_join(LiveGame *game, const Seat *seat, int64_t now_ms, Side *side, Error *error) {
    for (*side = WHITE; *side <= BLACK; ++*side)
        if (strcmp(game->seats[*side].key.text, seat->key.text) == 0)
            return GRANTED;
    *side = game->seats[WHITE].key.text[0] ? BLACK : WHITE;
    if (game->seats[*side].key.text[0])
        return DENY(DENIED_FULL, error, "both seats are taken");
    if (live_game_stage(game) == STAGE_ENDED)
        return DENY(DENIED_NOT_NOW, error, "this game was called off");
    game->seats[*side] = *seat;
    game->since_ms = now_ms;
    return GRANTED;
}

static bool was_played(const Game *game, Side side, SentTurn sent) {
    if (sent.number >= game->length)
        return false;
    const Position *before = game_position_at(game, sent.number);
    Turn turn;
    return before->side == side && turn_read(game->rules, before, sent.text, &turn, &(Error){0}) &&
           same_turn(&turn, &game->turns[sent.number].turn);
}

Denial live_game_play(LiveGame *game, Side side, SentTurn sent, int64_t now_ms, Error *error) {
    const Game *board = &game->session.game;
    if (was_played(board, side, sent))
        return GRANTED;
    if (live_game_stage(game) != STAGE_PLAYING)
        return DENY(DENIED_NOT_NOW, error, "%s",
                    live_game_stage(game) == STAGE_ENDED ? "the game is over"
                                                         : "the other seat is still empty");
    if (sent.take_backs != game->take_backs)
        return DENY(DENIED_NOT_NOW, error, "a turn has been taken back since");
    if (sent.number != board->length)
        return DENY(DENIED_NOT_NOW, error, "the next turn is number %d, not %d", board->length,
                    sent.number);
    if (side != side_to_play(game))
        return DENY(DENIED_NOT_NOW, error, "it is the other side's turn");
    Event event = {.kind = EVENT_TURN};
    if (!turn_read(board->rules, game_position(board), sent.text, &event.turn, error))
        return DENIED_ILLEGAL_TURN;
    if (!live_game_apply(game, event, now_ms))
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    live_game_begin_turn(game, now_ms);
    return GRANTED;
}

int live_game_half_points(const LiveGame *game, Side side) {
    return game->earlier_half_points[side] +
           match_half_points(game->session.game.rules, live_game_result(game), side);
}

// Colours are swapped, but not for a vela, whose rules name the side that lost.
LiveGame live_game_rematch(const LiveGame *game, int64_t now_ms) {
    const Rules *rules = game->session.game.rules;
    Terms terms = {rules->vela ? &TRADITIONAL_RULES : rules, game->session.clocks.control};
    if (game->asks_for_vela)
        terms.rules = vela_after(rules, live_game_result(game));
    LiveGame next = live_game_start(terms, &game->origin, now_ms);
    next.id = game->next;
    next.listed = game->listed;
    for (Side side = WHITE; side <= BLACK; side++) {
        Side new_side = game->asks_for_vela ? side : other_side(side);
        next.seats[new_side] = game->seats[side];
        next.earlier_half_points[new_side] = live_game_half_points(game, side);
    }
    return next;
}
