// What the native front ends need from the operating system, and the core must not ask for itself.
#pragma once

#include "base/error.h"
#include "base/platform.h"
#include "base/text.h"

#include <pthread.h>

enum { MAX_THREADS = 256 };

Parallel in_parallel;
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
int processor_count(void);

// Milliseconds from an arbitrary start. It never runs backwards.
double monotonic_ms(void);
extern const Clock SYSTEM_CLOCK;

// Milliseconds since 1970, in UTC.
int64_t calendar_ms(void);

typedef struct {
    char text[32];
} DateText;

// In ISO 8601, to the second: 2026-01-31T12:00:00Z.
DateText date_text(int64_t milliseconds);

bool random_seed(uint64_t *seed, Error *error);

// Reads a whole file of at most `limit` bytes. The path "-" is standard input.
bool file_read(const char *path, size_t limit, Text *contents, Error *error);

// Replaces a file in one move, so that a crash leaves either the old or the new. Its mode follows
// the umask.
bool file_replace(const char *path, const Text *contents, Error *error);

// The same, for its owner alone. A run's seed lets anyone add to its entry in the Hall of Fame.
bool file_replace_private(const char *path, const Text *contents, Error *error);

// Until it is whole, the new file has the path, this, and six more characters.
#define UNFINISHED_MARK ".part-"

// Makes an empty file for its owner alone, unless there is one.
bool file_create_private(const char *path, Error *error);

// Keeps a file that is open to everyone for its owner, if it can. One shared only with a group was
// meant to be.
void file_make_private(const char *path);

// Locks a file or folder that is never replaced, until it is closed. If another process has it,
// this fails with the message `busy`.
bool descriptor_lock(int descriptor, const char *busy, Error *error);

// Locks a file against other processes, by a .lock file beside it. If another has it, this fails
// with the message `busy` or, where that is NULL, waits. Gives the lock, or -1.
int file_lock(const char *path, const char *busy, Error *error);
void file_unlock(int lock);

// Makes a folder and any that are missing above it. Their modes follow the umask.
bool folder_make(const char *path, Error *error);

// Confirms that a folder can be read.
bool folder_check(const char *path, Error *error);

// Appends the path of `name` in the user's data folder.
bool data_place(const char *name, Text *path, Error *error);

// The same, but it also makes the data folder, for its owner alone, if that is missing.
bool data_path(const char *name, Text *path, Error *error);
