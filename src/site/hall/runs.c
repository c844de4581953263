#include "hall/runs.h"

#include "hall/daily_window.h"
#include "hall/entries.h"
#include "store/fields.h"
#include "store/transaction.h"
#include "streak/verify.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    VerifiedRun run;
    Name name;
    Entry entry;
} Save;

static void free_save(void *save) {
    text_free(&((Save *)save)->run.wins);
    free(save);
}

static bool is_stopping(void *site) {
    return atomic_load(&((Site *)site)->is_stopping);
}

// Gives the entry that has the seed, or 0, and appends its wins.
static int64_t find_run(Store *store, uint64_t seed, Text *wins) {
    SqlRow *row =
        QUERY(store, "SELECT id, wins FROM entries JOIN records USING (id) WHERE seed = ?1",
              sql_text(seed_text(seed).text));
    text_append(wins, row_text(row, "wins"));
    return row_int64(row, "id");
}

Denial hall_verify_run(const Call *call, Reply *reply, Error *error) {
    Save *save = reply_carry(reply, sizeof *save, free_save);
    if (!save)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    const char *record = NULL;
    size_t length = 0;
    TRY(name_field(call->body, &save->name, error));
    TRY(bytes_field(call->body, "record", &record, &length, error));
    StatedRun stated = run_stated(record, length);
    if (stated.wins > MAX_SHARED_WINS)
        return DENY(DENIED_TOO_MANY_WINS, error,
                    "a run is at most %d wins here, not %d: send its first %d", MAX_SHARED_WINS,
                    stated.wins, MAX_SHARED_WINS);
    if (stated.daily && !daily_takes_saves(stated.daily, calendar_ms(), error))
        return DENIED_CLOSED_DATE;
    Text known = {0};
    find_run(call->store, stated.seed, &known);
    transaction_stop_reading(call->store);
    bool is_valid = run_verify(record, length, (VerifyOptions){&known, is_stopping, call->site},
                               &save->run, error);
    text_free(&known);
    if (is_stopping(call->site))
        return DENY(DENIED_STOPPING, error, "the server is stopping");
    if (!is_valid)
        return DENIED_RUN;
    return save->run.streak > 0 ? GRANTED : DENY(DENIED_RUN, error, "the record holds no win");
}

static Denial add_entry(Store *store, const Save *save, int64_t *id, Error *error) {
    int64_t player = 0;
    TRY(player_add(store, &save->name, &player, error));
    *id = QUERY_INT(store,
                    "INSERT INTO entries (seed, player, streak, grown, daily, season)"
                    " VALUES (?1, ?2, ?3, 0, ?4, iif(?4, 1, (SELECT season FROM hosting)))"
                    " RETURNING id",
                    sql_text(seed_text(save->run.seed).text), sql_int(player),
                    sql_int(save->run.streak), sql_int(save->run.daily));
    return GRANTED;
}

Denial hall_store_run(const Call *call, Reply *reply, Error *error) {
    Save *save = reply->carried;
    const VerifiedRun *run = &save->run;
    // The run may have been saved again while this one was being verified.
    Text known = {0};
    int64_t id = find_run(call->store, run->seed, &known);
    Denial denial =
        known.failed ? DENY(DENIED_BUSY, error, OUT_OF_MEMORY)
        : id && !wins_agree(&known, &run->wins)
            ? DENY(DENIED_CONFLICT, error, "a run with this seed is known, with other wins")
            : GRANTED;
    bool grows = run->wins.length > known.length;
    text_free(&known);
    TRY(denial);
    reply->has_created = !id;
    if (!id)
        TRY(add_entry(call->store, save, &id, error));
    if (grows) {
        RUN(call->store, "UPDATE entries SET streak = ?2, grown = ?3 WHERE id = ?1", sql_int(id),
            sql_int(run->streak), sql_int(calendar_ms()));
        RUN(call->store, "REPLACE INTO records (id, wins) VALUES (?1, ?2)", sql_int(id),
            sql_text(text_string(&run->wins)));
    }
    return entry_load(call->store, id, &save->entry, error);
}

Denial hall_show_stored_run(const Call *call, Reply *reply, Error *error) {
    (void)error;
    Save *save = reply->carried;
    entry_rank(call->store, &save->entry);
    reply->json = entry_json(&save->entry);
    return GRANTED;
}

typedef struct {
    int64_t id;
    int64_t player;
    bool is_hidden;
    bool was_renamed;
} OwnEntry;

static Denial find_own_entry(const Call *call, OwnEntry *own, Error *error) {
    const char *text = NULL;
    uint64_t seed = 0;
    TRY(text_field(call->body, "seed", true, &text, error));
    if (!seed_read(text, &seed, error))
        return DENIED_MALFORMED;
    SqlRow *row = QUERY(call->store,
                        "SELECT entries.id, player, entries.hidden, renamed"
                        " FROM entries JOIN players ON players.id = player WHERE seed = ?1",
                        sql_text(seed_text(seed).text));
    *own = (OwnEntry){row_int64(row, "id"), row_int64(row, "player"), row_int(row, "hidden"),
                      row_int(row, "renamed")};
    return row ? GRANTED : DENY(DENIED_MISSING, error, "there is no entry with that seed");
}

Denial hall_rename_run(const Call *call, Reply *reply, Error *error) {
    OwnEntry own;
    Name name;
    Entry entry;
    TRY(name_field(call->body, &name, error));
    TRY(find_own_entry(call, &own, error));
    if (own.was_renamed)
        return DENY(DENIED_CONFLICT, error, "the host has named this entry");
    TRY(player_change_name(call->store, own.player, &name, error));
    TRY(entry_load(call->store, own.id, &entry, error));
    reply->json = json_pack("{sssb}", "name", entry.name.text, "held", entry.is_held);
    return GRANTED;
}

// An entry that the host has hidden or renamed stays, hidden and nameless. Otherwise withdrawing it
// and saving it again would undo what the host did.
Denial hall_withdraw_run(const Call *call, Reply *reply, Error *error) {
    OwnEntry own;
    TRY(find_own_entry(call, &own, error));
    if (own.is_hidden || own.was_renamed) {
        RUN(call->store, "UPDATE entries SET hidden = 1 WHERE id = ?1", sql_int(own.id));
        RUN(call->store, "UPDATE players SET name = ?2, held = 0 WHERE id = ?1",
            sql_int(own.player), sql_int(name_number(call->store, "-")));
    } else {
        RUN(call->store, "DELETE FROM entries WHERE id = ?1", sql_int(own.id));
    }
    reply->json = json_object();
    return GRANTED;
}

Denial hall_remove_entry(const Call *call, Reply *reply, Error *error) {
    (void)reply;
    return RUN(call->store, "DELETE FROM entries WHERE id = ?1", sql_text(call->id))
               ? GRANTED
               : DENY(DENIED_MISSING, error, "there is no entry %.20s", call->id);
}
