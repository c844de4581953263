// The engine's options.
#pragma once

#include "base/text.h"
#include "base/words.h"
#include "rules/rules.h"

enum { DEFAULT_HASH_MB = 16, MAX_PATH_BYTES = 1000 };

#define USUAL_TABLES "default"
#define NO_TABLES "none"
#define NO_PROOF "none"

typedef struct {
    const Rules *rules;
    int hash_mb;
    int threads;
    int lines;
    int overhead_ms;
    int level; // 0 for none
    bool book;
    bool learned;
    char tables[MAX_PATH_BYTES + 1]; // a folder, USUAL_TABLES or NO_TABLES
    char proof[MAX_PATH_BYTES + 1];  // a file, or NO_PROOF
    // Each rises whenever its option is set, as the same name may now stand for other files.
    unsigned times_tables_set;
    unsigned times_proof_set;
} Settings;

Settings settings_default(void);

// Appends an `option` line for each.
void settings_describe(Text *out);

// Takes the words after `setoption`. On failure the settings are unchanged.
bool settings_change(Settings *settings, Words *words, Error *error);
