// What the commands that use endgame tables share.
#pragma once

#include "cli/command.h"
#include "tablebase/tablebase.h"

#define FOLDER_OPTION                                                                              \
    { "dir", "D", "where the tables are (default: tables, in the data folder)" }

// Appends --dir, or else the usual folder.
bool option_folder(const Arguments *arguments, Text *folder, Error *error);

// Opens that folder, which must exist if it was named. Refused files are told on standard error.
Tablebase *option_tablebase(const Arguments *arguments, Error *error);

// "win", "draw" or "loss".
const char *wdl_name(Wdl wdl);
