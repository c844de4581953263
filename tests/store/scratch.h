// A folder for one database, and the files that come beside it.
#pragma once

#include "game/support.h"
#include "system/system.h"

#include <dirent.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    char folder[40];
    char database[60];
} Scratch;

static inline Scratch scratch_make(void) {
    Scratch scratch = {.folder = "/tmp/fanorona-store-XXXXXX"};
    assert_non_null(mkdtemp(scratch.folder));
    snprintf(scratch.database, sizeof scratch.database, "%s/hall.db", scratch.folder);
    return scratch;
}

static inline void scratch_remove(const Scratch *scratch) {
    DIR *folder = opendir(scratch->folder);
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    if (folder)
        closedir(folder);
    rmdir(scratch->folder);
}

static inline void ignore_notice(const char *message) {
    (void)message;
}
