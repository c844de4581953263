#include "online/games.h"

#include "notation/position_text.h"
#include "online/actions.h"
#include "online/challenges.h"
#include "online/game_json.h"
#include "online/game_rows.h"
#include "online/master_games.h"
#include "store/fields.h"

#include <stdio.h>
#include <string.h>

static json_t *seat_json(const Id *id, const Newcomer *newcomer, Side side) {
    return json_pack("{sssoss}", "id", id->text, "token", text_or_null(newcomer->token.text),
                     "side", side_key(side));
}

Denial games_create(const Call *call, Reply *reply, Error *error) {
    Challenge challenge;
    Id id;
    Side side = WHITE;
    TRY(challenge_read(call, &challenge, error));
    TRY(challenge_post(call, &challenge, &id, &side, reply, error));
    reply->json = seat_json(&id, &challenge.maker, side);
    reply->has_created = true;
    return GRANTED;
}

Denial games_start_between(const Call *call, Terms terms, const int64_t players[2], Id *id,
                           Reply *reply, Error *error) {
    if (players[WHITE] == players[BLACK])
        return DENY(DENIED_CONFLICT, error, "a player cannot take both seats");
    OnlineGame game = online_start(terms, call->time.now_ms);
    game.is_paired = true;
    for (Side side = WHITE; side <= BLACK; side++)
        game.seats[side].player = players[side];
    *id = game.id;
    return online_add(call, &game, reply, error);
}

static Denial append_named(const Call *call, const char *ids, json_t *games, Error *error) {
    for (int count = 0; *ids; count++) {
        if (count == MAX_LISTED_GAMES)
            return DENY(DENIED_MALFORMED, error, "ids names at most %d games", MAX_LISTED_GAMES);
        size_t length = strcspn(ids, ",");
        char text[ID_LENGTH + 2];
        snprintf(text, sizeof text, "%.*s", (int)length, ids);
        Id id = id_of(text);
        if (!game_require_sight(call, &id, &(Error){0}))
            append_summary(call, &id, games);
        ids += length + (ids[length] == ',');
    }
    return GRANTED;
}

Denial games_list(const Call *call, Reply *reply, Error *error) {
    json_t *games = json_array();
    reply->json = json_pack("{so}", "games", games);
    if (!reply->json)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    const char *ids = query_text(call, "ids");
    if (ids)
        return append_named(call, ids, games, error);
    append_listed_summaries(call, STAGE_WAITING, MAX_LISTED_GAMES, games);
    append_listed_summaries(call, STAGE_PLAYING, MAX_LISTED_GAMES, games);
    return GRANTED;
}

typedef Denial GameHandler(const Call *call, OnlineGame *game, Reply *reply, Error *error);

// A call that only reads never shows an end that has not been stored.
static Denial with_any_game(GameHandler *handler, const Call *call, Reply *reply, Error *error) {
    Id id = id_of(call->id);
    OnlineGame game;
    Denial denial = online_load(call->store, &id, &game, error);
    game.bars_rematch |=
        master_side(&game) != NOBODY && offered_rules(call) != game.session.game.rules;
    if (!denial && game.is_hidden)
        denial = DENY(DENIED_MISSING, error, "the host has hidden it");
    else if (!denial && call->may_write)
        denial = online_catch_up(call, &game, reply, error);
    else if (!denial)
        online_charge(&game, call->time.now_ms);
    if (!denial)
        denial = handler(call, &game, reply, error);
    online_free(&game);
    return denial;
}

static Denial with_game(GameHandler *handler, const Call *call, Reply *reply, Error *error) {
    Id id = id_of(call->id);
    TRY(game_require_sight(call, &id, error));
    return with_any_game(handler, call, reply, error);
}

// A player who sends the token or a key is noted as being there.
static Denial authorise(const Call *call, const OnlineGame *game, Reply *reply, Error *error) {
    if (!call->token)
        return DENY(DENIED_NO_TOKEN, error, "send the seat's token, as Authorization: Bearer");
    Account account;
    TRY(account_if_key(call, &account, error));
    reply->side = online_side_of(game, call->token, &account);
    reply->is_seated = reply->side != NOBODY;
    if (!reply->is_seated)
        return DENY(DENIED_WRONG_TOKEN, error, "that token is not of this game");
    return attendance_note(call->site->attendance, &game->id, (Side)reply->side, 0,
                           call->time.now_ms)
               ? reply_announce(reply, &game->id, false, error)
               : GRANTED;
}

static Denial show(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    if (call->token)
        authorise(call, game, reply, error);
    reply->json = online_state(call, game);
    return GRANTED;
}

// A key that holds no seat may watch, as nothing else opens a class's game.
static Denial admit_listener(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    Account account;
    TRY(account_if_key(call, &account, error));
    bool watches =
        !call->token || (account.player && online_side_of(game, call->token, &account) == NOBODY);
    return watches ? GRANTED : authorise(call, game, reply, error);
}

static Denial join(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    Newcomer newcomer;
    Side side = WHITE;
    TRY(newcomer_read(call, &newcomer, error));
    TRY(challenge_accept(call, game, &newcomer, &side, reply, error));
    reply->json = seat_json(&game->id, &newcomer, side);
    return GRANTED;
}

static Denial find_seat(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    TRY(authorise(call, game, reply, error));
    reply->json = json_pack("{ssss}", "id", game->id.text, "side", side_key((Side)reply->side));
    return GRANTED;
}

static Denial sent_at_read(const json_t *body, bool needs_number, SentAt *sent, Error *error) {
    TRY(number_field(body, "number", needs_number, &sent->number, error));
    return number_field(body, "takeBacks", false, &sent->take_backs, error);
}

static Denial play(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    SentAt sent = online_present(game);
    const char *turn = NULL;
    TRY(authorise(call, game, reply, error));
    TRY(sent_at_read(call->body, true, &sent, error));
    TRY(text_field(call->body, "turn", true, &turn, error));
    int length = game->session.game.length;
    TRY(online_play(game, (Side)reply->side, turn, sent, call->time.now_ms, error));
    if (game->session.game.length > length)
        TRY(online_save(call, game, reply, error));
    reply->json = online_state(call, game);
    return GRANTED;
}

static Denial decline(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    TRY(challenge_decline(call, game, reply, error));
    reply->json = online_state(call, game);
    return GRANTED;
}

static Denial act(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    Presence presence = attendance_of(call->site->attendance, &game->id, call->time.now_ms);
    SentAt sent = online_present(game);
    const char *name = NULL;
    TRY(authorise(call, game, reply, error));
    TRY(text_field(call->body, "action", true, &name, error));
    TRY(sent_at_read(call->body, false, &sent, error));
    TRY(action_take(game, name, &(Actor){(Side)reply->side, &presence, call->time.now_ms}, sent,
                    error));
    TRY(master_answer_rematch(call, game, reply, error));
    TRY(online_save(call, game, reply, error));
    reply->json = online_state(call, game);
    // No action applies once there is a rematch, so it was this one that agreed to it.
    if (!game->next.text[0])
        return GRANTED;
    OnlineGame next = online_rematch(game, call->time.now_ms);
    return online_add(call, &next, reply, error);
}

Denial games_show(const Call *call, Reply *reply, Error *error) {
    return with_game(show, call, reply, error);
}

Denial games_event(const Call *call, Reply *reply, Error *error) {
    return with_any_game(show, call, reply, error);
}

Denial games_admit_listener(const Call *call, Reply *reply, Error *error) {
    return with_game(admit_listener, call, reply, error);
}

Denial games_join(const Call *call, Reply *reply, Error *error) {
    return with_game(join, call, reply, error);
}

Denial games_seat(const Call *call, Reply *reply, Error *error) {
    return with_game(find_seat, call, reply, error);
}

Denial games_play(const Call *call, Reply *reply, Error *error) {
    return with_game(play, call, reply, error);
}

Denial games_act(const Call *call, Reply *reply, Error *error) {
    // It is the one action of someone who has no seat.
    const char *name = json_string_value(json_object_get(call->body, "action"));
    return with_game(name && strcmp(name, "decline") == 0 ? decline : act, call, reply, error);
}
