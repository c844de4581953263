#include "online/club_views.h"

#include "notation/game_text.h"
#include "notation/record.h"
#include "online/game_json.h"
#include "online/game_rows.h"
#include "ratings/ratings.h"
#include "store/fields.h"

#include <stdio.h>
#include <string.h>

static json_t *members_json(Store *store, const Club *club) {
    json_t *members = json_array();
    for (int i = 0; i < club->tournament.member_count; i++) {
        const Member *member = &club->members[i];
        json_t *card = is_guests(&member->seat)
                           ? json_null()
                           : player_card(store, member->seat.player, club->terms.rules);
        json_object_set_new(card, "name", json_string(member->name.text));
        json_array_append_new(members, json_pack("{ss sb sb so}", "name", member->name.text,
                                                 "present", club->tournament.present[i],
                                                 "hasDevice", member->has_device, "player", card));
    }
    return members;
}

static json_t *pairing_json(const Pairing *pairing, const Board *board) {
    int black = pairing->players[BLACK];
    return json_pack("{si so ss sb so so* so*}", "white", pairing->players[WHITE], "black",
                     black == RESTS ? json_null() : json_integer(black), "result",
                     result_text(pairing->result), "entered", board->was_entered, "game",
                     text_or_null(board->is_hidden ? NULL : board->game.text), "forfeit",
                     board->was_forfeited ? json_true() : NULL, "hidden",
                     board->is_hidden ? json_true() : NULL);
}

static json_t *rounds_json(const Club *club) {
    json_t *rounds = json_array();
    for (int number = 0; number < club->tournament.round_count; number++) {
        const Round *round = &club->tournament.rounds[number];
        json_t *boards = json_array();
        for (int board = 0; board < round->boards; board++)
            json_array_append_new(
                boards, pairing_json(&round->pairings[board], &club->boards[number][board]));
        json_array_append_new(rounds, boards);
    }
    return rounds;
}

static json_t *standings_json(const Tournament *tournament) {
    Standing standings[MAX_MEMBERS];
    int count = tournament_standings(tournament, standings);
    json_t *json = json_array();
    for (const Standing *row = standings; row < standings + count; row++)
        json_array_append_new(json,
                              json_pack("{si si sf sf si si si si}", "member", row->member, "rank",
                                        row->rank, "points", row->half_points / 2.0, "tieBreak",
                                        row->tie_break / 4.0, "won", row->won, "drawn", row->drawn,
                                        "lost", row->lost, "byes", row->byes));
    return json;
}

static json_t *last_games_json(const Call *call, const Club *club) {
    json_t *games = json_array();
    int last = club->tournament.round_count - 1;
    for (int board = 0; last >= 0 && board < club->tournament.rounds[last].boards; board++)
        append_summary(call, &club->boards[last][board].game, games);
    return games;
}

json_t *club_state(const Call *call, const Club *club) {
    const Tournament *tournament = &club->tournament;
    return json_pack("{ss ss* si ss ss so sb ss si so so so so}", "id", club->id.text, "class",
                     club->class.text[0] ? club->class.text : NULL, "revision", club->revision,
                     "name", club->organiser.name.text, "rules", club->terms.rules->name, "clock",
                     clock_json(club->terms.control), "finished", club->is_finished, "system",
                     system_name(tournament->system), "plannedRounds",
                     tournament_planned_rounds(tournament), "members",
                     members_json(call->store, club), "rounds", rounds_json(club), "standings",
                     standings_json(tournament), "games", last_games_json(call, club));
}

typedef struct {
    char text[MAX_NAME_BYTES + sizeof " (bot)"];
} MarkedName;

// A file has nothing but the name to say that a member is a bot.
static MarkedName marked_name(Store *store, const Member *member) {
    MarkedName name;
    bool is_bot = QUERY_INT(store, "SELECT bot FROM accounts WHERE player = ?1",
                            sql_int(member->seat.player));
    snprintf(name.text, sizeof name.text, "%s%s", member->name.text, is_bot ? " (bot)" : "");
    return name;
}

static void write_game(Store *store, const Club *club, int round, int board, Text *out) {
    const Pairing *pairing = &club->tournament.rounds[round].pairings[board];
    const Rules *rules = club->terms.rules;
    OnlineGame online;
    Error error;
    bool is_online = !online_load(store, &club->boards[round][board].game, &online, &error);
    Record record = {is_online ? online.session.game : game_start(rules, &rules->start),
                     .stated = pairing->result};
    char number[12];
    snprintf(number, sizeof number, "%d", round + 1);
    MarkedName white = marked_name(store, &club->members[pairing->players[WHITE]]);
    MarkedName black = marked_name(store, &club->members[pairing->players[BLACK]]);
    const char *const tags[][2] = {{"Event", club->organiser.name.text},
                                   {"Round", number},
                                   {"White", white.text},
                                   {"Black", black.text}};
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        out->failed |= !tags_add(&record.tags, tags[i][0], tags[i][1], &error);
    record_write(&record, out);
    tags_free(&record.tags);
    online_free(&online);
}

void club_write_record(Store *store, const Club *club, Text *out) {
    for (int round = 0; round < club->tournament.round_count; round++)
        for (int board = 0; board < club->tournament.rounds[round].boards; board++) {
            const Pairing *pairing = &club->tournament.rounds[round].pairings[board];
            if (pairing->players[BLACK] != RESTS && pairing->result != UNFINISHED &&
                !club->boards[round][board].is_hidden)
                write_game(store, club, round, board, out);
        }
}

// A spreadsheet takes a cell that begins so for a formula or a number, unless an apostrophe leads.
static void write_name(const char *name, Text *out) {
    text_append(out, strchr("=+-@", *name) || is_digit(*name) ? "\"'" : "\"");
    for (; *name; name++)
        text_printf(out, *name == '"' ? "\"%c" : "%c", *name);
    text_append(out, "\"");
}

void club_write_standings(Store *store, const Club *club, Text *out) {
    // Without the byte-order mark, Excel misreads UTF-8.
    text_append(out, "\xEF\xBB\xBF"
                     "Rank,Name,Points,Tie-break,Won,Drawn,Lost,Byes\r\n");
    Standing standings[MAX_MEMBERS];
    int count = tournament_standings(&club->tournament, standings);
    for (const Standing *row = standings; row < standings + count; row++) {
        text_printf(out, "%d,", row->rank);
        write_name(marked_name(store, &club->members[row->member]).text, out);
        text_printf(out, ",%g,%g,%d,%d,%d,%d\r\n", row->half_points / 2.0, row->tie_break / 4.0,
                    row->won, row->drawn, row->lost, row->byes);
    }
}
