#include "online/club_files.h"

#include "notation/record.h"

#include <stdio.h>
#include <string.h>

static Denial write_game(LiveStore *store, const Club *club, int round, const Pairing *pairing,
                         Text *out, Error *error) {
    LiveGame online = {0};
    Denial denial = pairing->game.text[0] ? live_store_game(store, &pairing->game, &online, error)
                                          : DENIED_MISSING;
    const Rules *rules = club->terms.rules;
    Record record = {denial ? game_start(rules, &rules->start) : online.session.game,
                     .stated = pairing->result};
    char number[12];
    snprintf(number, sizeof number, "%d", round);
    const char *const tags[][2] = {
        {"Event", club->organiser.name.text},
        {"Round", number},
        {"White", club->members[pairing->players[WHITE]].seat.name.text},
        {"Black", club->members[pairing->players[BLACK]].seat.name.text}};
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        out->failed |= !tags_add(&record.tags, tags[i][0], tags[i][1], error);
    record_write(&record, out);
    tags_free(&record.tags);
    live_game_free(&online);
    return denial == DENIED_MISSING ? GRANTED : denial;
}

Denial club_write_record(LiveStore *store, const Club *club, Text *out, Error *error) {
    for (int round = 0; round < club->round_count; round++)
        for (int board = 0; board < club->rounds[round].boards; board++) {
            const Pairing *pairing = &club->rounds[round].pairings[board];
            if (pairing->players[BLACK] != NOBODY && pairing->result != UNFINISHED)
                TRY(write_game(store, club, round + 1, pairing, out, error));
        }
    return GRANTED;
}

// A spreadsheet takes a cell that begins so for a formula or a number, unless an apostrophe leads.
static void write_name(const char *name, Text *out) {
    text_append(out, strchr("=+-@", *name) || is_digit(*name) ? "\"'" : "\"");
    for (; *name; name++)
        text_printf(out, *name == '"' ? "\"%c" : "%c", *name);
    text_append(out, "\"");
}

void club_write_standings(const Club *club, Text *out) {
    // Without the byte-order mark, Excel misreads UTF-8.
    text_append(out, "\xEF\xBB\xBF"
                     "Rank,Name,Points,Tie-break,Won,Drawn,Lost,Byes\r\n");
    Standing standings[MAX_MEMBERS];
    int count = club_standings(club, standings);
    for (const Standing *row = standings; row < standings + count; row++) {
        text_printf(out, "%d,", row->rank);
        write_name(club->members[row->member].seat.name.text, out);
        text_printf(out, ",%g,%g,%d,%d,%d,%d\r\n", row->half_points / 2.0, row->tie_break / 4.0,
                    row->won, row->drawn, row->lost, row->byes);
    }
}
