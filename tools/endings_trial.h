// The frame of a trial that sets the master against the traditional tables.
#pragma once

#include "endgame_files/tablebase.h"
#include "engine/master.h"

#include <stdio.h>
#include <string.h>

typedef bool EndingsTrial(Master *master, const EndgameTables *tables, uint64_t endings);

static inline void complain_of_table(const Error *error, void *program) {
    fprintf(stderr, "%s: %s\n", (const char *)program, error->message);
}

// Gives the program's exit status.
static inline int endings_trial_run(int argc, char **argv, EndingsTrial *trial) {
    enum { HASH_BYTES = 1 << 20, MAX_ENDINGS = 1000000 };
    uint64_t endings = 0;
    if (argc != 3 || !number_read(argv[2], strlen(argv[2]), MAX_ENDINGS, &endings)) {
        fprintf(stderr, "Usage: %s FOLDER ENDINGS\n", argv[0]);
        return 2;
    }
    Tablebase *tablebase = tablebase_open(argv[1], complain_of_table, argv[0]);
    Master *master = master_create(HASH_BYTES, 1);
    bool ran = tablebase && master &&
               trial(master, tablebase_tables(tablebase, &TRADITIONAL_RULES), endings);
    master_free(master);
    tablebase_close(tablebase);
    return !ran;
}
