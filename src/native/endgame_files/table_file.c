#include "endgame_files/table_file.h"

#include "endgame/lead.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FACT_WORDS = sizeof(EndgameTableFacts) / sizeof(uint64_t) };

#define CANNOT_BE_READ "it cannot be read: %s"

const FileFormat TABLE_FORMAT = {"Fanorona table\r\n", 2, "table"};

RulesName rules_name(const Rules *rules) {
    RulesName name = {0};
    snprintf(name.text, sizeof name.text, "%s", rules->name);
    return name;
}

void table_path(const EndgameTableFolder *folder, Material material, const char *ending,
                Text *path) {
    text_printf(path, "%s/%s%d-%d.%s", folder->path,
                plays_for_lead(folder->rules) ? "house-lead-" : "", material.own, material.other,
                ending);
}

// `packed` has room for `length` bytes.
static bool read_frame(const EndgameTableFile *file, uint64_t offset, void *packed, size_t length,
                       void *unpacked, size_t size) {
    return pread(file->descriptor, packed, length, (off_t)offset) == (ssize_t)length &&
           ZSTD_decompress(unpacked, size, packed, length) == size;
}

static uint64_t block_start(const EndgameTableFile *file, uint64_t block) {
    return block == 0 ? 0 : file->directory[FACT_WORDS + block - 1];
}

static FileState read_header(EndgameTableFile *file, EndgameTableHeader *header, Error *error) {
    struct stat status;
    ssize_t length = fstat(file->descriptor, &status) == 0
                         ? pread(file->descriptor, header, sizeof *header, 0)
                         : -1;
    if (length < 0) {
        error_set(error, CANNOT_BE_READ, strerror(errno));
        return FILE_UNREADABLE;
    }
    file->bytes = (uint64_t)status.st_size;
    FileState state = format_check(&TABLE_FORMAT, header, (size_t)length, sizeof *header, error);
    if (state == FILE_SOUND && header->version == 1)
        header->rules = rules_name(&TRADITIONAL_RULES);
    return state;
}

static bool read_directory(EndgameTableFile *file, const EndgameTableHeader *header, Error *error) {
    size_t start = header->version == 1 ? offsetof(EndgameTableHeader, rules) : sizeof *header;
    size_t length = header->directory_bytes;
    size_t size = (size_t)(FACT_WORDS + file->blocks) * sizeof(uint64_t);
    file->first_block = start + length;
    if (file->first_block > file->bytes)
        return FAIL(error, "it is cut short");
    if (length > ZSTD_compressBound(size))
        return FAIL(error, "its directory is damaged, or is that of another table");
    void *packed = malloc(length + 1);
    file->directory = malloc(size);
    bool read = ((packed && file->directory) || FAIL(error, OUT_OF_MEMORY)) &&
                (read_frame(file, start, packed, length, file->directory, size) ||
                 FAIL(error, "its directory is damaged, or is that of another table"));
    free(packed);
    if (read)
        memcpy(&file->facts, file->directory, sizeof file->facts);
    return read;
}

static bool check_rules(const EndgameTableHeader *header, const Rules *rules, Error *error) {
    return memcmp(header->rules.text, rules_name(rules).text, sizeof header->rules) == 0 ||
           FAIL(error, "it is not a table of %s rules, as its name says", rules->name);
}

static bool check_facts(const EndgameTableFile *file, Material material, TableKind kind,
                        Error *error) {
    uint64_t held = file->bytes - file->first_block;
    uint64_t listed = block_start(file, file->blocks);
    if (file->facts.own != (uint64_t)material.own ||
        file->facts.other != (uint64_t)material.other || file->facts.kind != kind)
        return FAIL(error, "it holds another table than its name says");
    return held == listed ||
           FAIL(error, "%s", held < listed ? "it is cut short" : "it has bytes after its end");
}

FileState table_open(EndgameTableFile *file, const EndgameTableFolder *folder, Material material,
                     TableKind kind, Error *error) {
    *file = (EndgameTableFile){.blocks = table_blocks(material, kind)};
    table_path(folder, material, kind_ending(kind), &file->path);
    // Without O_NONBLOCK, a pipe of that name would never open.
    file->descriptor = open(text_string(&file->path), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    EndgameTableHeader header;
    FileState state = FILE_SOUND;
    if (file->descriptor < 0) {
        state = errno == ENOENT ? FILE_ABSENT : FILE_UNREADABLE;
        if (state == FILE_ABSENT)
            error_set(error, "it has not been built");
        else
            error_set(error, CANNOT_BE_READ, strerror(errno));
    } else {
        state = read_header(file, &header, error);
        if (state == FILE_SOUND &&
            !(check_rules(&header, folder->rules, error) && read_directory(file, &header, error) &&
              check_facts(file, material, kind, error)))
            state = FILE_DAMAGED;
    }
    if (state != FILE_SOUND)
        error_locate(error, "%s", text_string(&file->path));
    return state;
}

void table_close(EndgameTableFile *file) {
    if (file->blocks > 0 && file->descriptor >= 0)
        close(file->descriptor);
    text_free(&file->path);
    free(file->directory);
    *file = (EndgameTableFile){0};
}

static bool holds_only_values(const uint8_t bytes[BLOCK_BYTES]) {
    uint8_t most = 0;
    for (int i = 0; i < BLOCK_BYTES; i++)
        most = bytes[i] > most ? bytes[i] : most;
    return most < VALUES;
}

bool table_read_block(const EndgameTableFile *file, uint64_t block, uint8_t bytes[BLOCK_BYTES],
                      Error *error) {
    uint8_t packed[ZSTD_COMPRESSBOUND(BLOCK_BYTES)];
    uint64_t start = block_start(file, block);
    uint64_t length = block_start(file, block + 1) - start;
    return (length <= sizeof packed &&
            read_frame(file, file->first_block + start, packed, (size_t)length, bytes,
                       BLOCK_BYTES) &&
            holds_only_values(bytes)) ||
           FAIL(error, "%s: it is damaged, in block %llu", text_string(&file->path),
                (unsigned long long)block);
}

bool table_read_all(const EndgameTableFile *file, Value *table, Error *error) {
    TableKind kind = (TableKind)file->facts.kind;
    uint64_t cells =
        table_cells(FULL_BOARD, (Material){(int)file->facts.own, (int)file->facts.other});
    for (uint64_t block = 0; block < file->blocks; block++) {
        uint8_t bytes[BLOCK_BYTES];
        if (!table_read_block(file, block, bytes, error))
            return false;
        uint64_t first = block * block_cells(kind);
        uint64_t end = first + block_cells(kind) < cells ? first + block_cells(kind) : cells;
        if (table && kind == DTC_FILE)
            memcpy(table + first, bytes, (size_t)(end - first));
        bool differs = false;
        for (uint64_t cell = first; table && kind == WDL_FILE && cell < end; cell++)
            differs |= value_wdl(block_value(bytes, WDL_FILE, cell)) != value_wdl(table[cell]);
        if (differs)
            return FAIL(error, "%s: it disagrees with the distances, in block %llu",
                        text_string(&file->path), (unsigned long long)block);
    }
    return true;
}
