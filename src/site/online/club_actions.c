#include "online/club_actions.h"

#include "base/text.h"
#include "notation/game_text.h"
#include "online/actions.h"
#include "online/pairing.h"
#include "online/public_names.h"

#include <string.h>

Denial club_authorise(const Club *club, const char *token, bool *organises, int *member,
                      Error *error) {
    *organises = token_opens(token, &club->organiser.key);
    *member = club_member_of(club, token);
    if (!token)
        return DENY(DENIED_NO_TOKEN, error, "send your token, as Authorization: Bearer");
    return *organises || *member != NOBODY
               ? GRANTED
               : DENY(DENIED_WRONG_TOKEN, error, "that token is not of this club");
}

static Denial start_game(Live *live, const Club *club, Pairing *pairing, Error *error) {
    LiveGame game = live_game_start(club->terms, &club->origin, live->now_ms);
    game.club = club->id;
    for (Side side = WHITE; side <= BLACK; side++) {
        int member = pairing->players[side];
        if (member == NOBODY || !club->members[member].seat.key.text[0])
            return GRANTED;
        game.seats[side] = club->members[member].seat;
    }
    pairing->game = game.id;
    return live_add_game(live, &game, error);
}

static Denial require_round_over(const Club *club, Error *error) {
    return club_round_is_over(club)
               ? GRANTED
               : DENY(DENIED_NOT_NOW, error, "round %d still lacks a result", club->round_count);
}

static Denial pair(Live *live, const Call *call, Club *club, Error *error) {
    bool wooden = false;
    TRY(flag_field(call->body, "wooden", &wooden, error));
    TRY(require_round_over(club, error));
    if (club_present(club) < 2 || club->round_count == MAX_ROUNDS)
        return DENY(DENIED_NOT_NOW, error, "a round needs two players, and there are at most %d",
                    MAX_ROUNDS);
    Round round = pair_round(club);
    for (int board = 0; board < round.boards && !wooden; board++)
        TRY(start_game(live, club, &round.pairings[board], error));
    club->rounds[club->round_count++] = round;
    club->finished = false;
    return GRANTED;
}

static Denial finish(Live *live, const Call *call, Club *club, Error *error) {
    (void)live;
    (void)call;
    TRY(require_round_over(club, error));
    club->finished = true;
    return GRANTED;
}

static Denial add_member(Live *live, const Call *call, Club *club, Error *error) {
    Seat seat;
    TRY(screened_seat_read(live->store, call->body, &seat, &(Token){0}, error));
    seat.key = (Digest){0};
    return club_admit(club, &seat, &(int){0}, error);
}

// Ends a pairing's online game, if that is still on: `resigner` resigns, or else it is called off.
static Denial end_game(Live *live, const Pairing *pairing, int resigner, Error *error) {
    if (!pairing->game.text[0])
        return GRANTED;
    LiveGame game;
    Denial denial = live_store_game(live->store, &pairing->game, &game, error);
    if (!denial && live_game_stage(&game) != STAGE_ENDED) {
        if (resigner == NOBODY)
            live_game_call_off(&game, live->now_ms);
        else
            action_take(&game, "resign", &(Actor){(Side)resigner, NULL, live->now_ms}, error);
        denial = live_save_game(live, &game, error);
    }
    live_game_free(&game);
    return denial == DENIED_MISSING ? GRANTED : denial;
}

static Denial enter_result(Live *live, const Call *call, Club *club, Error *error) {
    int round = 0;
    int board = 0;
    const char *text = NULL;
    TRY(number_field(call->body, "round", true, &round, error));
    TRY(number_field(call->body, "board", true, &board, error));
    TRY(text_field(call->body, "result", true, &text, error));
    Result result = UNFINISHED;
    if (!result_read(text, &result) || result == UNFINISHED)
        return DENY(DENIED_TERMS, error, "a result is 1-0, 0-1 or 1/2-1/2, not '%.40s'", text);
    if (round < 1 || round > club->round_count || board < 1 ||
        board > club->rounds[round - 1].boards)
        return DENY(DENIED_NOT_NOW, error, "there is no board %d in round %d", board, round);
    Pairing *pairing = &club->rounds[round - 1].pairings[board - 1];
    if (pairing->result != UNFINISHED && !pairing->entered)
        return DENY(DENIED_NOT_NOW, error, "that board has its result, which was not entered");
    pairing->result = result;
    pairing->entered = true;
    return end_game(live, pairing, NOBODY, error);
}

// Someone who leaves resigns an online game that is still on.
static Denial set_present(Live *live, Club *club, int member, bool present, Error *error) {
    if (member < 0 || member >= club->member_count)
        return DENY(DENIED_MALFORMED, error, "\"member\" must be the number of a member");
    club->members[member].present = present;
    if (present || club->round_count == 0)
        return GRANTED;
    const Round *round = &club->rounds[club->round_count - 1];
    for (int board = 0; board < round->boards; board++)
        for (int side = WHITE; side <= BLACK; side++)
            if (round->pairings[board].players[side] == member)
                TRY(end_game(live, &round->pairings[board], side, error));
    return GRANTED;
}

static const struct {
    const char *name;
    Denial (*act)(Live *live, const Call *call, Club *club, Error *error);
} ORGANISERS_ACTIONS[] = {
    {"pair", pair}, {"result", enter_result}, {"add", add_member}, {"finish", finish}};

Denial club_act(Live *live, const Call *call, Club *club, Error *error) {
    bool organises = false;
    int own = NOBODY;
    const char *name = NULL;
    TRY(club_authorise(club, call->token, &organises, &own, error));
    TRY(text_field(call->body, "action", true, &name, error));
    int member = own;
    TRY(number_field(call->body, "member", false, &member, error));
    bool returns = strcmp(name, "return") == 0;
    if ((returns || strcmp(name, "leave") == 0) && (organises || member == own))
        return set_present(live, club, member, returns, error);
    if (!organises)
        return DENY(DENIED_WRONG_TOKEN, error, "only the organiser may do that");
    for (size_t i = 0; i < COUNT_OF(ORGANISERS_ACTIONS); i++)
        if (strcmp(name, ORGANISERS_ACTIONS[i].name) == 0)
            return ORGANISERS_ACTIONS[i].act(live, call, club, error);
    return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", name);
}
