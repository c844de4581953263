#include "online/public_names.h"

#include "hall/screening.h"

#include <string.h>

Denial screen_name(LiveStore *store, const Name *name, Error *error) {
    static const Denial DENIALS_BY_SCREENING[] = {[NAME_TAKEN_IN] = GRANTED,
                                                  [NAME_REFUSED] = DENIED_NAME,
                                                  [NAME_MUST_WAIT] = DENIED_BUSY,
                                                  [NAME_NOT_STORED] = DENIED_STORE};
    return DENIALS_BY_SCREENING[name_screen(live_store_database(store), name, error)];
}

Denial screened_seat_read(LiveStore *store, const json_t *body, Seat *seat, Token *token,
                          Error *error) {
    TRY(seat_read(body, seat, token, error));
    return screen_name(store, &seat->name, error);
}

static Denial mask(LiveStore *store, const char *name, Name *shown, Error *error) {
    return name_as_shown(live_store_database(store), name, shown, error) ? GRANTED : DENIED_STORE;
}

// Every name in an answer is the text of one of these keys.
static bool holds_name(const char *key, const json_t *value) {
    return json_is_string(value) &&
           (!strcmp(key, "name") || !strcmp(key, "white") || !strcmp(key, "black"));
}

Denial mask_json(LiveStore *store, json_t *json, Error *error) {
    for (size_t i = 0; i < json_array_size(json); i++)
        TRY(mask_json(store, json_array_get(json, i), error));
    for (void *member = json_object_iter(json); member;
         member = json_object_iter_next(json, member)) {
        json_t *value = json_object_iter_value(member);
        if (holds_name(json_object_iter_key(member), value)) {
            Name shown;
            TRY(mask(store, json_string_value(value), &shown, error));
            if (json_string_set(value, shown.text) != 0)
                return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
        } else {
            TRY(mask_json(store, value, error));
        }
    }
    return GRANTED;
}

Denial mask_club(LiveStore *store, Club *club, Error *error) {
    for (Member *member = club->members; member < club->members + club->member_count; member++)
        TRY(mask(store, member->seat.name.text, &member->seat.name, error));
    return mask(store, club->organiser.name.text, &club->organiser.name, error);
}
