#include "online/club_json.h"

#include "notation/game_text.h"

#define PAIRING_FORMAT "{si so ss sb so}"

static json_t *rounds_json(const Club *club) {
    json_t *rounds = json_array();
    for (const Round *round = club->rounds; round < club->rounds + club->round_count; round++) {
        json_t *boards = json_array();
        for (const Pairing *pairing = round->pairings; pairing < round->pairings + round->boards;
             pairing++) {
            int black = pairing->players[BLACK];
            json_array_append_new(
                boards, json_pack(PAIRING_FORMAT, "white", pairing->players[WHITE], "black",
                                  black == NOBODY ? json_null() : json_integer(black), "result",
                                  result_text(pairing->result), "entered", pairing->entered, "game",
                                  text_or_null(pairing->game.text)));
        }
        json_array_append_new(rounds, boards);
    }
    return rounds;
}

static json_t *standings_json(const Club *club) {
    Standing standings[MAX_MEMBERS];
    int count = club_standings(club, standings);
    json_t *json = json_array();
    for (const Standing *row = standings; row < standings + count; row++)
        json_array_append_new(json,
                              json_pack("{si si sf sf si si si si}", "member", row->member, "rank",
                                        row->rank, "points", row->half_points / 2.0, "tieBreak",
                                        row->tie_break / 4.0, "won", row->won, "drawn", row->drawn,
                                        "lost", row->lost, "byes", row->byes));
    return json;
}

static json_t *shared_json(const Club *club, json_t *members) {
    return json_pack("{ss si ss so sb so so}", "id", club->id.text, "revision", club->revision,
                     "rules", club->terms.rules->name, "clock", clock_json(club->terms.control),
                     "finished", club->finished, "members", members, "rounds", rounds_json(club));
}

static json_t *merged(json_t *json, json_t *more) {
    if (json_object_update_new(json, more) == 0)
        return json;
    json_decref(json);
    return NULL;
}

json_t *club_state(const Club *club) {
    json_t *members = json_array();
    for (const Member *member = club->members; member < club->members + club->member_count;
         member++)
        json_array_append_new(members,
                              json_pack("{ss sb sb}", "name", member->seat.name.text, "present",
                                        member->present, "hasDevice", member->seat.key.text[0]));
    return merged(shared_json(club, members),
                  json_pack("{ss ss si so}", "name", club->organiser.name.text, "system",
                            club_present(club) <= FEW_MEMBERS ? "allPlayAll" : "swiss",
                            "plannedRounds", club_planned_rounds(club), "standings",
                            standings_json(club)));
}

json_t *club_stored(const Club *club) {
    json_t *members = json_array();
    for (const Member *member = club->members; member < club->members + club->member_count;
         member++)
        json_array_append_new(members, merged(seat_stored(&member->seat),
                                              json_pack("{sb}", "present", member->present)));
    return merged(shared_json(club, members),
                  json_pack("{so ss}", "organiser", seat_stored(&club->organiser), "origin",
                            club->origin.text));
}

static bool restore_pairing(json_t *stored, int members, Pairing *pairing) {
    int white, entered;
    json_t *black, *game;
    const char *result;
    if (json_unpack(stored, PAIRING_FORMAT, "white", &white, "black", &black, "result", &result,
                    "entered", &entered, "game", &game) != 0)
        return false;
    *pairing = (Pairing){{white, json_is_integer(black) ? (int)json_integer_value(black) : NOBODY},
                         .entered = entered,
                         .game = id_of(json_string_value(game))};
    return result_read(result, &pairing->result) && white >= 0 && white < members &&
           pairing->players[BLACK] >= NOBODY && pairing->players[BLACK] < members;
}

static bool restore_lists(const json_t *members, const json_t *rounds, Club *club) {
    if (json_array_size(members) > MAX_MEMBERS || json_array_size(rounds) > MAX_ROUNDS)
        return false;
    for (json_t *member; (member = json_array_get(members, club->member_count));) {
        Member *restored = &club->members[club->member_count++];
        restored->present = json_is_true(json_object_get(member, "present"));
        if (!seat_restore(member, &restored->seat))
            return false;
    }
    for (json_t *boards; (boards = json_array_get(rounds, club->round_count));) {
        Round *round = &club->rounds[club->round_count++];
        for (json_t *board; (board = json_array_get(boards, round->boards));)
            if (round->boards == MAX_BOARDS ||
                !restore_pairing(board, club->member_count, &round->pairings[round->boards++]))
                return false;
    }
    return true;
}

bool club_restore(json_t *stored, Club *club, Error *error) {
    const char *id, *origin;
    int finished;
    json_t *members, *rounds, *organiser;
    if (json_unpack(stored, "{ss si sb so so so ss}", "id", &id, "revision", &club->revision,
                    "finished", &finished, "members", &members, "rounds", &rounds, "organiser",
                    &organiser, "origin", &origin) != 0 ||
        terms_read(stored, &club->terms, error) || !seat_restore(organiser, &club->organiser) ||
        !restore_lists(members, rounds, club))
        return FAIL(error, "a stored club is damaged");
    club->id = id_of(id);
    club->origin = digest_restore(origin);
    club->finished = finished;
    return true;
}
