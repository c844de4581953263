#include "system/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, size_t limit, Text *contents, Error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return FAIL(error, "%s", strerror(errno));
    char block[1 << 16];
    size_t length = 0;
    while (contents->length <= limit && !contents->failed &&
           (length = fread(block, 1, sizeof block, file)) > 0)
        text_append_bytes(contents, block, length);
    bool read = !ferror(file) || FAIL(error, "%s", strerror(errno));
    if (file != stdin)
        fclose(file);
    return read && (!contents->failed || FAIL(error, OUT_OF_MEMORY)) &&
           (contents->length <= limit || FAIL(error, "it is larger than %zu MiB", limit >> 20));
}

static bool write_and_close(int descriptor, const Text *contents) {
    size_t written = 0;
    ssize_t count = 0;
    while (written < contents->length &&
           (count = write(descriptor, contents->data + written, contents->length - written)) > 0)
        written += (size_t)count;
    bool whole = written == contents->length && fsync(descriptor) == 0;
    return close(descriptor) == 0 && whole;
}

// Unlike mkstemp, this leaves the mode to the caller and the umask.
static int open_unfinished(const char *path, mode_t mode, Text *name) {
    uint64_t number = 0;
    while (random_seed(&number, &(Error){0})) {
        text_clear(name);
        text_printf(name, "%s" UNFINISHED_MARK "%06x", path, (unsigned)(number >> 40));
        int descriptor =
            name->failed ? -1 : open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || name->failed || errno != EEXIST)
            return descriptor;
    }
    return -1;
}

static bool replace(const char *path, mode_t mode, const Text *contents, Error *error) {
    Text temporary = {0};
    int descriptor = contents->failed ? -1 : open_unfinished(path, mode, &temporary);
    bool replaced = descriptor >= 0 && write_and_close(descriptor, contents) &&
                    rename(temporary.data, path) == 0;
    if (!replaced)
        error_set(error, "cannot write %s: %s", path, strerror(errno));
    if (!replaced && descriptor >= 0)
        unlink(temporary.data);
    text_free(&temporary);
    return replaced;
}

bool file_replace(const char *path, const Text *contents, Error *error) {
    return replace(path, 0666, contents, error);
}

bool file_replace_private(const char *path, const Text *contents, Error *error) {
    return replace(path, 0600, contents, error);
}

void file_make_private(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && (status.st_mode & S_IRWXO))
        chmod(path, status.st_mode & S_IRWXU);
}

bool file_create_private(const char *path, Error *error) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    return (descriptor >= 0 && close(descriptor) == 0) || FAIL(error, "%s", strerror(errno));
}

bool descriptor_lock(int descriptor, const char *busy, Error *error) {
    struct stat status;
    // A device such as /dev/null is everyone's, and some file systems have no locks.
    return (fstat(descriptor, &status) == 0 && S_ISCHR(status.st_mode)) ||
           flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           FAIL(error, "%s", busy);
}

int file_lock(const char *path, const char *busy, Error *error) {
    Text name = {0};
    text_printf(&name, "%s.lock", path);
    int lock = open(text_string(&name), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0 || flock(lock, busy ? LOCK_EX | LOCK_NB : LOCK_EX) != 0) {
        if (busy && errno == EWOULDBLOCK)
            error_set(error, "%s", busy);
        else
            error_set(error, "%s: %s", text_string(&name), strerror(errno));
        file_unlock(lock);
        lock = -1;
    }
    text_free(&name);
    return lock;
}

void file_unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

// Makes every folder of a path, up to its last slash.
static bool make_folders(char *path, mode_t mode, Error *error) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, mode) != 0 && errno != EEXIST)
            return FAIL(error, "cannot make the folder %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return true;
}

bool folder_make(const char *path, Error *error) {
    Text slashed = {0};
    text_printf(&slashed, "%s/", path);
    bool made =
        slashed.failed ? FAIL(error, OUT_OF_MEMORY) : make_folders(slashed.data, 0777, error);
    text_free(&slashed);
    return made;
}

bool folder_check(const char *path, Error *error) {
    DIR *folder = opendir(path);
    if (!folder)
        return FAIL(error, "%s: %s", path, strerror(errno));
    closedir(folder);
    return true;
}

bool data_place(const char *name, Text *path, Error *error) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data_home && data_home[0] == '/')
        text_printf(path, "%s/fanorona/%s", data_home, name);
    else if (home && home[0])
        text_printf(path, "%s/.local/share/fanorona/%s", home, name);
    else
        return FAIL(error, "there is no data folder: set HOME or XDG_DATA_HOME");
    return !path->failed || FAIL(error, OUT_OF_MEMORY);
}

bool data_path(const char *name, Text *path, Error *error) {
    return data_place(name, path, error) && make_folders(path->data, 0700, error);
}
