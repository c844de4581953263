#include "hall/screening.h"
#include "moderation/change.h"
#include "moderation/operations.h"
#include "online/public_names.h"
#include "streak/streak_game.h"

#include <string.h>

static const char OWN_ENTRY[] = "entry with that seed";

static Denial seed_field(const json_t *body, SeedText *text, Error *error) {
    const char *sent = NULL;
    uint64_t seed = 0;
    TRY(text_field(body, "seed", true, &sent, error));
    if (!seed_read(sent, &seed, error))
        return DENIED_MALFORMED;
    *text = seed_text(seed);
    return GRANTED;
}

Denial run_rename(Live *live, const Call *call, Reply *reply, Error *error) {
    sqlite3 *database = live_store_database(live->store);
    SeedText seed;
    const char *typed = NULL;
    Name name;
    Name shown;
    TRY(seed_field(call->body, &seed, error));
    TRY(text_field(call->body, "name", true, &typed, error));
    if (!name_read(typed, strlen(typed), &name, error))
        return DENIED_NAME;
    TRY(CHANGE(database, OWN_ENTRY, error, "SELECT 1 FROM entries WHERE seed = ?1", seed.text));
    Denial denial =
        CHANGE(database, OWN_ENTRY, error,
               "UPDATE entries SET name = ?2 WHERE seed = ?1 AND NOT renamed RETURNING 1",
               seed.text, name.text);
    TRY(denial == DENIED_MISSING ? DENY(DENIED_NOT_NOW, error, "the host has named this entry")
                                 : denial);
    TRY(screen_name(live->store, &name, error));
    if (!name_as_shown(database, name.text, &shown, error))
        return DENIED_STORE;
    reply->json =
        json_pack("{sssb}", "name", shown.text, "held", strcmp(name.text, shown.text) != 0);
    return GRANTED;
}

// An entry that the host has hidden or renamed stays, hidden and nameless. Otherwise withdrawing it
// and saving it again would undo what the host did.
Denial run_withdraw(Live *live, const Call *call, Reply *reply, Error *error) {
    sqlite3 *database = live_store_database(live->store);
    SeedText seed;
    TRY(seed_field(call->body, &seed, error));
    TRY(CHANGE(
        database, OWN_ENTRY, error,
        "UPDATE entries SET name = '-', hidden = hidden OR renamed WHERE seed = ?1 RETURNING 1",
        seed.text));
    TRY(RUN(database, error, "DELETE FROM entries WHERE seed = ?1 AND NOT hidden", seed.text));
    reply->json = json_object();
    return GRANTED;
}
