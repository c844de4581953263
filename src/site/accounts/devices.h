// A player's devices: adding one, joining by a code, listing them, and shutting one out.
#pragma once

#include "players/keys.h"
#include "players/name.h"

enum { MAX_DEVICES = 20, SHORT_CODE_MINUTES = 10 };

typedef struct {
    Token key;
    Digest digest; // of the key
    Name label;
    Digest code; // by which it joins, if it does
} NewDevice;

// From the body's "key" and "device". `known` gets the account whose key it is already, if any.
Denial device_read(const Call *call, NewDevice *device, Account *known, Error *error);

void device_add(Store *store, const NewDevice *device, int64_t player);

// What a device is told once it is the player's.
json_t *welcome_json(Store *store, int64_t player, const NewDevice *device);

// Closes the keys of one of the player's devices, or with 0 of all, and ends their streams.
Denial devices_close(Store *store, int64_t player, int64_t device, Reply *reply, Error *error);

// If the player has all the devices allowed, the oldest is closed.
Denial devices_make_room(Store *store, int64_t player, Reply *reply, Error *error);

Handler devices_join, devices_list;

// A player's own actions.
Handler devices_draw_short_code, devices_draw_recovery_code, devices_shut_out;
