#include "online/live.h"

Denial live_save_game(Live *live, LiveGame *game, Error *error) {
    game->revision++;
    live->host.changed(live->host.context, &game->id, true);
    if (game->club.text[0])
        live->host.changed(live->host.context, &game->club, live_game_stage(game) == STAGE_ENDED);
    return live_store_put_game(live->store, game, error);
}

Denial live_add_game(Live *live, LiveGame *game, Error *error) {
    Counts counts;
    TRY(live_store_count(live->store, &game->origin, &counts, error));
    if (counts.unfinished_games_of_origin >= live->address_share ||
        counts.games_of_origin >= KEPT_GAMES_PER_SHARE * live->address_share)
        return DENY(DENIED_ADDRESS_LIMIT, error,
                    "an address may have %d unfinished games, and %d in all", live->address_share,
                    KEPT_GAMES_PER_SHARE * live->address_share);
    if (counts.unfinished_games >= MAX_UNFINISHED_GAMES)
        return DENY(DENIED_BUSY, error, "the server holds its most games, %d",
                    MAX_UNFINISHED_GAMES);
    TRY(live_store_prune(live->store, MAX_KEPT_GAMES, error));
    return live_save_game(live, game, error);
}

// One that is damaged goes too, or it would be due for ever.
static Denial end_or_remove(Live *live, const Id *id, Error *error) {
    LiveGame game;
    Denial denial = live_store_game(live->store, id, &game, error);
    if (!denial && live_game_stage(&game) != STAGE_ENDED) {
        live_game_pass_time(&game, live->now_ms);
        denial = live_save_game(live, &game, error);
    } else if (denial != DENIED_STORE) {
        live->host.changed(live->host.context, id, false);
        denial = live_store_remove_game(live->store, id, error);
    }
    live_game_free(&game);
    return denial;
}

Denial live_catch_up(Live *live, Error *error) {
    for (Denial denial = GRANTED;;) {
        Id game = live_store_due_game(live->store, live->now_ms);
        Id club = live_store_due_club(live->store, live->now_ms);
        if (denial || (!game.text[0] && !club.text[0]))
            return denial;
        TRY(live_store_begin(live->store, error));
        if (game.text[0]) {
            denial = end_or_remove(live, &game, error);
        } else {
            live->host.changed(live->host.context, &club, false);
            denial = live_store_remove_club(live->store, &club, error);
        }
        live_store_end(live->store, !denial);
    }
}

Denial live_call(Live *live, Operation *operation, const Call *call, Reply *reply, Error *error) {
    *reply = (Reply){0};
    TRY(live_catch_up(live, error));
    if (!call->body)
        return operation(live, call, reply, error);
    TRY(live_store_begin(live->store, error));
    Denial denial = operation(live, call, reply, error);
    live_store_end(live->store, !denial);
    return denial;
}
