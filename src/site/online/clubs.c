#include "online/clubs.h"

#include "notation/game_text.h"
#include "online/club_actions.h"
#include "online/club_files.h"
#include "online/club_json.h"
#include "online/public_names.h"

#include <stdlib.h>

static Denial save(Live *live, Club *club, Error *error) {
    club->revision++;
    live->host.changed(live->host.context, &club->id, true);
    return live_store_put_club(live->store, club, live->now_ms + KEPT_MS, error);
}

// Appends the summaries of the last round's online games, and takes their results from them.
static Denial follow_games(Live *live, Club *club, json_t *games, Error *error) {
    if (club->round_count == 0)
        return GRANTED;
    Round *round = &club->rounds[club->round_count - 1];
    for (Pairing *pairing = round->pairings; pairing < round->pairings + round->boards; pairing++) {
        size_t place = json_array_size(games);
        TRY(live_store_summary(live->store, &pairing->game, games, error));
        const char *result =
            json_string_value(json_object_get(json_array_get(games, place), "result"));
        if (result && !pairing->entered)
            result_read(result, &pairing->result);
    }
    return GRANTED;
}

static Denial show(Live *live, const Call *call, Club *club, Reply *reply, Error *error) {
    (void)call;
    json_t *games = json_array();
    Denial denial = follow_games(live, club, games, error);
    reply->json = club_state(club);
    json_object_set_new(reply->json, "games", games);
    return denial ? denial : mask_json(live->store, reply->json, error);
}

static Denial create(Live *live, const Call *call, Club *club, Reply *reply, Error *error) {
    Token token;
    Counts counts;
    TRY(screened_seat_read(live->store, call->body, &club->organiser, &token, error));
    TRY(terms_read(call->body, &club->terms, error));
    TRY(live_store_count(live->store, &call->origin, &counts, error));
    int share = (live->address_share + SHARES_PER_CLUB - 1) / SHARES_PER_CLUB;
    if (counts.clubs_of_origin >= share)
        return DENY(DENIED_ADDRESS_LIMIT, error, "an address may have %d clubs", share);
    if (counts.clubs >= MAX_CLUBS)
        return DENY(DENIED_BUSY, error, "the server holds its most clubs, %d", MAX_CLUBS);
    club->id = id_draw();
    club->origin = call->origin;
    reply->json = json_pack("{ssss}", "id", club->id.text, "token", token.text);
    return save(live, club, error);
}

static Denial join(Live *live, const Call *call, Club *club, Reply *reply, Error *error) {
    Seat seat;
    Token token;
    int member = NOBODY;
    TRY(screened_seat_read(live->store, call->body, &seat, &token, error));
    TRY(club_admit(club, &seat, &member, error));
    reply->json = json_pack("{sssssi}", "id", club->id.text, "token", token.text, "member", member);
    return save(live, club, error);
}

static Denial find_seat(Live *live, const Call *call, Club *club, Reply *reply, Error *error) {
    (void)live;
    bool organises = false;
    int member = NOBODY;
    TRY(club_authorise(club, call->token, &organises, &member, error));
    reply->json = json_pack("{sssbso}", "id", club->id.text, "organises", organises, "member",
                            member == NOBODY ? json_null() : json_integer(member));
    return GRANTED;
}

static Denial act(Live *live, const Call *call, Club *club, Reply *reply, Error *error) {
    TRY(club_act(live, call, club, error));
    TRY(save(live, club, error));
    return show(live, call, club, reply, error);
}

static Denial write_record(Live *live, const Call *call, Club *club, Reply *reply, Error *error) {
    (void)call;
    TRY(mask_club(live->store, club, error));
    return club_write_record(live->store, club, &reply->file, error);
}

static Denial write_standings(Live *live, const Call *call, Club *club, Reply *reply,
                              Error *error) {
    (void)call;
    TRY(mask_club(live->store, club, error));
    club_write_standings(club, &reply->file);
    return GRANTED;
}

typedef Denial ClubOperation(Live *live, const Call *call, Club *club, Reply *reply, Error *error);

static Denial with_club(ClubOperation *operation, Live *live, const Call *call, Reply *reply,
                        Error *error) {
    TRY(live_store_check_shown(live->store, &call->id, error));
    Club *club = calloc(1, sizeof *club);
    if (!club)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    Denial denial =
        operation == create ? GRANTED : live_store_club(live->store, &call->id, club, error);
    json_t *games = json_array();
    if (!denial && operation != show)
        denial = follow_games(live, club, games, error);
    json_decref(games);
    if (!denial)
        denial = operation(live, call, club, reply, error);
    free(club);
    return denial;
}

Denial clubs_create(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(create, live, call, reply, error);
}

Denial clubs_show(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(show, live, call, reply, error);
}

Denial clubs_join(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(join, live, call, reply, error);
}

Denial clubs_seat(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(find_seat, live, call, reply, error);
}

Denial clubs_act(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(act, live, call, reply, error);
}

Denial clubs_record(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(write_record, live, call, reply, error);
}

Denial clubs_standings(Live *live, const Call *call, Reply *reply, Error *error) {
    return with_club(write_standings, live, call, reply, error);
}
