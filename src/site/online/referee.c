#include "online/referee.h"

#include "notation/game_text.h"
#include "notation/turn_text.h"
#include "ratings/ratings.h"
#include "rules/match.h"

const char *stage_name(Stage stage) {
    static const char *const NAMES[STAGES] = {"waiting", "playing", "ended"};
    return NAMES[stage];
}

const char *abandonment_name(Abandonment abandonment) {
    static const char *const NAMES[ABANDONMENTS] = {NULL,   "aborted", "expired",
                                                    "left", "forfeit", "declined"};
    return NAMES[abandonment];
}

OnlineGame online_start(Terms terms, int64_t now_ms) {
    return (OnlineGame){
        session_start(game_start(terms.rules, &terms.rules->start), NO_COMPUTER, terms.control),
        .since_ms = now_ms,
        .take_back_asker = NOBODY,
        .rematch_asker = NOBODY,
        .is_rated = terms.is_rated,
        .id = id_draw()};
}

void online_free(OnlineGame *game) {
    session_free(&game->session);
}

Result online_result(const OnlineGame *game) {
    return session_view(&game->session).outcome.result;
}

const char *online_reason(const OnlineGame *game) {
    Ending ending = session_view(&game->session).outcome.ending;
    return game->abandonment ? abandonment_name(game->abandonment)
           : ending          ? ending_name(ending)
                             : NULL;
}

Stage online_stage(const OnlineGame *game) {
    if (game->abandonment || online_result(game) != UNFINISHED)
        return STAGE_ENDED;
    return game->seats[WHITE].player && game->seats[BLACK].player ? STAGE_PLAYING : STAGE_WAITING;
}

int online_side_of(const OnlineGame *game, const char *token, const Account *account) {
    for (Side side = WHITE; side <= BLACK; side++)
        if (seat_opens(&game->seats[side], token, account))
            return (int)side;
    return NOBODY;
}

static bool is_in_play(const OnlineGame *game) {
    return online_stage(game) == STAGE_PLAYING && !game->paused_at_ms;
}

bool online_clocks_run(const OnlineGame *game) {
    return is_timed(&game->session.clocks) && both_have_played(game) && is_in_play(game);
}

bool online_awaits_master(const OnlineGame *game) {
    return master_side(game) != NOBODY && is_in_play(game) &&
           (game->is_masters[side_to_play(game)] || game->session.draw_offered);
}

bool online_awaits_first_turn(const OnlineGame *game) {
    return (is_timed(&game->session.clocks) || game->club.text[0]) && !both_have_played(game) &&
           is_in_play(game);
}

// A whole round waits for a club's game, and strangers who asked to play now will not wait. Any
// other may be called off by hand meanwhile.
static int64_t first_turn_patience_ms(const OnlineGame *game) {
    if (game->is_paired)
        return 2 * MINUTE_MS;
    return MINUTE_MS * (!game->club.text[0] ? 60 : is_timed(&game->session.clocks) ? 5 : 15);
}

int64_t online_due(const OnlineGame *game) {
    const Clocks *clocks = &game->session.clocks;
    if (online_stage(game) == STAGE_ENDED)
        return game->club.text[0] ? NEVER : game->since_ms + KEPT_MS;
    if (game->paused_at_ms)
        return game->paused_at_ms + KEPT_MS;
    if (online_stage(game) == STAGE_WAITING)
        return game->since_ms + (is_timed(clocks) ? DAY_MS : 7 * DAY_MS);
    if (online_clocks_run(game))
        return clocks->charged_until_ms + clocks->left_ms[side_to_play(game)];
    return game->since_ms +
           (online_awaits_first_turn(game) ? first_turn_patience_ms(game) : KEPT_MS);
}

// While the delay lasts, the clocks are charged up to a time that is still to come.
bool online_apply(OnlineGame *game, Event event, int64_t now_ms) {
    int64_t charged_ms = game->session.clocks.charged_until_ms;
    return session_apply(&game->session, &event, charged_ms > now_ms ? charged_ms : now_ms) ==
           NOT_REFUSED;
}

static void restart_clocks(OnlineGame *game, int64_t now_ms) {
    online_apply(game, (Event){.kind = EVENT_PAUSE}, now_ms);
    if (online_clocks_run(game))
        online_apply(game, (Event){.kind = EVENT_TICK}, now_ms + NETWORK_DELAY_MS);
    game->since_ms = now_ms;
}

void online_begin_turn(OnlineGame *game, int64_t now_ms) {
    restart_clocks(game, now_ms);
    game->take_back_asker = NOBODY;
}

void online_abandon(OnlineGame *game, Abandonment abandonment, int64_t now_ms) {
    if (abandonment == LEFT || abandonment == FORFEITED)
        online_apply(game, (Event){EVENT_RESIGN, .side = side_to_play(game)}, now_ms);
    game->abandonment = abandonment;
}

void online_charge(OnlineGame *game, int64_t now_ms) {
    if (!online_clocks_run(game))
        return;
    int64_t last_ms = online_due(game) - 1;
    online_apply(game, (Event){.kind = EVENT_TICK}, now_ms < last_ms ? now_ms : last_ms);
}

// A rated game with no clock must not let the side that is losing walk away.
static Abandonment abandonment_when_due(const OnlineGame *game) {
    if (!is_in_play(game))
        return EXPIRED;
    if (game->club.text[0])
        return FORFEITED;
    return game->is_rated && both_have_played(game) ? LEFT : EXPIRED;
}

void online_pass_time(OnlineGame *game, int64_t now_ms) {
    if (online_clocks_run(game))
        online_apply(game, (Event){.kind = EVENT_TICK}, now_ms);
    else if (online_stage(game) != STAGE_ENDED && online_due(game) <= now_ms)
        online_abandon(game, abandonment_when_due(game), now_ms);
}

void online_pause(OnlineGame *game, int64_t at_ms) {
    if (game->session.clocks.charged_until_ms)
        online_charge(game, at_ms);
    online_apply(game, (Event){.kind = EVENT_PAUSE}, at_ms);
    game->paused_at_ms = at_ms;
}

void online_resume(OnlineGame *game, int64_t now_ms) {
    game->paused_at_ms = 0;
    restart_clocks(game, now_ms);
}

// Nobody need watch while the other thinks, so only absence during one's own turn counts.
int64_t online_claim_in(const OnlineGame *game, const Presence *presence, int64_t now_ms) {
    if (!online_clocks_run(game) || presence->connected[side_to_play(game)])
        return NEVER;
    int64_t away_ms = presence->away_ms[side_to_play(game)];
    int64_t missed_ms = away_ms < now_ms - game->since_ms ? away_ms : now_ms - game->since_ms;
    return missed_ms < LEFT_AFTER_MS ? LEFT_AFTER_MS - missed_ms : 0;
}

Denial online_empty_side(const OnlineGame *game, Side *side, Error *error) {
    *side = game->seats[WHITE].player ? BLACK : WHITE;
    if (game->seats[*side].player)
        return DENY(DENIED_FULL, error, "both seats are taken");
    return online_stage(game) == STAGE_ENDED
               ? DENY(DENIED_CONFLICT, error, "this game was called off")
               : GRANTED;
}

void online_seat(OnlineGame *game, Side side, const Seat *seat, int64_t now_ms) {
    game->seats[side] = *seat;
    game->invited = 0;
    game->since_ms = now_ms;
}

SentAt online_present(const OnlineGame *game) {
    return (SentAt){game->session.game.length, game->take_backs};
}

Denial online_require_present(const OnlineGame *game, SentAt sent, Error *error) {
    SentAt present = online_present(game);
    if (sent.take_backs != present.take_backs)
        return DENY(DENIED_CONFLICT, error, "a turn has been taken back since");
    if (sent.number != present.number)
        return DENY(DENIED_CONFLICT, error, "the next turn is number %d, not %d", present.number,
                    sent.number);
    return GRANTED;
}

static bool was_played(const Game *game, Side side, const char *text, int number) {
    if (number >= game->length)
        return false;
    const Position *before = game_position_at(game, number);
    Turn turn;
    return before->side == side && turn_read(game->rules, before, text, &turn, &(Error){0}) &&
           same_turn(&turn, &game->turns[number].turn);
}

Denial online_play(OnlineGame *game, Side side, const char *turn, SentAt sent, int64_t now_ms,
                   Error *error) {
    const Session *session = &game->session;
    if (was_played(&session->game, side, turn, sent.number))
        return GRANTED;
    if (online_stage(game) != STAGE_PLAYING)
        return DENY(DENIED_CONFLICT, error, "%s",
                    online_stage(game) == STAGE_ENDED ? "the game is over"
                                                      : "the other seat is still empty");
    TRY(online_require_present(game, sent, error));
    if (side != side_to_play(game))
        return DENY(DENIED_CONFLICT, error, "it is the other side's turn");
    Event event = {.kind = EVENT_TURN};
    if (!turn_read(session->game.rules, game_position(&session->game), turn, &event.turn, error))
        return DENIED_ILLEGAL_TURN;
    game->cancelled_take_back = game->take_back_asker == (int)other_side(side);
    game->cancelled_draw = session->draw_offered && session->offerer != side;
    if (!online_apply(game, event, now_ms))
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    online_begin_turn(game, now_ms);
    return GRANTED;
}

static MatchScore score_before(const OnlineGame *game) {
    return (MatchScore){
        .half_points = {game->earlier_half_points[WHITE], game->earlier_half_points[BLACK]}};
}

int online_half_points(const OnlineGame *game, Side side) {
    return match_score(score_before(game), &game->session.game, online_result(game))
        .half_points[side];
}

OnlineGame online_rematch(const OnlineGame *game, int64_t now_ms) {
    NextGame agreed = (game->asks_for_vela ? match_vela : match_rematch)(
        score_before(game), &game->session.game, online_result(game));
    Terms terms = {agreed.rules, game->session.clocks.control,
                   game->is_rated && rules_are_rated(agreed.rules)};
    OnlineGame next = online_start(terms, now_ms);
    next.id = game->next;
    next.is_listed = game->is_listed;
    for (Side side = WHITE; side <= BLACK; side++) {
        Side next_side = agreed.swaps_sides ? other_side(side) : side;
        next.seats[next_side] = game->seats[side];
        next.is_masters[next_side] = game->is_masters[side];
        next.earlier_half_points[side] = agreed.score.half_points[side];
    }
    return next;
}
