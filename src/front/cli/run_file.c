#include "cli/run_file.h"

#include "streak/resume.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define SIGNATURE "fanorona-run "
#define VERSION "1 "

static void stop_keeping(RunFile *file, const Error *why) {
    fprintf(stderr, "fanorona: this run will not be kept: %s\n", why->message);
    text_clear(&file->path);
}

static bool take_lock(RunFile *file, Error *error) {
    file->lock =
        file_lock(text_string(&file->path), "another terminal is playing the kept run", error);
    return file->lock >= 0;
}

static bool starts_with(const Text *text, const char *prefix) {
    return strncmp(text_string(text), prefix, strlen(prefix)) == 0;
}

static bool restore(RunFile *file, Text *contents, Run *run, Error *error) {
    if (!starts_with(contents, SIGNATURE VERSION))
        return FAIL(error, "it is not a kept run");
    char *best = contents->data + strlen(SIGNATURE VERSION);
    char *wins = strchr(best, '\n');
    char *resume_point = wins ? strchr(wins, '\f') : NULL;
    uint64_t number = 0;
    if (!resume_point || !number_read(best, (size_t)(wins - best), MAX_STREAK, &number))
        return FAIL(error, "it is cut short");
    file->best = (int)number;
    *resume_point = '\0';
    Run restored;
    if (!run_restore(&restored, wins + 1, resume_point + 1, error))
        return false;
    run_free(run);
    *run = restored;
    return true;
}

static bool set_aside(const RunFile *file, Error *error) {
    Text aside = {0};
    text_printf(&aside, "%s.damaged-%" PRId64, text_string(&file->path), calendar_ms());
    bool moved = rename(text_string(&file->path), text_string(&aside)) == 0;
    if (moved) {
        error_locate(error, "a damaged run was set aside as %s", text_string(&aside));
        fprintf(stderr, "fanorona: %s\n", error->message);
    }
    text_free(&aside);
    return moved;
}

static bool load(RunFile *file, bool named, Run *run, Error *error) {
    const char *path = text_string(&file->path);
    if (access(path, F_OK) != 0)
        return true;
    Text contents = {0};
    bool usable = file_read(path, MAX_RECORD_BYTES, &contents, error);
    if (usable && starts_with(&contents, SIGNATURE) && !starts_with(&contents, SIGNATURE VERSION))
        usable = FAIL(error, "it is from a newer version");
    // In the data folder any such file is a damaged run. One that was named may be anything.
    if (usable && named && contents.length > 0 && !starts_with(&contents, SIGNATURE))
        usable = FAIL(error, "it is not a kept run");
    usable = usable && (restore(file, &contents, run, error) || set_aside(file, error));
    text_free(&contents);
    return usable || FAIL_AT(error, "%s", path);
}

void run_file_open(RunFile *file, const char *path, Run *run) {
    *file = (RunFile){.lock = -1};
    Error error;
    if (path)
        text_append(&file->path, path);
    if (!(path || data_path("streak.run", &file->path, &error)) || !take_lock(file, &error) ||
        !load(file, path != NULL, run, &error))
        stop_keeping(file, &error);
}

void run_file_write(RunFile *file, const Run *run) {
    if (run->streak > file->best)
        file->best = run->streak;
    if (file->path.length == 0)
        return;
    Text resume_point = {0};
    run_write_resume_point(run, &resume_point);
    Text contents = {0};
    text_printf(&contents, SIGNATURE VERSION "%d\n%s\f%s", file->best, text_string(&run->wins),
                text_string(&resume_point));
    contents.failed |= resume_point.failed || run->wins.failed;
    Error error;
    if (!file_replace_private(file->path.data, &contents, &error))
        stop_keeping(file, &error);
    text_free(&contents);
    text_free(&resume_point);
}

void run_file_close(RunFile *file) {
    file_unlock(file->lock);
    text_free(&file->path);
}
