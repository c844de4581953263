#include "hall/runs.h"

#include "hall/daily_window.h"
#include "hall/entries.h"
#include "players/guests.h"
#include "store/fields.h"
#include "store/transaction.h"
#include "streak/verify.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    VerifiedRun run;
    Name name; // a guest's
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

typedef struct {
    int64_t id; // 0 for none
    int64_t player;
    bool is_accounts;
    bool is_hidden;
    bool was_renamed;
    bool player_was_deleted;
} OwnEntry;

static OwnEntry entry_with_seed(Store *store, uint64_t seed) {
    SqlRow *row = QUERY(store,
                        "SELECT entries.id, player, entries.hidden, renamed, departed,"
                        " accounts.id IS NOT NULL AS is_accounts FROM entries"
                        " JOIN players ON players.id = entries.player"
                        " LEFT JOIN accounts USING (player) WHERE seed = ?1",
                        sql_text(seed_text(seed).text));
    return (OwnEntry){.id = row_int64(row, "id"),
                      .player = row_int64(row, "player"),
                      .is_accounts = row_int(row, "is_accounts"),
                      .is_hidden = row_int(row, "hidden"),
                      .was_renamed = row_int(row, "renamed"),
                      .player_was_deleted = row_int(row, "departed")};
}

static Denial deny_other_players(Error *error) {
    return DENY(DENIED_CONFLICT, error, "this run is another player's");
}

// A device that has been shut out still knows the seed.
static Denial require_holder(const Call *call, const OwnEntry *own, Error *error) {
    if (!own->is_accounts)
        return GRANTED;
    Account account;
    TRY(account_of_key(call, &account, error));
    return account.player == own->player ? GRANTED : deny_other_players(error);
}

static Denial give_entry(Store *store, const OwnEntry *own, const Account *account, Error *error) {
    if (own->is_hidden)
        return DENY(DENIED_CONFLICT, error, "the host has hidden this entry");
    TRY(guest_require_claimable(store, own->player, error));
    RUN(store, "UPDATE entries SET player = ?2 WHERE id = ?1", sql_int(own->id),
        sql_int(account->player));
    player_forget_if_needless(store, own->player);
    return GRANTED;
}

Denial hall_verify_run(const Call *call, Reply *reply, Error *error) {
    Save *save = reply_carry(reply, sizeof *save, free_save);
    if (!save)
        return DENY(DENIED_BUSY, error, OUT_OF_MEMORY);
    const char *record = NULL;
    size_t length = 0;
    Account account;
    TRY(account_unless_guest(call, &account, error));
    if (!account.player)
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

static Denial add_entry(Store *store, const Save *save, const Account *account, int64_t *id,
                        Error *error) {
    int64_t player = account->player;
    if (!player)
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
    // A guest has given a name. Anyone else's device may have been shut out meanwhile.
    Account account = {0};
    if (!save->name.text[0])
        TRY(account_of_key(call, &account, error));
    OwnEntry own = entry_with_seed(call->store, run->seed);
    TRY(require_holder(call, &own, error));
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
        TRY(add_entry(call->store, save, &account, &id, error));
    // If the host has had a say in a guest's entry, it grows all the same, and stays the guest's.
    if (own.id && !own.is_accounts && account.player)
        give_entry(call->store, &own, &account, &(Error){0});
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

// The entry with the body's "seed".
static Denial find_seeded_entry(const Call *call, OwnEntry *own, Error *error) {
    const char *text = NULL;
    uint64_t seed = 0;
    TRY(text_field(call->body, "seed", true, &text, error));
    if (!seed_read(text, &seed, error))
        return DENIED_MALFORMED;
    *own = entry_with_seed(call->store, seed);
    return own->id ? GRANTED : DENY(DENIED_MISSING, error, "there is no entry with that seed");
}

static Denial find_own_entry(const Call *call, OwnEntry *own, Error *error) {
    TRY(find_seeded_entry(call, own, error));
    return require_holder(call, own, error);
}

Denial hall_claim_run(const Call *call, const Account *account, Error *error) {
    OwnEntry own;
    TRY(find_seeded_entry(call, &own, error));
    if (!own.is_accounts)
        return give_entry(call->store, &own, account, error);
    return own.player == account->player ? GRANTED : deny_other_players(error);
}

Denial hall_rename_run(const Call *call, Reply *reply, Error *error) {
    OwnEntry own;
    Name name;
    Entry entry;
    TRY(name_field(call->body, &name, error));
    TRY(find_own_entry(call, &own, error));
    if (own.is_accounts)
        return DENY(DENIED_CONFLICT, error, "this entry has its player's name: rename the player");
    if (own.player_was_deleted)
        return DENY(DENIED_CONFLICT, error, "this entry's player has been deleted");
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
    if (own.is_hidden || (own.was_renamed && !own.is_accounts)) {
        SqlValue nameless = sql_int(name_number(call->store, NAMELESS));
        SqlValue guest =
            sql_int(own.is_accounts
                        ? QUERY_INT(call->store,
                                    "INSERT INTO players (name) VALUES (?1) RETURNING id", nameless)
                        : own.player);
        RUN(call->store, "UPDATE entries SET hidden = 1, player = ?2 WHERE id = ?1",
            sql_int(own.id), guest);
        RUN(call->store, "UPDATE players SET name = ?2, held = 0 WHERE id = ?1", guest, nameless);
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
