#include "online/clubs.h"

#include "online/club_actions.h"
#include "online/club_views.h"
#include "store/fields.h"

Denial clubs_create(const Call *call, Reply *reply, Error *error) {
    Newcomer organiser;
    Terms terms;
    Seat seat;
    bool welcomes_bots = false;
    TRY(guest_read(call->body, &organiser, error));
    TRY(terms_read(call->body, &terms, error));
    TRY(flag_field(call->body, "bots", &welcomes_bots, error));
    TRY(newcomer_seat(call->store, &organiser, &seat, error));
    Id id = id_draw();
    TRY(club_add(call, &id, &seat, terms, welcomes_bots, error));
    reply->json = json_pack("{ssss}", "id", id.text, "token", organiser.token.text);
    reply->has_created = true;
    return club_note_change(call, &id, reply, error);
}

Denial clubs_show(const Call *call, Reply *reply, Error *error) {
    Club club;
    TRY(club_load(call, &club, error));
    reply->json = club_state(call, &club);
    return GRANTED;
}

Denial clubs_event(const Call *call, Reply *reply, Error *error) {
    Club club;
    TRY(club_load_unguarded(call, &club, error));
    reply->json = club_state(call, &club);
    return GRANTED;
}

Denial clubs_admit_listener(const Call *call, Reply *reply, Error *error) {
    (void)reply;
    Club club;
    return club_load(call, &club, error);
}

Denial clubs_join(const Call *call, Reply *reply, Error *error) {
    Club club;
    Newcomer newcomer;
    int member = NOBODY;
    TRY(club_load(call, &club, error));
    TRY(newcomer_read(call, &newcomer, error));
    TRY(club_admit(call->store, &club, &newcomer, true, &member, error));
    reply->json = json_pack("{sssosi}", "id", club.id.text, "token",
                            text_or_null(newcomer.token.text), "member", member);
    return club_note_change(call, &club.id, reply, error);
}

Denial clubs_seat(const Call *call, Reply *reply, Error *error) {
    Club club;
    bool organises = false;
    int member = NOBODY;
    TRY(club_load(call, &club, error));
    TRY(club_authorise(call, &club, &organises, &member, error));
    reply->json = json_pack("{sssbso}", "id", club.id.text, "organises", organises, "member",
                            member == NOBODY ? json_null() : json_integer(member));
    return GRANTED;
}

Denial clubs_act(const Call *call, Reply *reply, Error *error) {
    Club club;
    TRY(club_load(call, &club, error));
    TRY(club_act(call, &club, reply, error));
    TRY(club_note_change(call, &club.id, reply, error));
    return clubs_show(call, reply, error);
}

Denial clubs_record(const Call *call, Reply *reply, Error *error) {
    Club club;
    TRY(club_load(call, &club, error));
    club_write_record(call->store, &club, &reply->text);
    return GRANTED;
}

Denial clubs_standings(const Call *call, Reply *reply, Error *error) {
    Club club;
    TRY(club_load(call, &club, error));
    club_write_standings(call->store, &club, &reply->text);
    return GRANTED;
}
