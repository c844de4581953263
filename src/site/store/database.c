#include "store/database.h"

#include "system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} FileName;

static FileName file_beside(const Store *store, const char *ending) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%s%s", store_path(store), ending);
    return name;
}

static uint32_t big_endian(const unsigned char *bytes) {
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

// Even to read a file, SQLite may roll back its journal or add files beside it. So the header is
// read first, by hand.
static bool check_header(int descriptor, bool may_be_empty, Error *error) {
    static const char MAGIC[] = "SQLite format 3";
    unsigned char header[100] = {0};
    ssize_t length = read(descriptor, header, sizeof header);
    if (length < 0)
        return FAIL(error, "%s", strerror(errno));
    if (length == 0 && may_be_empty)
        return true;
    if (memcmp(header, MAGIC, sizeof MAGIC) != 0 || big_endian(header + 68) != APPLICATION_ID)
        return FAIL(error, "it is not a Fanorona Hall of Fame");
    return format_is_known(big_endian(header + 60), error);
}

// Closing any descriptor of a file drops the process's POSIX locks on it, which are SQLite's. So
// this one is closed before the first connection or, as the server's lock, after the last.
static bool check_file(Database *database, const char *path, Purpose purpose, Error *error) {
    // SQLite would open a write-protected file without complaint, and then fail every write. The
    // file holds seeds, and SQLite gives those beside it the same mode.
    int descriptor =
        open(path, O_CLOEXEC | (purpose == TO_SERVE ? O_RDWR | O_CREAT : O_RDONLY), 0600);
    if (descriptor < 0)
        return FAIL(error, "%s", strerror(errno));
    bool is_ours = check_header(descriptor, purpose == TO_SERVE, error);
    if (purpose != TO_SERVE) {
        close(descriptor);
        return is_ours;
    }
    database->server_lock = descriptor;
    return is_ours && descriptor_lock(descriptor,
                                      "another server is using it, and two would not agree on "
                                      "the clocks: stop that one, or choose another --db",
                                      error);
}

// FULL syncs the log at every commit, so that what is acknowledged survives a power cut too.
static bool configure(Store *store, Error *error) {
    store_script(store, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                        "PRAGMA secure_delete = ON;"
                        "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 40000000");
    store_note_files(store);
    return store_check(store, error);
}

static bool open_scratch_copy(Database *database, Error *error) {
    Store *scratch = store_open(NULL, error);
    if (!scratch)
        return false;
    store_copy(database->store, scratch);
    store_close(database->store);
    database->store = scratch;
    database->is_scratch = true;
    return format_upgrade(scratch, error);
}

static bool prepare_to_write(Database *database, const char *path, Notify *notify, Error *error) {
    if (format_of(database->store) < FORMAT) {
        bool upgraded = format_upgrade_file(database->store, notify, error);
        // That took an exclusive lock, which ends with its connection.
        store_close(database->store);
        database->store = upgraded ? store_open(path, error) : NULL;
    }
    if (database->store)
        store_script(database->store, "PRAGMA journal_mode = WAL");
    return database->store != NULL;
}

static bool open_for(Database *database, const char *path, Purpose purpose, Notify *notify,
                     Error *error) {
    if (check_file(database, path, purpose, error))
        database->store = store_open(path, error);
    if (!database->store)
        return false;
    // A log that is there already is left as it is, unless this is going to write. It may be all
    // that shows a newer version.
    store_fold_log_on_close(database->store,
                            access(file_beside(database->store, "-wal").text, F_OK) != 0);
    uint32_t format = format_of(database->store);
    if (!store_check(database->store, error) || !format_is_known(format, error))
        return false;
    if (purpose == TO_COPY || purpose == TO_READ)
        return (purpose == TO_COPY || format == FORMAT || open_scratch_copy(database, error)) &&
               configure(database->store, error);
    store_fold_log_on_close(database->store, true);
    if (!prepare_to_write(database, path, notify, error) || !configure(database->store, error))
        return false;
    if (purpose == TO_SERVE) {
        // An upgrade that was killed at its very end has wiped the addresses only in the log.
        store_script(database->store, "PRAGMA wal_checkpoint(TRUNCATE)");
        store_check(database->store, &(Error){0});
        file_make_private(store_path(database->store));
        file_make_private(file_beside(database->store, "-wal").text);
        file_make_private(file_beside(database->store, "-shm").text);
    }
    return true;
}

bool database_open(Database *database, const char *path, Purpose purpose, Notify *notify,
                   Error *error) {
    *database = (Database){.server_lock = -1};
    Text usual = {0};
    if (!path && (purpose == TO_SERVE ? data_path : data_place)("hall.db", &usual, error))
        path = usual.data;
    bool opened = path && (open_for(database, path, purpose, notify, error) ||
                           FAIL_AT(error, "cannot use %s", path));
    text_free(&usual);
    return opened;
}

Store *database_connect(const Database *database, Error *error) {
    Store *store = store_open(store_path(database->store), error);
    if (!store || configure(store, error))
        return store;
    store_close(store);
    return NULL;
}

void database_close(Database *database) {
    store_close(database->store);
    file_unlock(database->server_lock);
    *database = (Database){.server_lock = -1};
}
