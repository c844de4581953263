#include "cli/history.h"

#include "notation/record.h"
#include "system/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Every game that record_write writes begins so.
#define GAME_BEGINS "[Variant "

static bool append(const char *path, const Text *record, Error *error) {
    if (!file_create_private(path, error))
        return FAIL_AT(error, "%s", path);
    file_make_private(path);
    FILE *file = fopen(path, "ae");
    bool written = file && fprintf(file, "%s\n", text_string(record)) > 0;
    return ((!file || fclose(file) == 0) && written) ||
           FAIL(error, "%s: %s", path, strerror(errno));
}

// Copies the history without the game of this id, and leaves all else as it was typed. False if
// there is no such game.
static bool leave_out(const Text *history, const char *id, Text *rest) {
    char tag[64];
    snprintf(tag, sizeof tag, "[Id \"%s\"]", id);
    const char *whole = text_string(history);
    const char *begin = strstr(whole, tag);
    if (!begin)
        return false;
    const char *end = strstr(begin, GAME_BEGINS);
    while (begin > whole && strncmp(begin, GAME_BEGINS, strlen(GAME_BEGINS)) != 0)
        begin--;
    text_append_bytes(rest, whole, (size_t)(begin - whole));
    if (end)
        text_append_bytes(rest, end, history->length - (size_t)(end - whole));
    return true;
}

static bool put(const char *path, const Text *record, const char *id, Error *error) {
    Text history = {0};
    Text revised = {0};
    bool replaces = id && file_read(path, MAX_RECORD_BYTES, &history, error) &&
                    leave_out(&history, id, &revised);
    text_printf(&revised, "%s\n", text_string(record));
    bool written =
        replaces ? file_replace_private(path, &revised, error) : append(path, record, error);
    text_free(&history);
    text_free(&revised);
    return written;
}

void history_add(const Text *record, const char *id) {
    if (!isatty(STDIN_FILENO))
        return;
    Text path = {0};
    Error error = {.message = OUT_OF_MEMORY};
    int lock = -1;
    if (record->failed || !data_path("history.fgn", &path, &error) ||
        (lock = file_lock(path.data, NULL, &error)) < 0 || !put(path.data, record, id, &error))
        fprintf(stderr, "This game was not added to your history: %s.\n", error.message);
    file_unlock(lock);
    text_free(&path);
}
