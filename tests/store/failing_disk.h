// A SQLite VFS over the real one, whose nth write, sync or truncation fails, as in SQLite's own
// tests.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <unistd.h>

typedef enum {
    FAILS_ONCE,
    STAYS_FULL,
    STAYS_BROKEN,
    KILLS, // the process ends there, with KILLED_STATUS
} Fault;

enum { KILLED_STATUS = 77 };

static struct {
    Fault fault;
    int countdown; // 0 if no fault is set
    bool has_struck;
    bool has_unsynced_log;
    sqlite3_vfs *real;
    sqlite3_vfs vfs;
    // A database's methods are not those of its log or journal.
    const sqlite3_io_methods *real_methods[2];
    sqlite3_io_methods methods[2];
    sqlite3_file *log;
} disk;

static inline void disk_set_fault(Fault fault, int nth) {
    disk.fault = fault;
    disk.countdown = nth;
    disk.has_struck = false;
}

static inline void disk_mend(void) {
    disk_set_fault(FAILS_ONCE, 0);
}

static inline int next_outcome(int failure) {
    bool strikes = disk.countdown > 0 && --disk.countdown == 0;
    if (strikes && disk.fault == KILLS)
        _exit(KILLED_STATUS);
    disk.has_struck |= strikes;
    if (!strikes && (!disk.has_struck || disk.fault == FAILS_ONCE))
        return SQLITE_OK;
    return disk.fault == STAYS_FULL ? SQLITE_FULL : failure;
}

static inline const sqlite3_io_methods *real_methods(const sqlite3_file *file) {
    return disk.real_methods[file->pMethods - disk.methods];
}

static inline int write_or_fail(sqlite3_file *file, const void *bytes, int count,
                                sqlite3_int64 offset) {
    int outcome = next_outcome(SQLITE_IOERR_WRITE);
    disk.has_unsynced_log |= file == disk.log;
    return outcome ? outcome : real_methods(file)->xWrite(file, bytes, count, offset);
}

static inline int truncate_or_fail(sqlite3_file *file, sqlite3_int64 size) {
    int outcome = next_outcome(SQLITE_IOERR_TRUNCATE);
    return outcome ? outcome : real_methods(file)->xTruncate(file, size);
}

// No power is cut here, so the real sync would only take time.
static inline int sync_or_fail(sqlite3_file *file, int flags) {
    (void)flags;
    int outcome = next_outcome(SQLITE_IOERR_FSYNC);
    disk.has_unsynced_log &= outcome || file != disk.log;
    return outcome;
}

static inline int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                            int *out_flags) {
    (void)vfs;
    int outcome = disk.real->xOpen(disk.real, name, file, flags, out_flags);
    if (outcome != SQLITE_OK)
        return outcome;
    int kind = (flags & SQLITE_OPEN_MAIN_DB) != 0;
    disk.real_methods[kind] = file->pMethods;
    disk.methods[kind] = *file->pMethods;
    disk.methods[kind].xWrite = write_or_fail;
    disk.methods[kind].xTruncate = truncate_or_fail;
    disk.methods[kind].xSync = sync_or_fail;
    file->pMethods = &disk.methods[kind];
    if (flags & SQLITE_OPEN_WAL && !disk.log)
        disk.log = file;
    return SQLITE_OK;
}

// Every connection then uses it.
static inline void disk_install(void) {
    disk.real = sqlite3_vfs_find(NULL);
    disk.vfs = *disk.real;
    disk.vfs.zName = "failing";
    disk.vfs.xOpen = open_file;
    sqlite3_vfs_register(&disk.vfs, true);
}
