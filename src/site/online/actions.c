#include "online/actions.h"

#include "base/text.h"
#include "session/undo.h"

#include <string.h>

static int turns_since_own(const OnlineGame *game, Side side) {
    return side_to_play(game) == side ? 2 : 1;
}

static bool may_ask_take_back(const OnlineGame *game, const Actor *actor) {
    return !game->is_rated && master_side(game) == NOBODY && game->take_back_asker == NOBODY &&
           game->session.game.length >= turns_since_own(game, actor->side);
}

static bool ask_take_back(OnlineGame *game, const Actor *actor) {
    game->take_back_asker = (int)actor->side;
    return true;
}

static bool is_asked_to_take_back(const OnlineGame *game, const Actor *actor) {
    return game->take_back_asker == (int)other_side(actor->side);
}

static bool decline_take_back(OnlineGame *game, const Actor *actor) {
    (void)actor;
    game->take_back_asker = NOBODY;
    return true;
}

static bool accept_take_back(OnlineGame *game, const Actor *actor) {
    for (int turns = turns_since_own(game, other_side(actor->side)); turns > 0; turns--)
        if (!online_apply(game, (Event){.kind = EVENT_UNDO}, actor->now_ms))
            return false;
    forget_undos(&game->session);
    game->take_backs++;
    game->cancelled_take_back = game->cancelled_draw = false;
    online_begin_turn(game, actor->now_ms);
    return true;
}

static bool may_abort(const OnlineGame *game, const Actor *actor) {
    (void)actor;
    return !both_have_played(game) && !game->club.text[0];
}

static bool abort_game(OnlineGame *game, const Actor *actor) {
    online_abandon(game, ABORTED, actor->now_ms);
    return true;
}

static bool may_claim(const OnlineGame *game, const Actor *actor) {
    return actor->side != side_to_play(game) &&
           online_claim_in(game, actor->presence, actor->now_ms) == 0;
}

static bool claim(OnlineGame *game, const Actor *actor) {
    online_abandon(game, LEFT, actor->now_ms);
    return true;
}

static bool may_wish_rematch(const OnlineGame *game, const Actor *actor) {
    (void)actor;
    return online_result(game) != UNFINISHED && !game->club.text[0] && !game->next.text[0] &&
           !game->bars_rematch;
}

static bool may_wish_vela(const OnlineGame *game, const Actor *actor) {
    return may_wish_rematch(game, actor) && master_side(game) == NOBODY &&
           vela_after(game->session.game.rules, online_result(game));
}

// Two wishes that are alike are an agreement.
static void wish(OnlineGame *game, Side side, bool vela) {
    bool agreed = game->rematch_asker == (int)other_side(side) && game->asks_for_vela == vela;
    if (agreed)
        game->next = id_draw();
    game->rematch_asker = agreed ? NOBODY : (int)side;
    game->asks_for_vela = vela;
}

static bool wish_rematch(OnlineGame *game, const Actor *actor) {
    wish(game, actor->side, false);
    return true;
}

static bool wish_vela(OnlineGame *game, const Actor *actor) {
    wish(game, actor->side, true);
    return true;
}

static bool is_rematch_wished(const OnlineGame *game, const Actor *actor) {
    (void)actor;
    return game->rematch_asker != NOBODY;
}

static bool decline_rematch(OnlineGame *game, const Actor *actor) {
    (void)actor;
    game->rematch_asker = NOBODY;
    return true;
}

enum { WAITING = 1 << STAGE_WAITING, PLAYING = 1 << STAGE_PLAYING, ENDED = 1 << STAGE_ENDED };

// Those with no functions are the session's own events.
static const struct {
    const char *name;
    int stages;
    bool can_be_stale; // it would mean something else after another turn
    EventKind event;
    bool (*applies)(const OnlineGame *game, const Actor *actor);
    bool (*act)(OnlineGame *game, const Actor *actor); // false for lack of memory
} ACTIONS[] = {
    {"resign", PLAYING, .event = EVENT_RESIGN},
    {"offer-draw", PLAYING, .can_be_stale = true, .event = EVENT_OFFER_DRAW},
    {"accept-draw", PLAYING, .can_be_stale = true, .event = EVENT_ACCEPT_DRAW},
    {"decline-draw", PLAYING, .can_be_stale = true, .event = EVENT_DECLINE_DRAW},
    {"ask-take-back", PLAYING, .can_be_stale = true, .applies = may_ask_take_back, ask_take_back},
    {"accept-take-back", PLAYING, .can_be_stale = true, .applies = is_asked_to_take_back,
     accept_take_back},
    {"decline-take-back", PLAYING, .can_be_stale = true, .applies = is_asked_to_take_back,
     decline_take_back},
    {"claim", PLAYING, .applies = may_claim, claim},
    {"abort", WAITING | PLAYING, .applies = may_abort, abort_game},
    {"rematch", ENDED, .applies = may_wish_rematch, wish_rematch},
    {"vela", ENDED, .applies = may_wish_vela, wish_vela},
    {"decline-rematch", ENDED, .applies = is_rematch_wished, decline_rematch},
};

const char *action_name(int action) {
    return action < (int)COUNT_OF(ACTIONS) ? ACTIONS[action].name : NULL;
}

static bool give_event(OnlineGame *game, int action, const Actor *actor) {
    return online_apply(game, (Event){ACTIONS[action].event, .side = actor->side}, actor->now_ms);
}

bool action_applies(const OnlineGame *game, int action, const Actor *actor) {
    if (!(ACTIONS[action].stages & 1 << online_stage(game)))
        return false;
    if (ACTIONS[action].applies)
        return ACTIONS[action].applies(game, actor);
    // These events leave the turns as they are, so a shallow copy can try them.
    OnlineGame trial = *game;
    return give_event(&trial, action, actor);
}

Denial action_take(OnlineGame *game, const char *name, const Actor *actor, SentAt sent,
                   Error *error) {
    int action = 0;
    while (action_name(action) && strcmp(action_name(action), name) != 0)
        action++;
    if (!action_name(action))
        return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", name);
    if (ACTIONS[action].can_be_stale)
        TRY(online_require_present(game, sent, error));
    if (!action_applies(game, action, actor))
        return DENY(DENIED_CONFLICT, error, "%s does not apply now", name);
    // Whoever acts has seen that their offer was cancelled.
    if (actor->side == side_to_play(game))
        game->cancelled_take_back = game->cancelled_draw = false;
    if (!(ACTIONS[action].act ? ACTIONS[action].act(game, actor) : give_event(game, action, actor)))
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    return GRANTED;
}
