#include "online/club_actions.h"

#include "notation/game_text.h"
#include "online/game_rows.h"
#include "players/schooling.h"
#include "store/fields.h"
#include "system/system.h"

#include <string.h>

static bool both_have_devices(const Club *club, const Pairing *pairing) {
    return pairing->players[BLACK] != RESTS && club->members[pairing->players[WHITE]].has_device &&
           club->members[pairing->players[BLACK]].has_device;
}

static Denial start_game(const Call *call, const Club *club, const Pairing *pairing, Id *id,
                         Reply *reply, Error *error) {
    OnlineGame game = online_start(club->terms, call->time.now_ms);
    game.club = club->id;
    for (Side side = WHITE; side <= BLACK; side++)
        game.seats[side] = club->members[pairing->players[side]].seat;
    *id = game.id;
    return online_add(call, &game, reply, error);
}

static Denial require_round_over(const Tournament *tournament, Error *error) {
    return tournament_round_is_over(tournament)
               ? GRANTED
               : DENY(DENIED_CONFLICT, error, "round %d still lacks a result",
                      tournament->round_count);
}

Denial club_pair(const Call *call, const Club *club, Reply *reply, Error *error) {
    const Tournament *tournament = &club->tournament;
    bool is_wooden = false;
    TRY(flag_field(call->body, "wooden", &is_wooden, error));
    TRY(require_round_over(tournament, error));
    if (tournament_present(tournament) < 2 || tournament->round_count == MAX_ROUNDS)
        return DENY(DENIED_CONFLICT, error, "a round needs two players, and there are at most %d",
                    MAX_ROUNDS);
    Round round = tournament_pair(tournament);
    for (int board = 0; board < round.boards; board++) {
        const Pairing *pairing = &round.pairings[board];
        Id game = {0};
        if (!is_wooden && both_have_devices(club, pairing))
            TRY(start_game(call, club, pairing, &game, reply, error));
        RUN(call->store,
            "INSERT INTO pairings (club, round, board, white, black, game)"
            " VALUES (?1, ?2, ?3, ?4, nullif(?5, ?6), ?7)",
            sql_text(club->id.text), sql_int(tournament->round_count), sql_int(board),
            sql_int(pairing->players[WHITE]), sql_int(pairing->players[BLACK]), sql_int(RESTS),
            sql_text_or_null(game.text));
    }
    RUN(call->store, "UPDATE clubs SET system = ?2, finished = 0 WHERE id = ?1",
        sql_text(club->id.text), sql_text(system_name(tournament->system)));
    return GRANTED;
}

static Denial finish(const Call *call, const Club *club, Reply *reply, Error *error) {
    (void)reply;
    TRY(require_round_over(&club->tournament, error));
    RUN(call->store, "UPDATE clubs SET finished = 1 WHERE id = ?1", sql_text(club->id.text));
    return GRANTED;
}

// A class's club takes no guest, whose name would be stored with the public ones.
static Denial add_pupil(const Call *call, const Club *club, Error *error) {
    Newcomer pupil = {0};
    TRY(pupil_field(call, &club->class, &pupil.account.player, error));
    return club_admit(call->store, club, &pupil, true, &(int){0}, error);
}

static Denial add_member(const Call *call, const Club *club, Reply *reply, Error *error) {
    (void)reply;
    if (club->class.text[0])
        return add_pupil(call, club, error);
    Newcomer newcomer;
    TRY(guest_read(call->body, &newcomer, error));
    return club_admit(call->store, club, &newcomer, false, &(int){0}, error);
}

// A forfeit may be corrected too, as the two may have moved to a wooden board.
static Denial enter_result(const Call *call, const Club *club, Reply *reply, Error *error) {
    const Tournament *tournament = &club->tournament;
    int round = 0;
    int number = 0;
    const char *text = NULL;
    TRY(number_field(call->body, "round", true, &round, error));
    TRY(number_field(call->body, "board", true, &number, error));
    TRY(text_field(call->body, "result", true, &text, error));
    Result result = UNFINISHED;
    if (!result_read(text, &result) || result == UNFINISHED)
        return DENY(DENIED_TERMS, error, "a result is 1-0, 0-1 or 1/2-1/2, not '%.40s'", text);
    if (round < 1 || round > tournament->round_count || number < 1 ||
        number > tournament->rounds[round - 1].boards)
        return DENY(DENIED_CONFLICT, error, "there is no board %d in round %d", number, round);
    const Pairing *pairing = &tournament->rounds[round - 1].pairings[number - 1];
    const Board *board = &club->boards[round - 1][number - 1];
    if (pairing->result != UNFINISHED && !board->was_entered && !board->was_forfeited)
        return DENY(DENIED_CONFLICT, error, "that board has its result, which was not entered");
    TRY(online_stop(call, &board->game, NOBODY, reply, error));
    RUN(call->store,
        "INSERT INTO results (pairing, white, black, rules, result, reason, ended)"
        " VALUES (?1, ?2, ?3, ?4, ?5, 'entered', ?6)",
        sql_int(board->id), sql_int(club->members[pairing->players[WHITE]].seat.player),
        sql_int(club->members[pairing->players[BLACK]].seat.player),
        sql_text(club->terms.rules->name), sql_text(result_text(result)), sql_int(calendar_ms()));
    return GRANTED;
}

// Someone who leaves resigns an online game that is still on.
static Denial set_present(const Call *call, const Club *club, int member, bool is_present,
                          Reply *reply, Error *error) {
    const Tournament *tournament = &club->tournament;
    if (member < 0 || member >= tournament->member_count)
        return DENY(DENIED_MALFORMED, error, "\"member\" must be the number of a member");
    RUN(call->store, "UPDATE members SET present = ?3 WHERE club = ?1 AND number = ?2",
        sql_text(club->id.text), sql_int(member), sql_int(is_present));
    int last = tournament->round_count - 1;
    for (int board = 0; !is_present && last >= 0 && board < tournament->rounds[last].boards;
         board++)
        for (int side = WHITE; side <= BLACK; side++)
            if (tournament->rounds[last].pairings[board].players[side] == member)
                TRY(online_stop(call, &club->boards[last][board].game, side, reply, error));
    return GRANTED;
}

static const struct {
    const char *name;
    Denial (*act)(const Call *call, const Club *club, Reply *reply, Error *error);
} ORGANISERS_ACTIONS[] = {
    {"pair", club_pair}, {"result", enter_result}, {"add", add_member}, {"finish", finish}};

Denial club_act(const Call *call, const Club *club, Reply *reply, Error *error) {
    bool organises = false;
    int own = NOBODY;
    const char *name = NULL;
    TRY(club_authorise(call, club, &organises, &own, error));
    TRY(text_field(call->body, "action", true, &name, error));
    int member = own;
    TRY(number_field(call->body, "member", false, &member, error));
    bool returns = strcmp(name, "return") == 0;
    if ((returns || strcmp(name, "leave") == 0) && (organises || member == own))
        return set_present(call, club, member, returns, reply, error);
    if (!organises)
        return DENY(DENIED_WRONG_TOKEN, error, "only the organiser may do that");
    for (size_t i = 0; i < COUNT_OF(ORGANISERS_ACTIONS); i++)
        if (strcmp(name, ORGANISERS_ACTIONS[i].name) == 0)
            return ORGANISERS_ACTIONS[i].act(call, club, reply, error);
    return DENY(DENIED_MALFORMED, error, "there is no action '%.40s'", name);
}
