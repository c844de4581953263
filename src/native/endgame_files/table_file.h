// A table on disk. Each has two files: `4-3.wdl` with win, draw or loss, four cells to a byte, and
// `4-3.dtc` with whole values. A lead table's names begin `house-lead-`. Numbers are little-endian.
//
//     16 bytes of magic; the version, and the length of the directory, 4 bytes each
//     the name of the rules, in 16 bytes. Version 1 has none, and is always traditional
//     the directory: a EndgameTableFacts, then where each block ends, in 8 bytes, counted from the
//     first the blocks, each of BLOCK_BYTES when unpacked
//
// The directory and each block are zstd frames with checksums. Cells that are unused, or in which a
// capture is due, repeat the cell before, as that packs best.
#pragma once

#include "endgame/census.h"
#include "endgame_files/packed_file.h"

extern const FileFormat TABLE_FORMAT;

enum { BLOCK_BYTES = 1 << 14 };

// The tables of one rule set in a folder.
typedef struct {
    const char *path;
    const Rules *rules;
} EndgameTableFolder;

typedef struct {
    char text[16]; // filled out with zeros
} RulesName;

RulesName rules_name(const Rules *rules);

typedef enum { WDL_FILE, DTC_FILE, TABLE_KINDS } TableKind;

typedef struct {
    char magic[MAGIC_BYTES];
    uint32_t version;
    uint32_t directory_bytes;
    RulesName rules;
} EndgameTableHeader;

typedef struct {
    uint64_t own;
    uint64_t other;
    uint64_t kind;
    Census census;
} EndgameTableFacts;

static inline uint64_t block_cells(TableKind kind) {
    return kind == WDL_FILE ? 4 * BLOCK_BYTES : BLOCK_BYTES;
}

static inline uint64_t table_blocks(Material material, TableKind kind) {
    return (table_cells(FULL_BOARD, material) + block_cells(kind) - 1) / block_cells(kind);
}

// WDL is stored as 0 for a draw, 1 for a win and 2 for a loss.
static inline unsigned wdl_code(Value value) {
    return (unsigned)(value_wdl(value) + 3) % 3;
}

// `cell` counts from the start of the table.
static inline Value block_value(const uint8_t *block, TableKind kind, uint64_t cell) {
    static const Value BY_CODE[4] = {DRAW_VALUE, 1, FIRST_LOSS + 1, DRAW_VALUE};
    cell %= block_cells(kind);
    return kind == WDL_FILE ? BY_CODE[block[cell / 4] >> 2 * (cell % 4) & 3] : block[cell];
}

static inline const char *kind_ending(TableKind kind) {
    return kind == WDL_FILE ? "wdl" : "dtc";
}

void table_path(const EndgameTableFolder *folder, Material material, const char *ending,
                Text *path);

typedef struct {
    Text path;
    int descriptor;
    EndgameTableFacts facts;
    uint64_t blocks;
    uint64_t first_block;
    uint64_t *directory; // its ends of blocks follow the facts
    uint64_t bytes;
} EndgameTableFile;

// Checks all but the blocks. Every error here begins with the path. Close it whatever this returns.
FileState table_open(EndgameTableFile *file, const EndgameTableFolder *folder, Material material,
                     TableKind kind, Error *error);
void table_close(EndgameTableFile *file);

// Any thread may call it.
bool table_read_block(const EndgameTableFile *file, uint64_t block, uint8_t bytes[BLOCK_BYTES],
                      Error *error);

// Reads every block. If `table` is not NULL, a DTC file fills it, and a WDL file must match it.
bool table_read_all(const EndgameTableFile *file, Value *table, Error *error);
