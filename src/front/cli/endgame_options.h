// What the commands that use endgame tables share.
#pragma once

#include "cli/command.h"
#include "endgame_files/tablebase.h"

#define FOLDER_OPTION                                                                              \
    { "dir", "D", "where the tables are (default: tables, in the data folder)" }

#define TABLE_RULES_OPTION                                                                         \
    { "rules", "R", "traditional (the default) or house" }
#define ALL_CORES_OPTION                                                                           \
    { "threads", "N", "1 to 256 (default: one for each core)" }
#define CHECKPOINT_OPTION                                                                          \
    { "checkpoint", "S", "seconds between saves, 0 to 86400 (default: 300)" }

enum { USUAL_CHECKPOINT_SECONDS = 300 };

bool option_table_rules(const Arguments *arguments, const Rules **rules, Error *error);
bool option_checkpoint(const Arguments *arguments, int *seconds, Error *error);

// What a suggested command needs for these rules: nothing, or " --rules house".
const char *rules_flag(const Rules *rules);

// Appends --dir, or else the usual folder.
bool option_folder(const Arguments *arguments, Text *folder, Error *error);

// The same, but one that is named must exist, and if there is no usual one it appends nothing.
bool option_optional_folder(const Arguments *arguments, Text *folder, Error *error);

// Opens that folder. Refused files are told on standard error.
Tablebase *option_tablebase(const Arguments *arguments, Error *error);

// "win", "draw" or "loss".
const char *wdl_name(Wdl wdl);
