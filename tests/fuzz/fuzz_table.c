#include "endgame_files/table_file.h"
#include "fuzz.h"

#include <stdio.h>
#include <unistd.h>
#include <zstd.h>

// Its tables have one block each.
static const Material MATERIAL = {1, 2};

static char folder[] = "/tmp/fanorona-fuzz-XXXXXX";
static const EndgameTableFolder FOLDER = {folder, &TRADITIONAL_RULES};

static void remove_folder(void) {
    rmdir(folder);
}

static size_t append_frame(Text *out, const void *bytes, size_t size) {
    char frame[ZSTD_COMPRESSBOUND(BLOCK_BYTES)];
    size_t length = ZSTD_compress(frame, sizeof frame, bytes, size, 1);
    require(!ZSTD_isError(length));
    text_append_bytes(out, frame, length);
    return length;
}

// Chance would seldom get past a checksum. So this packs a sound file, after the input has been
// laid over its directory and then its block.
static void pack(const uint8_t *data, size_t size, TableKind kind, Text *out) {
    struct {
        EndgameTableFacts facts;
        uint64_t end;
    } directory = {.facts = {(uint64_t)MATERIAL.own, (uint64_t)MATERIAL.other, .kind = kind}};
    uint8_t block[BLOCK_BYTES] = {0};
    for (size_t i = sizeof directory; i < size && i < sizeof block; i++)
        block[i - sizeof directory] = data[i];
    Text blocks = {0};
    Text listing = {0};
    directory.end = append_frame(&blocks, block, sizeof block);
    uint8_t changed[sizeof directory];
    memcpy(changed, &directory, sizeof changed);
    for (size_t i = 0; i < size && i < sizeof changed; i++)
        changed[i] ^= data[i];
    EndgameTableHeader header = {.version = TABLE_FORMAT.version,
                                 .rules = rules_name(&TRADITIONAL_RULES)};
    memcpy(header.magic, TABLE_FORMAT.magic, sizeof header.magic);
    header.directory_bytes = (uint32_t)append_frame(&listing, changed, sizeof changed);
    text_append_bytes(out, (const char *)&header, sizeof header);
    text_append_bytes(out, listing.data, listing.length);
    text_append_bytes(out, blocks.data, blocks.length);
    text_free(&listing);
    text_free(&blocks);
}

static void read_table(const char *bytes, size_t size, TableKind kind) {
    Text path = {0};
    table_path(&FOLDER, MATERIAL, kind_ending(kind), &path);
    FILE *out = fopen(path.data, "wb");
    require(out && fwrite(bytes, 1, size, out) == size && fclose(out) == 0);
    EndgameTableFile file;
    Error error;
    Value *table = calloc(table_cells(FULL_BOARD, MATERIAL), sizeof *table);
    require(table != NULL);
    if (table_open(&file, &FOLDER, MATERIAL, kind, &error) == FILE_SOUND &&
        table_read_all(&file, table, &error)) {
        for (uint64_t cell = 0; cell < table_cells(FULL_BOARD, MATERIAL); cell++)
            require(table[cell] < VALUES);
    } else {
        require_printable(error.message);
    }
    free(table);
    table_close(&file);
    unlink(path.data);
    text_free(&path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static bool prepared;
    require(prepared || (mkdtemp(folder) && atexit(remove_folder) == 0));
    prepared = true;
    for (TableKind kind = 0; kind < TABLE_KINDS; kind++) {
        Text packed = {0};
        pack(data, size, kind, &packed);
        read_table(packed.data, packed.length, kind);
        read_table((const char *)data, size, kind);
        text_free(&packed);
    }
    return 0;
}
