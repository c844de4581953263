// How much room documents may take: a player's, an address's in a day, and everyone's together. So
// sync cannot fill the disk, which would stop the games.
#pragma once

#include "store/handler.h"

enum {
    USUAL_QUOTA_KIB = 64 << 10,
    USUAL_SYNC_SPACE_MIB = 4 << 10,
    // Documents stop growing while the disk has less than this free.
    DISK_RESERVE_BYTES = 256 << 20,
    // What an address may add in a day, for each of its share of unfinished games.
    DAILY_BYTES_PER_SHARE = 2 << 20,
};

// The bytes that may yet be added. Either is negative if the host has lowered a limit.
typedef struct {
    int64_t of_player;
    int64_t of_site;
} Room;

// Call it once, on the connection that will write.
void space_start(Store *store);

// What a document counts for, with its row and its entries in the indexes.
int64_t space_of_document(const char *name, const char *text);

int64_t space_used(Store *store, int64_t player);

Room space_left(const Call *call, int64_t player);

// Counts a sync that has stored something, or denies it. `growth` may be negative.
Denial space_count_sync(const Call *call, int64_t player, int64_t growth, Reply *reply,
                        Error *error);
