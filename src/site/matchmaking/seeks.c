#include "matchmaking/seeks.h"

#include "matchmaking/matchmaker.h"
#include "matchmaking/roll_call.h"
#include "matchmaking/seek_limits.h"
#include "notation/position_text.h"
#include "players/keys.h"
#include "ratings/ratings.h"
#include "store/fields.h"
#include "system/system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Denial begin_answer(const Seek *seek, Reply *reply, Error *error) {
    int64_t *asker = reply_carry(reply, sizeof *asker, free);
    reply->json = json_pack("{sssoso}", "id", seek->id.text, "game", text_or_null(seek->game.text),
                            "side", text_or_null(seek->game.text[0] ? side_key(seek->side) : ""));
    if (!asker || !reply->json)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    *asker = seek->seeker.player;
    return GRANTED;
}

Denial seeks_finish_answer(const Call *call, Reply *reply, Error *error) {
    roll_call_take(call);
    json_t *here = roll_call_here(call->site->roll_call, *(const int64_t *)reply->carried);
    return json_object_set_new(reply->json, "here", here) == 0
               ? GRANTED
               : DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
}

// A request that was resent, or sent before its player could know of a game, gets that game and
// not a second.
static bool has_game_to_tell(const Call *call, const Seek *last, Terms terms) {
    int64_t since_pairing_ms = last->seeker.waited_ms;
    bool was_told = seek_silence_ms(call, &last->id) <= since_pairing_ms;
    return last->awaits_player && since_pairing_ms < SEEK_LAPSE_MS &&
           (same_terms(last->terms, terms) || !was_told);
}

static bool is_waiting_on(const Call *call, const Seek *last, Terms terms) {
    return last->number && !last->game.text[0] && !seek_has_lapsed(call, last) &&
           same_terms(last->terms, terms);
}

static Denial make_seek(const Call *call, const Account *account, Terms terms, Seek *seek,
                        Reply *reply, Error *error) {
    TRY(seek_limit_player(call, account->player, reply, error));
    Rating rating = rating_of(call->store, account->player, terms.rules, calendar_ms());
    *seek = seek_add(call, account, terms, (int)lround(rating.rating));
    return GRANTED;
}

static Denial look_for_game(const Call *call, Seek *seek, bool takes_bots, Reply *reply,
                            Error *error) {
    seek_set_takes_bots(call->store, seek, takes_bots);
    TRY(matchmaker_try(call, seek, reply, error));
    return seek->game.text[0] ? GRANTED : seek_limit_waiting(call, seek->number, error);
}

Denial seeks_create(const Call *call, Reply *reply, Error *error) {
    Account account;
    Terms terms;
    bool takes_bots = false;
    TRY(account_of_key(call, &account, error));
    TRY(terms_read(call->body, &terms, error));
    TRY(rated_field(call->body, &terms, error));
    TRY(flag_field(call->body, "bots", &takes_bots, error));
    Seek seek = seek_of_player(call, account.player);
    if (!has_game_to_tell(call, &seek, terms)) {
        if (!is_waiting_on(call, &seek, terms))
            TRY(make_seek(call, &account, terms, &seek, reply, error));
        TRY(look_for_game(call, &seek, takes_bots, reply, error));
    }
    seek_note_heard(call, &seek.id);
    reply->has_created = true;
    return begin_answer(&seek, reply, error);
}

static Denial find_own_seek(const Call *call, Seek *seek, Error *error) {
    Account account;
    TRY(account_of_key(call, &account, error));
    Id id = id_of(call->id);
    *seek = seek_with_id(call, &id);
    if (!seek->number || seek_has_lapsed(call, seek))
        return DENY(DENIED_MISSING, error, "there is no such seek: it may have lapsed");
    if (seek->seeker.player != account.player)
        return DENY(DENIED_WRONG_TOKEN, error, "that seek is another player's");
    return GRANTED;
}

Denial seeks_show(const Call *call, Reply *reply, Error *error) {
    Seek seek;
    TRY(find_own_seek(call, &seek, error));
    seek_note_polled(call, &seek.id);
    TRY(begin_answer(&seek, reply, error));
    return seeks_finish_answer(call, reply, error);
}

// An action that comes after the pairing changes nothing, and its answer names the game.
Denial seeks_act(const Call *call, Reply *reply, Error *error) {
    Seek seek;
    const char *action = NULL;
    TRY(find_own_seek(call, &seek, error));
    TRY(text_field(call->body, "action", true, &action, error));
    bool pauses = strcmp(action, "pause") == 0;
    if (!pauses && strcmp(action, "cancel") != 0)
        return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", action);
    if (pauses)
        seek_note_paused(call, &seek.id);
    else if (seek.game.text[0])
        seek_note_heard(call, &seek.id);
    else
        seek_delete(call->store, &seek);
    return begin_answer(&seek, reply, error);
}

Denial seeks_list(const Call *call, Reply *reply, Error *error) {
    Account account;
    TRY(account_if_key(call, &account, error));
    roll_call_take(call);
    reply->json = json_pack("{soso}", "here", roll_call_here(call->site->roll_call, account.player),
                            "waiting", roll_call_waiting(call, account.player));
    return GRANTED;
}
