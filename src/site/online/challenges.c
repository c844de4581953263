#include "online/challenges.h"

#include "notation/position_text.h"
#include "online/desertion.h"
#include "online/game_rows.h"
#include "online/master_games.h"
#include "players/blocks.h"
#include "store/fields.h"

#include <sodium.h>
#include <string.h>

enum { MOST_CONSIDERED = 50 }; // of the equal challenges in the lobby

static Denial side_field(const json_t *body, int *side, Error *error) {
    const char *wanted = "random";
    Side named = WHITE;
    TRY(text_field(body, "side", false, &wanted, error));
    bool is_either = strcmp(wanted, "random") == 0;
    if (!is_either && !side_read(wanted, &named, error))
        return DENY(DENIED_TERMS, error, "side is white, black or random, not '%.40s'", wanted);
    *side = is_either ? NOBODY : (int)named;
    return GRANTED;
}

static Denial deny_guest(const char *what, Error *error) {
    return DENY(DENIED_NO_TOKEN, error, "%s needs a player's key, as Authorization: Bearer", what);
}

static Denial deny_blocked(Error *error) {
    return DENY(DENIED_NOT_INVITED, error, "you two cannot play each other");
}

static Denial opponent_field(const Call *call, Challenge *challenge, Error *error) {
    const Account *maker = &challenge->maker.account;
    const char *id = NULL;
    TRY(text_field(call->body, "opponent", false, &id, error));
    if (!id)
        return GRANTED;
    if (!maker->player && strcmp(id, PROVED_MASTER_ID) != 0)
        return deny_guest("a challenge to a player", error);
    Account invited = challenge->invited = account_with_id(call->store, id);
    if (!invited.player)
        return DENY(DENIED_MISSING, error, "there is no such player");
    if (invited.player == maker->player)
        return DENY(DENIED_TERMS, error, "a player cannot challenge themselves");
    if (challenge->is_listed)
        return DENY(DENIED_TERMS, error, "a challenge to one player is not listed");
    if (maker->is_bot && !invited.is_bot)
        return DENY(DENIED_NOT_INVITED, error, "a bot may not challenge a person");
    return either_blocks(call->store, maker->player, invited.player) ? deny_blocked(error)
                                                                     : GRANTED;
}

Denial challenge_read(const Call *call, Challenge *challenge, Error *error) {
    *challenge = (Challenge){0};
    const Account *maker = &challenge->maker.account;
    Terms *terms = &challenge->terms;
    TRY(newcomer_read(call, &challenge->maker, error));
    TRY(terms_read(call->body, terms, error));
    TRY(side_field(call->body, &challenge->side, error));
    TRY(flag_field(call->body, "listed", &challenge->is_listed, error));
    TRY(rated_field(call->body, terms, error));
    challenge->meets = maker->player;
    challenge->welcomes_bots = maker->is_bot;
    TRY(flag_field(call->body, "meet", &challenge->meets, error));
    TRY(flag_field(call->body, "bots", &challenge->welcomes_bots, error));
    TRY(opponent_field(call, challenge, error));
    if (terms->is_rated && !maker->player)
        return deny_guest("a rated game", error);
    terms->is_rated &= !maker->is_unrated && !challenge->invited.is_unrated;
    return GRANTED;
}

// A bot may follow a link that it was given, but takes a seat in the lobby only if it is welcome.
static Denial require_welcome(Store *store, const OnlineGame *game, Side empty,
                              const Account *account, Error *error) {
    if (!account->player && (game->invited || game->is_rated))
        return deny_guest(game->invited ? "a challenge to a player" : "a rated game", error);
    if (game->invited && game->invited != account->player)
        return DENY(DENIED_NOT_INVITED, error, "this challenge is for another player");
    if (account->is_bot && game->is_listed && !game->welcomes_bots)
        return DENY(DENIED_NOT_INVITED, error, "this challenge is for people, not bots");
    int64_t maker = game->seats[other_side(empty)].player;
    return account->player && either_blocks(store, account->player, maker) ? deny_blocked(error)
                                                                           : GRANTED;
}

Denial challenge_accept(const Call *call, OnlineGame *game, const Newcomer *newcomer, Side *side,
                        Reply *reply, Error *error) {
    for (*side = WHITE; *side <= BLACK; (*side)++)
        if (newcomer_holds(newcomer, &game->seats[*side]))
            return GRANTED;
    Seat seat;
    TRY(online_empty_side(game, side, error));
    TRY(require_welcome(call->store, game, *side, &newcomer->account, error));
    TRY(newcomer_seat(call->store, newcomer, &seat, error));
    online_seat(game, *side, &seat, call->time.now_ms);
    online_save_seats(call->store, game);
    return online_save(call, game, reply, error);
}

Denial challenge_decline(const Call *call, OnlineGame *game, Reply *reply, Error *error) {
    Account account;
    TRY(account_of_key(call, &account, error));
    if (online_side_of(game, NULL, &account) != NOBODY)
        return DENY(DENIED_CONFLICT, error, "decline does not apply to one who has a seat");
    if (game->invited != account.player)
        return DENY(DENIED_NOT_INVITED, error, "only the player who was challenged may decline");
    if (online_stage(game) == STAGE_ENDED)
        return GRANTED;
    online_abandon(game, DECLINED, call->time.now_ms);
    return online_save(call, game, reply, error);
}

// The waiting games on the challenge's terms, with who waits in each, and on which side.
#define EQUAL_CHALLENGES(index)                                                                    \
    "SELECT games.id, white IS NULL AS side, coalesce(white, black) AS maker,"                     \
    " coalesce(white_token, black_token) AS token, welcomes_bots, bot"                             \
    " FROM games INDEXED BY " index " LEFT JOIN accounts ON player = coalesce(white, black)"       \
    " WHERE stage = 0 AND NOT hidden AND paused_at IS NULL AND due > ?5"                           \
    " AND rules = ?1 AND seconds = ?2 AND increment = ?3 AND rated = ?4"

#define TERMS_AND_TIME(terms, call)                                                                \
    sql_text((terms).rules->name), sql_int((terms).control.start_ms / 1000),                       \
        sql_int((terms).control.increment_ms / 1000), sql_int((terms).is_rated),                   \
        sql_int((call)->time.now_ms)

static bool suits(const Call *call, SqlRow *waiting, const Challenge *challenge) {
    const Account *account = &challenge->maker.account;
    Seat seat = {row_int64(waiting, "maker"), digest_restore(row_text(waiting, "token"))};
    return row_int(waiting, "side") != challenge->side &&
           !newcomer_holds(&challenge->maker, &seat) &&
           (!row_int(waiting, "bot") || challenge->welcomes_bots) &&
           (!account->is_bot || row_int(waiting, "welcomes_bots")) &&
           !(account->player && either_blocks(call->store, account->player, seat.player)) &&
           !(challenge->is_seek && desertion_wait_ms(call, seat.player) > 0);
}

// Whoever has waited longest of those who are watching their game, or else the latest to come.
static Id equal_in_lobby(const Call *call, const Challenge *challenge) {
    Id best = {0};
    for (SqlRow *row =
             QUERY(call->store,
                   EQUAL_CHALLENGES("games_in_lobby") " AND listed ORDER BY number DESC LIMIT ?6",
                   TERMS_AND_TIME(challenge->terms, call), sql_int(MOST_CONSIDERED));
         row; row = row_next(row)) {
        Id id = id_of(row_text(row, "id"));
        Presence presence = attendance_of(call->site->attendance, &id, call->time.now_ms);
        if (((!challenge->is_seek && !best.text[0]) || presence.connected[row_int(row, "side")]) &&
            suits(call, row, challenge))
            best = id;
    }
    return best;
}

// A guest who asks again with the same token has lost the answer, and someone is waiting for them.
static Id already_met(const Call *call, const Challenge *challenge) {
    const char *token = challenge->maker.token.text;
    Digest digest = digest_of_text(token);
    SqlRow *row = QUERY(call->store,
                        "SELECT id FROM games INDEXED BY games_just_met"
                        " WHERE stage = 1 AND listed AND played < 2 AND rules = ?1"
                        " AND NOT hidden AND ?2 IN (white_token, black_token)",
                        sql_text(challenge->terms.rules->name), sql_text(digest.text));
    return id_of(row_text(row, "id"));
}

static Id game_to_meet(const Call *call, const Challenge *challenge) {
    Id met = challenge->maker.account.player ? (Id){0} : already_met(call, challenge);
    return met.text[0] ? met : equal_in_lobby(call, challenge);
}

// Two players who challenge each other alike get one game, as does one who asks twice.
static Id equal_between(const Call *call, const Challenge *challenge) {
    SqlRow *row = QUERY(
        call->store,
        EQUAL_CHALLENGES("games_by_invited") " AND invited IN (?6, ?7)"
                                             " AND (invited = ?6 AND maker = ?7 AND side <> ?8"
                                             " OR invited = ?7 AND maker = ?6 AND 1 - side <> ?8)",
        TERMS_AND_TIME(challenge->terms, call), sql_int(challenge->maker.account.player),
        sql_int(challenge->invited.player), sql_int(challenge->side));
    return id_of(row_text(row, "id"));
}

// So that nobody can fill another's list, a new challenge replaces the last one to that player.
static Denial withdraw_earlier(const Call *call, const Challenge *challenge, Reply *reply,
                               Error *error) {
    SqlRow *row =
        QUERY(call->store,
              "SELECT id FROM games INDEXED BY games_by_invited"
              " WHERE invited = ?1 AND stage = 0 AND coalesce(white, black) = ?2",
              sql_int(challenge->invited.player), sql_int(challenge->maker.account.player));
    Id id = id_of(row_text(row, "id"));
    return row ? online_stop(call, &id, NOBODY, reply, error) : GRANTED;
}

static Side side_of_maker(const Challenge *challenge) {
    return challenge->side == NOBODY ? (Side)randombytes_uniform(2) : (Side)challenge->side;
}

static Denial begin_against_master(const Call *call, const Challenge *challenge, Id *id, Side *side,
                                   Reply *reply, Error *error) {
    TRY(master_admit(call, challenge->terms, reply, error));
    OnlineGame game = online_start(challenge->terms, call->time.now_ms);
    *id = game.id;
    *side = side_of_maker(challenge);
    game.seats[other_side(*side)].player = challenge->invited.player;
    game.is_masters[other_side(*side)] = true;
    TRY(newcomer_seat(call->store, &challenge->maker, &game.seats[*side], error));
    return online_add(call, &game, reply, error);
}

static Denial begin_waiting(const Call *call, const Challenge *challenge, Id *id, Side *side,
                            Reply *reply, Error *error) {
    if (challenge->invited.player)
        TRY(withdraw_earlier(call, challenge, reply, error));
    OnlineGame game = online_start(challenge->terms, call->time.now_ms);
    game.is_listed = challenge->is_listed;
    game.welcomes_bots = challenge->welcomes_bots;
    game.invited = challenge->invited.player;
    *id = game.id;
    *side = side_of_maker(challenge);
    TRY(newcomer_seat(call->store, &challenge->maker, &game.seats[*side], error));
    return online_add(call, &game, reply, error);
}

static Denial take_up(const Call *call, const Challenge *challenge, const Id *id, Side *side,
                      Reply *reply, Error *error) {
    OnlineGame game;
    Denial denial = online_load(call->store, id, &game, error);
    game.is_paired = challenge->is_seek;
    if (!denial)
        denial = challenge_accept(call, &game, &challenge->maker, side, reply, error);
    online_free(&game);
    return denial;
}

Denial challenge_post(const Call *call, const Challenge *challenge, Id *id, Side *side,
                      Reply *reply, Error *error) {
    if (is_proved_master(&challenge->invited))
        return begin_against_master(call, challenge, id, side, reply, error);
    *id = challenge->invited.player                  ? equal_between(call, challenge)
          : challenge->is_listed && challenge->meets ? game_to_meet(call, challenge)
                                                     : (Id){0};
    return id->text[0] ? take_up(call, challenge, id, side, reply, error)
                       : begin_waiting(call, challenge, id, side, reply, error);
}

Denial challenge_meet(const Call *call, Terms terms, const Account *account, bool takes_bots,
                      Id *id, Side *side, Reply *reply, Error *error) {
    Challenge challenge = {
        {.account = *account}, terms, NOBODY, .welcomes_bots = takes_bots, .is_seek = true};
    *id = equal_in_lobby(call, &challenge);
    return id->text[0] ? take_up(call, &challenge, id, side, reply, error) : GRANTED;
}
