#include "online/games.h"

#include "notation/position_text.h"
#include "online/actions.h"
#include "online/game_json.h"
#include "online/public_names.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

static json_t *seat_json(const LiveGame *game, const Token *token, Side side) {
    return json_pack("{ssssss}", "id", game->id.text, "token", token->text, "side", side_key(side));
}

Denial games_create(Live *live, const Call *call, Reply *reply, Error *error) {
    Seat seat;
    Token token;
    Terms terms;
    const char *wanted = "random";
    bool listed = false;
    TRY(screened_seat_read(live->store, call->body, &seat, &token, error));
    TRY(terms_read(call->body, &terms, error));
    TRY(text_field(call->body, "side", false, &wanted, error));
    TRY(flag_field(call->body, "listed", &listed, error));
    Side side = (Side)randombytes_uniform(2);
    if (strcmp(wanted, "random") != 0 && !side_read(wanted, &side, error))
        return DENY(DENIED_TERMS, error, "side is white, black or random, not '%.40s'", wanted);
    LiveGame game = live_game_start(terms, &call->origin, live->now_ms);
    game.seats[side] = seat;
    game.listed = listed;
    reply->json = seat_json(&game, &token, side);
    return live_add_game(live, &game, error);
}

static Denial find_named(Live *live, const char *ids, json_t *games, Error *error) {
    for (int count = 0; *ids; count++) {
        if (count == MAX_LISTED_GAMES)
            return DENY(DENIED_MALFORMED, error, "ids names at most %d games", MAX_LISTED_GAMES);
        size_t length = strcspn(ids, ",");
        char text[ID_LENGTH + 2];
        snprintf(text, sizeof text, "%.*s", (int)length, ids);
        Id id = id_of(text);
        Denial denial = live_store_check_shown(live->store, &id, error);
        if (denial != DENIED_MISSING)
            TRY(denial ? denial : live_store_summary(live->store, &id, games, error));
        ids += length + (ids[length] == ',');
    }
    return GRANTED;
}

Denial games_list(Live *live, const Call *call, Reply *reply, Error *error) {
    json_t *games = json_array();
    reply->json = json_pack("{so}", "games", games);
    if (!reply->json)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    TRY(call->ids ? find_named(live, call->ids, games, error)
                  : live_store_listed(live->store, MAX_LISTED_GAMES, games, error));
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_t *game = json_array_get(games, i);
        Id id = id_of(json_string_value(json_object_get(game, "id")));
        Presence presence = live->host.presence(live->host.context, &id);
        json_object_set_new(game, "connected", connected_json(&presence));
    }
    return mask_json(live->store, games, error);
}

typedef Denial GameOperation(Live *live, const Call *call, LiveGame *game, Reply *reply,
                             Error *error);

// Unless the operation gives another answer, it is the game's state.
static Denial with_game(GameOperation *operation, Live *live, const Call *call, Reply *reply,
                        Error *error) {
    TRY(live_store_check_shown(live->store, &call->id, error));
    LiveGame game;
    Denial denial = live_store_game(live->store, &call->id, &game, error);
    if (!denial) {
        live_game_pass_time(&game, live->now_ms);
        denial = operation(live, call, &game, reply, error);
    }
    if (!denial && !reply->json) {
        Presence presence = live->host.presence(live->host.context, &game.id);
        reply->json = game_state(&game, &presence, live->now_ms);
        denial = mask_json(live->store, reply->json, error);
    }
    live_game_free(&game);
    return denial;
}

static Denial authorise(Live *live, const Call *call, const LiveGame *game, Side *side,
                        Error *error) {
    if (!call->token)
        return DENY(DENIED_NO_TOKEN, error, "send the seat's token, as Authorization: Bearer");
    int found = live_game_side_of(game, call->token);
    if (found == NOBODY)
        return DENY(DENIED_WRONG_TOKEN, error, "that token is not of this game");
    *side = (Side)found;
    live->host.heard_from(live->host.context, &game->id, *side);
    return GRANTED;
}

// A player who sends the token is noted as being there.
static Denial show(Live *live, const Call *call, LiveGame *game, Reply *reply, Error *error) {
    (void)reply;
    authorise(live, call, game, &(Side){WHITE}, error);
    return GRANTED;
}

static Denial join(Live *live, const Call *call, LiveGame *game, Reply *reply, Error *error) {
    Seat seat;
    Token token;
    Side side = WHITE;
    TRY(screened_seat_read(live->store, call->body, &seat, &token, error));
    TRY(live_game_join(game, &seat, live->now_ms, &side, error));
    reply->json = seat_json(game, &token, side);
    return live_save_game(live, game, error);
}

static Denial find_seat(Live *live, const Call *call, LiveGame *game, Reply *reply, Error *error) {
    Side side = WHITE;
    TRY(authorise(live, call, game, &side, error));
    reply->json = json_pack("{ssss}", "id", game->id.text, "side", side_key(side));
    return GRANTED;
}

static Denial play(Live *live, const Call *call, LiveGame *game, Reply *reply, Error *error) {
    (void)reply;
    Side side = WHITE;
    SentTurn sent = {.take_backs = game->take_backs};
    TRY(authorise(live, call, game, &side, error));
    TRY(number_field(call->body, "number", true, &sent.number, error));
    TRY(text_field(call->body, "turn", true, &sent.text, error));
    TRY(number_field(call->body, "takeBacks", false, &sent.take_backs, error));
    int length = game->session.game.length;
    TRY(live_game_play(game, side, sent, live->now_ms, error));
    return game->session.game.length > length ? live_save_game(live, game, error) : GRANTED;
}

static Denial act(Live *live, const Call *call, LiveGame *game, Reply *reply, Error *error) {
    (void)reply;
    Presence presence = live->host.presence(live->host.context, &game->id);
    const char *name = NULL;
    Actor actor = {.presence = &presence, .now_ms = live->now_ms};
    TRY(authorise(live, call, game, &actor.side, error));
    TRY(text_field(call->body, "action", true, &name, error));
    TRY(action_take(game, name, &actor, error));
    // No action applies once there is a rematch, so it was this one that agreed to it.
    if (game->next.text[0]) {
        LiveGame next = live_game_rematch(game, live->now_ms);
        TRY(live_add_game(live, &next, error));
    }
    return live_save_game(live, game, error);
}

Denial games_show(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_game(show, live, call, reply, error);
}

Denial games_join(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_game(join, live, call, reply, error);
}

Denial games_seat(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_game(find_seat, live, call, reply, error);
}

Denial games_play(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_game(play, live, call, reply, error);
}

Denial games_act(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_game(act, live, call, reply, error);
}
