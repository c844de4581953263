#include "cli/table_options.h"

#include "system/system.h"

bool option_folder(const Arguments *arguments, Text *folder, Error *error) {
    const char *named = option_value(arguments, "dir");
    if (!named)
        return tablebase_usual_folder(folder, error);
    text_append(folder, named);
    return (*named || FAIL(error, "--dir is empty")) &&
           (!folder->failed || FAIL(error, OUT_OF_MEMORY));
}

static void complain(const Error *error, void *context) {
    (void)context;
    refuse(error);
}

Tablebase *option_tablebase(const Arguments *arguments, Error *error) {
    Text folder = {0};
    Tablebase *tablebase = NULL;
    bool known = option_folder(arguments, &folder, error);
    if (!option_value(arguments, "dir") || (known && folder_check(folder.data, error))) {
        tablebase = tablebase_open(known ? folder.data : NULL, complain, NULL);
        error_set(error, OUT_OF_MEMORY);
    }
    text_free(&folder);
    return tablebase;
}

const char *wdl_name(Wdl wdl) {
    return wdl == WON ? "win" : wdl == LOST ? "loss" : "draw";
}
