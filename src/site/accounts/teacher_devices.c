#include "accounts/teacher_devices.h"

#include "accounts/devices.h"
#include "players/players.h"
#include "players/teacher.h"

// The name is not screened, as whoever brings it is the host.
static Denial make_teacher(const Call *call, int64_t *player, Error *error) {
    Name name;
    TRY(name_field(call->body, &name, error));
    if (QUERY_INT(call->store, "SELECT 1 FROM accounts WHERE id = ?1", sql_text(TEACHER_ID)))
        return DENY(DENIED_BUSY, error, "the last teacher's player is still being erased");
    *player = QUERY_INT(call->store, "INSERT INTO players (name) VALUES (?1) RETURNING id",
                        sql_int(name_number(call->store, name.text)));
    account_add(call->store, *player, TEACHER_ID, false);
    return GRANTED;
}

Denial teacher_join(const Call *call, Reply *reply, Error *error) {
    if (!is_classroom(call))
        return DENY(DENIED_MISSING, error, "this server was not started with --classroom");
    NewDevice device;
    Account known;
    TRY(device_read(call, &device, &known, error));
    if (known.player && !is_classroom_teacher(&known))
        return DENY(DENIED_CONFLICT, error, "that key is another player's: draw a new one");
    int64_t player = account_with_id(call->store, TEACHER_ID).player;
    if (!player)
        TRY(make_teacher(call, &player, error));
    if (!known.player) {
        TRY(devices_make_room(call->store, player, reply, error));
        device_add(call->store, &device, player);
    }
    reply->has_created = true;
    reply->json = welcome_json(call->store, player, &device);
    return GRANTED;
}
