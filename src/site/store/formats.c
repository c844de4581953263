#include "store/formats.h"

#include "base/shipped.h"
#include "base/text.h"
#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

extern const Shipped SCHEMA_SQL, TO_2_SQL, TO_3_SQL, TO_4_SQL, TO_5_SET_ASIDE_SQL, TO_5_FILL_SQL,
    ACCOUNTS_SQL, SEATS_SQL, RATINGS_SQL, SEEKS_SQL, DOCUMENTS_SQL, CLASSES_SQL, COLLECTIONS_SQL;

enum { SCHEMA_FORMAT = 5 };

// By the format that each leads to.
static const Shipped *const MIGRATIONS[FORMAT + 1][5] = {
    [2] = {&TO_2_SQL},
    [3] = {&TO_3_SQL},
    [4] = {&TO_4_SQL},
    [5] = {&TO_5_SET_ASIDE_SQL, &SCHEMA_SQL, &TO_5_FILL_SQL},
    [6] = {&ACCOUNTS_SQL, &SEATS_SQL, &RATINGS_SQL, &SEEKS_SQL, &DOCUMENTS_SQL},
    [7] = {&CLASSES_SQL, &COLLECTIONS_SQL},
};

uint32_t format_of(Store *store) {
    return (uint32_t)QUERY_INT(store, "PRAGMA user_version");
}

bool format_is_known(uint32_t format, Error *error) {
    return format <= FORMAT ||
           FAIL(error, "it is from a newer version (format %u; this program knows %d)", format,
                FORMAT);
}

// Their hashes had no key, so trying every address undoes them.
static bool has_hashed_addresses(uint32_t format) {
    return format == 3 || format == 4;
}

static void run_script(Store *store, const Shipped *script) {
    if (script)
        store_script(store, (const char *)script->bytes);
}

bool format_upgrade(Store *store, Error *error) {
    store_script(store, "BEGIN IMMEDIATE");
    uint32_t format = format_of(store);
    if (format == 0) {
        run_script(store, &SCHEMA_SQL);
        format = SCHEMA_FORMAT;
    }
    while (format++ < FORMAT)
        for (size_t i = 0; i < COUNT_OF(MIGRATIONS[0]); i++)
            run_script(store, MIGRATIONS[format][i]);
    char finish[100];
    snprintf(finish, sizeof finish, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, FORMAT);
    store_script(store, finish);
    return store_check(store, error);
}

static bool copy_into(Store *store, const char *path, Error *error) {
    Store *copy = store_open(path, error);
    if (!copy)
        return false;
    store_script(copy, "PRAGMA journal_mode = OFF");
    store_copy(store, copy);
    if (has_hashed_addresses(format_of(copy)))
        store_script(copy, "PRAGMA journal_mode = OFF;"
                           "UPDATE games SET state = replace(state, origin, ''), origin = '';"
                           "UPDATE clubs SET state = replace(state, origin, ''), origin = '';"
                           "VACUUM");
    bool copied = store_check(copy, error);
    store_close(copy);
    return copied;
}

bool store_back_up(Store *store, const char *path, Error *error) {
    // The copy holds the seeds, so only its owner may read it.
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (descriptor < 0)
        return FAIL(error, "cannot make %s: %s", path, strerror(errno));
    close(descriptor);
    if (copy_into(store, path, error))
        return true;
    unlink(path);
    return FAIL_AT(error, "cannot write %s", path);
}

// An earlier copy is never replaced, and one that has its name is whole.
static bool keep_copy(Store *store, uint32_t format, char kept[PATH_MAX], Error *error) {
    char unfinished[PATH_MAX];
    snprintf(unfinished, sizeof unfinished, "%s" UNFINISHED_MARK "backup", store_path(store));
    unlink(unfinished);
    snprintf(kept, PATH_MAX, "%s.format-%u", store_path(store), format);
    for (int count = 2; access(kept, F_OK) == 0; count++)
        snprintf(kept, PATH_MAX, "%s.format-%u.%d", store_path(store), format, count);
    return store_back_up(store, unfinished, error) &&
           (rename(unfinished, kept) == 0 ||
            FAIL(error, "cannot make %s: %s", kept, strerror(errno)));
}

bool format_upgrade_file(Store *store, Notify *notify, Error *error) {
    if (format_of(store) == 0) {
        // A turn changes a few small rows, so small pages keep the log short.
        store_script(store, "PRAGMA page_size = 2048");
        return format_upgrade(store, error);
    }
    // In WAL mode even an idle connection, such as an older server's, prevents an exclusive lock.
    store_script(store, "PRAGMA journal_mode = WAL; PRAGMA locking_mode = EXCLUSIVE;"
                        "BEGIN EXCLUSIVE; COMMIT");
    uint32_t format = format_of(store);
    if (!store_check(store, error))
        return FAIL_AT(error, "it must be upgraded, for which no other program, such as an older "
                              "server, may have it open");
    // Another process may have got there first.
    if (format >= FORMAT)
        return format_is_known(format, error);
    char kept[PATH_MAX];
    if (!keep_copy(store, format, kept, error))
        return FAIL_AT(error, "it was not upgraded");
    Text message = {0};
    text_printf(&message, "Upgrading the database from format %u to %d. A copy is kept as %s",
                format, FORMAT, kept);
    notify(text_string(&message));
    text_free(&message);
    // VACUUM wipes what was deleted earlier, and secure_delete what the migration drops.
    if (has_hashed_addresses(format))
        store_script(store, "PRAGMA secure_delete = ON; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    if (format_upgrade(store, error))
        return true;
    // Otherwise a server that is restarted after each failure would fill the disk with copies.
    store_script(store, "ROLLBACK");
    store_check(store, &(Error){0});
    if (format_of(store) == format)
        unlink(kept);
    return FAIL_AT(error, "it was not upgraded");
}
