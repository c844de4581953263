// A file that is written and read from start to end: 16 bytes of magic, the version in 4, and one
// zstd frame with a checksum. Numbers are little-endian. It appears whole or not at all.
//
// After a failure, reads give zeros and writes do nothing, so callers check once, on closing.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>
#include <zstd.h>

enum { MAGIC_BYTES = 16 };

// Until it is whole, a file has its path and this.
#define UNFINISHED_PACKED ".part"

typedef struct {
    const char *magic;
    uint32_t version;
    const char *noun; // as in "it is not a Fanorona proof"
} FileFormat;

typedef enum {
    FILE_SOUND,
    FILE_ABSENT,
    FILE_DAMAGED,    // ours, and so safe to make again
    FILE_FOREIGN,    // not ours, or of a newer version
    FILE_UNREADABLE, // which says nothing of what it holds
} FileState;

// Judges the first `length` bytes of a file, of which the header wants `wanted`.
FileState format_check(const FileFormat *format, const void *header, size_t length, size_t wanted,
                       Error *error);

typedef struct {
    const char *path;
    Text unfinished;
    FILE *file;
    ZSTD_CCtx *packer;
    int cause; // an errno, or 0
} PackedWriter;

typedef enum { PACK_FAST = 1, PACK_SMALL = 12 } PackingLevel;

PackedWriter packed_create(const char *path, const FileFormat *format, PackingLevel level);
void packed_write(PackedWriter *writer, const void *bytes, size_t size);
bool packed_commit(PackedWriter *writer, Error *error);

typedef struct {
    const char *path;
    FILE *file;
    ZSTD_DCtx *unpacker;
    ZSTD_inBuffer input;
    bool ended;
    uint32_t version; // of the file's format
    FileState state;
    Error error;
    char buffer[1 << 15];
} PackedReader;

void packed_open(PackedReader *reader, const char *path, const FileFormat *format);
bool packed_read(PackedReader *reader, void *bytes, size_t size);

// Marks it as damaged, unless it has failed already. Gives false.
bool packed_refuse(PackedReader *reader, const char *cause);

// Confirms that all was read. The error begins with the path.
FileState packed_close(PackedReader *reader, Error *error);
