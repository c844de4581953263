#include "cli/history.h"

#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool append(const char *path, const Text *record, Error *error) {
    FILE *file = fopen(path, "ae");
    bool written = file && fprintf(file, "%s\n", text_string(record)) > 0;
    return ((!file || fclose(file) == 0) && written) ||
           FAIL(error, "%s: %s", path, strerror(errno));
}

void history_add(const Text *record) {
    Text path = {0};
    Error error = {OUT_OF_MEMORY};
    if (isatty(STDIN_FILENO) && (record->failed || !data_path("history.fgn", &path, &error) ||
                                 !append(path.data, record, &error)))
        fprintf(stderr, "This game was not added to your history: %s.\n", error.message);
    text_free(&path);
}
