#include "endgame_files/table_writer.h"

#include "endgame/lead.h"
#include "rules/capture.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

enum { PACKING_LEVEL = 6, BLOCKS_PER_SPAN = 4 };

// A span is the cells of one WDL block, and so of four DTC blocks.
typedef struct {
    const Value *table;
    Headings headings;
    ZSTD_CCtx *packers[MAX_THREADS];
    Text *blocks[TABLE_KINDS];
} Packing;

static void pack(ZSTD_CCtx *packer, const void *bytes, size_t size, Text *frame) {
    size_t room = ZSTD_compressBound(size);
    char *packed = malloc(room);
    size_t length = 0;
    frame->failed = !packer || !packed ||
                    ZSTD_isError(length = ZSTD_compress2(packer, packed, room, bytes, size));
    text_append_bytes(frame, packed, length);
    free(packed);
}

static void gather_span(const Packing *packing, uint64_t first, Value *values) {
    const Headings *headings = &packing->headings;
    uint32_t row = (uint32_t)(first / headings->columns);
    uint32_t column = (uint32_t)(first % headings->columns);
    Value last = DRAW_VALUE;
    for (uint64_t i = 0; i < block_cells(WDL_FILE); i++) {
        Position position;
        if (row < headings->rows && headings_stones(headings, row, column, position.stones)) {
            Bitboard empty = empty_points(&TRADITIONAL_RULES, &position);
            bool captures = position.stones[BLACK] & points_in_reach(position.stones[WHITE], empty);
            Value value = packing->table[first + i];
            last = captures ? last : value;
        }
        values[i] = last;
        if (++column == headings->columns) {
            column = 0;
            row++;
        }
    }
}

static void pack_span(uint64_t span, int thread, void *context) {
    const Packing *packing = context;
    Value values[BLOCKS_PER_SPAN * BLOCK_BYTES];
    gather_span(packing, span * sizeof values, values);
    uint8_t wdls[BLOCK_BYTES] = {0};
    for (size_t i = 0; i < sizeof values; i++)
        wdls[i / 4] |= (uint8_t)(wdl_code(values[i]) << 2 * (i % 4));
    pack(packing->packers[thread], wdls, BLOCK_BYTES, &packing->blocks[WDL_FILE][span]);
    for (size_t i = 0; i < BLOCKS_PER_SPAN; i++)
        pack(packing->packers[thread], values + i * BLOCK_BYTES, BLOCK_BYTES,
             &packing->blocks[DTC_FILE][span * BLOCKS_PER_SPAN + i]);
}

static bool write_file(const Packing *packing, const EndgameTableFacts *facts,
                       const EndgameTableFolder *folder, Error *error) {
    Material material = packing->headings.material;
    TableKind kind = (TableKind)facts->kind;
    const Text *blocks = packing->blocks[kind];
    uint64_t count = table_blocks(material, kind);
    Text directory = {0};
    text_append_bytes(&directory, (const char *)facts, sizeof *facts);
    for (uint64_t i = 0, end = 0; i < count; i++) {
        end += blocks[i].length;
        text_append_bytes(&directory, (const char *)&end, sizeof end);
        directory.failed |= blocks[i].failed;
    }
    Text frame = {0};
    pack(packing->packers[0], directory.data, directory.length, &frame);
    EndgameTableHeader header = {"", TABLE_FORMAT.version, (uint32_t)frame.length,
                                 rules_name(folder->rules)};
    memcpy(header.magic, TABLE_FORMAT.magic, sizeof header.magic);
    Text file = {.failed = directory.failed || frame.failed};
    text_append_bytes(&file, (const char *)&header, sizeof header);
    text_append_bytes(&file, frame.data, frame.length);
    for (uint64_t i = 0; i < count; i++)
        text_append_bytes(&file, blocks[i].data, blocks[i].length);
    Text path = {0};
    table_path(folder, material, kind_ending(kind), &path);
    bool written = file.failed || path.failed ? FAIL(error, OUT_OF_MEMORY)
                                              : file_replace(path.data, &file, error);
    text_free(&directory);
    text_free(&frame);
    text_free(&file);
    text_free(&path);
    return written;
}

bool table_write(const Solution *solution, Material material, const EndgameTableFolder *folder,
                 const Workers *workers, Error *error) {
    size_t spans = (size_t)table_blocks(material, WDL_FILE);
    Text *blocks = calloc(spans * (1 + BLOCKS_PER_SPAN), sizeof *blocks);
    Packing packing = {solution_table(solution, material), .packers = {0}};
    for (int i = 0; i < workers->threads; i++) {
        if ((packing.packers[i] = ZSTD_createCCtx())) {
            ZSTD_CCtx_setParameter(packing.packers[i], ZSTD_c_compressionLevel, PACKING_LEVEL);
            ZSTD_CCtx_setParameter(packing.packers[i], ZSTD_c_checksumFlag, 1);
        }
    }
    EndgameTableFacts facts = {(uint64_t)material.own, (uint64_t)material.other, .kind = WDL_FILE};
    bool written = (blocks && headings_list(FULL_BOARD, material, &packing.headings) &&
                    census_take(solution, material, workers, &facts.census)) ||
                   FAIL(error, OUT_OF_MEMORY);
    // Past MAX_DISTANCE a win is stored as a draw, which would say that the lead is safe.
    if (plays_for_lead(folder->rules) && material.own < material.other &&
        facts.census.longest >= MAX_DISTANCE - 1)
        written = FAIL(error, "a lead in %d-%d lasts too long for a table to hold", material.own,
                       material.other);
    if (written) {
        packing.blocks[WDL_FILE] = blocks;
        packing.blocks[DTC_FILE] = blocks + spans;
        parallel_for(workers, (ProgressRange){0, 1}, spans, pack_span, &packing);
    }
    for (; written && facts.kind < TABLE_KINDS; facts.kind++)
        written = write_file(&packing, &facts, folder, error);
    for (size_t i = 0; blocks && i < spans * (1 + BLOCKS_PER_SPAN); i++)
        text_free(&blocks[i]);
    free(blocks);
    for (int i = 0; i < workers->threads; i++)
        ZSTD_freeCCtx(packing.packers[i]);
    headings_free(&packing.headings);
    return written;
}
