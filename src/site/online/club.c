#include "online/club.h"

#include "notation/game_text.h"
#include "online/referee.h"
#include "online/shares.h"
#include "players/schooling.h"

#include <stdio.h>
#include <string.h>

const char *system_name(System system) {
    return system == SWISS ? "swiss" : "allPlayAll";
}

static void read_member(SqlRow *row, Member *member) {
    member->seat = (Seat){row_int64(row, "player"), digest_restore(row_text(row, "token"))};
    snprintf(member->name.text, sizeof member->name.text, "%s", row_text(row, "name"));
}

// clang-format off
static const char MEMBERS[] =
    "SELECT members.*, " NAME_IN_CLASS("members.player", "?3") " AS name,"
    " token NOT NULL OR iif(card IS NULL, id NOT NULL,"
    " EXISTS (SELECT 1 FROM devices WHERE player = members.player)) AS has_device"
    " FROM members LEFT JOIN accounts USING (player) LEFT JOIN pupils USING (player)"
    " WHERE club = ?1 ORDER BY number LIMIT ?2";
// clang-format on

static void load_members(Store *store, Club *club) {
    Tournament *tournament = &club->tournament;
    for (SqlRow *row = QUERY(store, MEMBERS, sql_text(club->id.text), sql_int(MAX_MEMBERS),
                             sql_text(club->class.text));
         row; row = row_next(row)) {
        tournament->present[tournament->member_count] = row_int(row, "present");
        club->members[tournament->member_count].has_device = row_int(row, "has_device");
        read_member(row, &club->members[tournament->member_count++]);
    }
}

static bool read_pairing(SqlRow *row, Club *club) {
    Tournament *tournament = &club->tournament;
    int round = row_int(row, "round");
    Pairing pairing = {{row_int(row, "white"), row_int(row, "black")}, WHITE_WINS};
    if (round < 0 || round >= MAX_ROUNDS || tournament->rounds[round].boards == MAX_BOARDS ||
        pairing.players[WHITE] < 0 || pairing.players[WHITE] >= tournament->member_count ||
        pairing.players[BLACK] < RESTS || pairing.players[BLACK] >= tournament->member_count ||
        (pairing.players[BLACK] != RESTS && !result_read(row_text(row, "result"), &pairing.result)))
        return false;
    int board = tournament->rounds[round].boards++;
    tournament->round_count = round + 1;
    tournament->rounds[round].pairings[board] = pairing;
    const char *reason = row_text(row, "reason");
    club->boards[round][board] =
        (Board){row_int64(row, "id"), id_of(row_text(row, "game")), row_int(row, "hidden"),
                strcmp(reason, "entered") == 0, strcmp(reason, abandonment_name(FORFEITED)) == 0};
    return true;
}

static bool load_pairings(Store *store, Club *club) {
    for (SqlRow *row =
             QUERY(store,
                   "SELECT pairings.id, round, pairings.white, pairings.game, reason,"
                   " coalesce(pairings.black, ?2) AS black, coalesce(result, '*') AS result,"
                   " (SELECT hidden FROM games WHERE id = pairings.game) AS hidden"
                   " FROM pairings LEFT JOIN results ON results.id ="
                   "  (SELECT max(id) FROM results WHERE pairing = pairings.id)"
                   " WHERE club = ?1 ORDER BY round, board",
                   sql_text(club->id.text), sql_int(RESTS));
         row; row = row_next(row))
        if (!read_pairing(row, club))
            return false;
    return true;
}

Denial club_load_unguarded(const Call *call, Club *club, Error *error) {
    memset(club, 0, sizeof *club);
    club->id = id_of(call->id);
    SqlRow *row =
        QUERY(call->store,
              "SELECT *, organiser AS player, " CLUB_NAME " AS name FROM clubs WHERE id = ?1",
              sql_text(club->id.text));
    if (!row || row_int(row, "hidden"))
        return DENY(DENIED_MISSING, error, "%s",
                    row ? "the host has hidden it" : "there is no such club");
    club->class = id_of(row_text(row, "class"));
    club->terms.control = time_control_in(row);
    club->revision = row_int(row, "revision");
    club->is_finished = row_int(row, "finished");
    club->welcomes_bots = row_int(row, "welcomes_bots");
    read_member(row, &club->organiser);
    load_members(call->store, club);
    if (!rules_read(row_text(row, "rules"), &club->terms.rules, error) ||
        !load_pairings(call->store, club))
        return DENY(DENIED_MISSING, error, "a stored club is damaged");
    Tournament *tournament = &club->tournament;
    if (tournament->round_count == 0)
        tournament->system = system_for(tournament_present(tournament));
    else if (strcmp(row_text(row, "system"), system_name(SWISS)) == 0)
        tournament->system = SWISS;
    return GRANTED;
}

Denial club_load(const Call *call, Club *club, Error *error) {
    TRY(club_load_unguarded(call, club, error));
    return class_require_key(call, &club->class, error);
}

Denial club_add(const Call *call, const Id *id, const Seat *organiser, Terms terms,
                bool welcomes_bots, Error *error) {
    RUN(call->store,
        "INSERT INTO clubs (id, organiser, token, rules, seconds, increment, welcomes_bots, due)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, 0)",
        sql_text(id->text), sql_int(organiser->player), sql_text(organiser->token.text),
        sql_text(terms.rules->name), sql_int(terms.control.start_ms / 1000),
        sql_int(terms.control.increment_ms / 1000), sql_int(welcomes_bots));
    return share_count_club(call, id, error);
}

static int member_with(const Club *club, const char *token, const Account *account) {
    for (int i = 0; i < club->tournament.member_count; i++)
        if (seat_opens(&club->members[i].seat, token, account))
            return i;
    return NOBODY;
}

Denial club_authorise(const Call *call, const Club *club, bool *organises, int *member,
                      Error *error) {
    Account account;
    TRY(account_if_key(call, &account, error));
    *organises = token_opens(call->token, &club->organiser.seat.token) ||
                 account.player == club->organiser.seat.player;
    *member = member_with(club, call->token, &account);
    if (!call->token)
        return DENY(DENIED_NO_TOKEN, error, "send your token, as Authorization: Bearer");
    return *organises || *member != NOBODY
               ? GRANTED
               : DENY(DENIED_WRONG_TOKEN, error, "that token is not of this club");
}

Denial club_require_free_name(Store *store, const char *club, const Name *name, int64_t player,
                              Error *error) {
    for (SqlRow *row = QUERY(store,
                             "SELECT spelling FROM members JOIN players ON id = player"
                             " JOIN names ON names.number = name WHERE club = ?1 AND player <> ?2",
                             sql_text(club), sql_int(player));
         row; row = row_next(row))
        if (same_name(row_text(row, "spelling"), name->text))
            return DENY(DENIED_NAME_TAKEN, error, "someone in this club has that name already");
    return GRANTED;
}

Denial club_require_own_name(Store *store, const Id *club, int64_t player, Error *error) {
    SqlRow *row =
        QUERY(store, "SELECT spelling FROM players JOIN names ON number = name WHERE id = ?1",
              sql_int(player));
    Name name;
    snprintf(name.text, sizeof name.text, "%s", row_text(row, "spelling"));
    return club_require_free_name(store, club->text, &name, player, error);
}

Denial club_admit(Store *store, const Club *club, const Newcomer *newcomer, bool has_device,
                  int *member, Error *error) {
    *member = has_device ? member_with(club, newcomer->token.text, &newcomer->account) : NOBODY;
    if (*member != NOBODY)
        return GRANTED;
    if (club->is_finished)
        return DENY(DENIED_CONFLICT, error, "this evening is over");
    if (newcomer->account.is_bot && !club->welcomes_bots)
        return DENY(DENIED_NOT_INVITED, error, "this club is for people, not bots");
    Seat seat;
    TRY(newcomer_seat(store, newcomer, &seat, error));
    if (!club->class.text[0])
        TRY(club_require_own_name(store, &club->id, seat.player, error));
    *member = club->tournament.member_count;
    if (*member == MAX_MEMBERS)
        return DENY(DENIED_FULL, error, "a club has at most %d members", MAX_MEMBERS);
    RUN(store, "INSERT INTO members (club, number, player, token) VALUES (?1, ?2, ?3, ?4)",
        sql_text(club->id.text), sql_int(*member), sql_int(seat.player),
        sql_text_or_null(has_device ? seat.token.text : ""));
    return GRANTED;
}

Denial club_note_change(const Call *call, const Id *id, Reply *reply, Error *error) {
    RUN(call->store, "UPDATE clubs SET revision = revision + 1, due = ?2 WHERE id = ?1",
        sql_text(id->text), sql_int(call->time.now_ms + KEPT_MS));
    return reply_announce(reply, id, true, error);
}
