#include "endgame_files/resident.h"

#include "endgame/house_solve.h"
#include "endgame/lead.h"
#include "endgame/solve.h"
#include "endgame_files/block_cache.h"
#include "endgame_files/house_file.h"
#include "rules/capture.h"
#include "system/resources.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

// Seven stones on the full board. More would take so long that it should be kept on disk.
static const uint64_t MAX_SOLVED_CELLS = 3000000000;

typedef struct {
    EndgameTableFile files[TABLE_KINDS];
    uint8_t *blocks;     // of the WDL file; NULL if they go through the cache
    atomic_bool *loaded; // for each block
} ResidentTable;

struct Resident {
    Rules rules;
    EndgameTables tables;
    Solution solved;
    EndgameTables exact_house;
    HouseTables house;
    ResidentTable on_disk[MAX_TABLE_STONES][MAX_TABLE_STONES];
    BlockCache *cache;
    pthread_mutex_t loading;
    bool damaged;
    Error damage;
};

static void note_damage(Resident *resident, const Error *error) {
    pthread_mutex_lock(&resident->loading);
    if (!resident->damaged)
        resident->damage = *error;
    resident->damaged = true;
    pthread_mutex_unlock(&resident->loading);
}

__attribute__((noinline)) static bool load_block(Resident *resident, const ResidentTable *table,
                                                 uint64_t block) {
    Error error;
    pthread_mutex_lock(&resident->loading);
    bool loaded =
        table->loaded[block] || table_read_block(&table->files[WDL_FILE], block,
                                                 table->blocks + block * BLOCK_BYTES, &error);
    table->loaded[block] = loaded;
    pthread_mutex_unlock(&resident->loading);
    if (!loaded)
        note_damage(resident, &error);
    return loaded;
}

__attribute__((noinline)) static bool read_cached(Resident *resident, const EndgameTableFile *file,
                                                  uint64_t cell, Value *value) {
    Error error;
    bool found = block_cache_read(resident->cache, file, cell, value, &error);
    if (!found)
        note_damage(resident, &error);
    return found;
}

static bool read_wdl(Resident *resident, const ResidentTable *table, uint64_t cell, Value *value) {
    if (!table->blocks)
        return read_cached(resident, &table->files[WDL_FILE], cell, value);
    uint64_t block = cell / block_cells(WDL_FILE);
    if (!table->loaded[block] && !load_block(resident, table, block))
        return false;
    *value = block_value(table->blocks + block * BLOCK_BYTES, WDL_FILE, cell);
    return true;
}

static bool read_cell(void *source, Cell cell, ProbeKind probe, Value *value) {
    Resident *resident = source;
    const Value *solved = solution_table(&resident->solved, cell.material);
    if (solved) {
        *value = solved[cell.number];
        return true;
    }
    const ResidentTable *table = &resident->on_disk[cell.material.own][cell.material.other];
    if (probe == PROBE_CACHED_WDL && !table->blocks)
        return block_cache_peek(resident->cache, &table->files[WDL_FILE], cell.number, value);
    // The distances also stand in for a damaged block of the other file.
    return (probe != PROBE_DTC && read_wdl(resident, table, cell.number, value)) ||
           read_cached(resident, &table->files[DTC_FILE], cell.number, value);
}

static FileState open_table(ResidentTable *table, const EndgameTableFolder *folder,
                            Material material, bool is_kept, Error *error) {
    FileState state = FILE_SOUND;
    for (TableKind kind = 0; kind < TABLE_KINDS && state == FILE_SOUND; kind++)
        state = table_open(&table->files[kind], folder, material, kind, error);
    if (state != FILE_SOUND || !is_kept)
        return state;
    size_t blocks = (size_t)table->files[WDL_FILE].blocks;
    table->blocks = calloc(blocks, BLOCK_BYTES);
    table->loaded = calloc(blocks, sizeof *table->loaded);
    memory_prefer_huge_pages(table->blocks, blocks * BLOCK_BYTES);
    error_set(error, OUT_OF_MEMORY);
    return table->blocks && table->loaded ? FILE_SOUND : FILE_UNREADABLE;
}

// Takes the tables of as many stones as have them all.
static bool open_folder(Resident *resident, const char *path, int kept_stones, Error *error) {
    bool house = plays_for_lead(&resident->rules);
    EndgameTableFolder folder = {path, house ? &HOUSE_RULES : &TRADITIONAL_RULES};
    FileState state = FILE_SOUND;
    for (int place = 0; state == FILE_SOUND && place < tables_up_to(MAX_TABLE_STONES); place++) {
        Material material = material_at(place);
        if (table_exists(folder.rules, material))
            state = open_table(&resident->on_disk[material.own][material.other], &folder, material,
                               material_stones(material) <= kept_stones, error);
        resident->tables.stones = material_stones(material) - (state != FILE_SOUND);
    }
    for (int place = 0; house && state <= FILE_ABSENT && place < tables_up_to(MAX_HOUSE_STONES);
         place++)
        state = house_file_read(path, material_at(place), &resident->house, error);
    resident->exact_house = house_as_tables(&resident->house);
    return state <= FILE_ABSENT &&
           (index_prepare(&resident->solved.index, FULL_BOARD, resident->tables.stones) ||
            FAIL(error, OUT_OF_MEMORY));
}

Resident *resident_open(const Rules *rules, const char *folder, Error *error) {
    return resident_open_keeping(rules, folder, MAX_TABLE_STONES, error);
}

Resident *resident_open_keeping(const Rules *rules, const char *folder, int stones, Error *error) {
    Resident *resident = calloc(1, sizeof *resident);
    if (!resident) {
        error_set(error, OUT_OF_MEMORY);
        return NULL;
    }
    resident->rules = *rules;
    resident->rules.vela = false;
    resident->solved.rules = &resident->rules;
    resident->tables = (EndgameTables){&resident->rules, 1, &resident->solved.index, read_cell,
                                       .source = resident};
    pthread_mutex_init(&resident->loading, NULL);
    resident->cache = block_cache_create();
    if ((resident->cache || FAIL(error, OUT_OF_MEMORY)) &&
        (!folder || rules->points != FULL_BOARD || open_folder(resident, folder, stones, error)))
        return resident;
    resident_close(resident);
    return NULL;
}

void resident_close(Resident *resident) {
    if (!resident)
        return;
    for (int place = 0; place < tables_up_to(MAX_TABLE_STONES); place++) {
        ResidentTable *table = &resident->on_disk[material_at(place).own][material_at(place).other];
        for (TableKind kind = 0; kind < TABLE_KINDS; kind++)
            table_close(&table->files[kind]);
        free(table->blocks);
        free(table->loaded);
    }
    block_cache_free(resident->cache);
    pthread_mutex_destroy(&resident->loading);
    solution_free(&resident->solved);
    house_free(&resident->house);
    free(resident);
}

void resident_keep_only(Resident *resident, int stones) {
    for (int place = tables_up_to(stones); place < tables_up_to(MAX_TABLE_STONES); place++) {
        ResidentTable *table = &resident->on_disk[material_at(place).own][material_at(place).other];
        free(table->blocks);
        table->blocks = NULL;
    }
}

int resident_cached_block(const Resident *resident, const Position *position) {
    Bitboard own = position->stones[position->side];
    Bitboard other = position->stones[other_side(position->side)];
    if (!own || !other || stones_in(position) > resident->tables.stones)
        return -1;
    const ResidentTable *table = &resident->on_disk[count_points(own)][count_points(other)];
    if (table->blocks || !table->files[WDL_FILE].directory ||
        capturing_stones(own, empty_points(&resident->rules, position), other))
        return -1;
    Cell cell = cell_of(&resident->solved.index, own, other);
    uint64_t first = (uint64_t)cell.material.own * (RESIDENT_BLOCKS / MAX_TABLE_STONES);
    return (int)((first + cell.number / block_cells(WDL_FILE)) % RESIDENT_BLOCKS);
}

const EndgameTables *resident_tables(const Resident *resident) {
    return &resident->tables;
}

const EndgameTables *resident_exact_house(const Resident *resident) {
    return &resident->exact_house;
}

uint64_t resident_cells_to_grow(const Resident *resident, int stones) {
    Bitboard board = resident->rules.points;
    if (stones > MAX_TABLE_STONES || stones > count_points(board))
        return 0;
    uint64_t cells = 0;
    for (int place = 0; place < tables_up_to(stones); place++)
        if (!solution_table(&resident->solved, material_at(place)))
            cells += table_cells(board, material_at(place));
    return cells <= MAX_SOLVED_CELLS && 2 * cells <= memory_available() ? cells : 0;
}

bool resident_grow(Resident *resident, int stones, const Workers *workers, Error *error) {
    if (stones <= resident->tables.stones)
        return true;
    bool fits = resident_cells_to_grow(resident, stones) > 0;
    if (!fits && resident->rules.points != FULL_BOARD)
        return FAIL(error, "it needs this board's tables of %d stones, which do not fit in memory",
                    stones);
    if (!fits)
        return FAIL(
            error,
            "it needs the tables of %d stones; 'fanorona tables build%s --stones %d' makes them",
            stones, plays_for_lead(&resident->rules) ? " --rules house --lead" : "", stones);
    if (!solve_all(&resident->solved, stones, workers))
        return FAIL(error, OUT_OF_MEMORY);
    resident->tables.stones = stones;
    return true;
}

bool resident_grow_exact_house(Resident *resident, int stones, Error *error) {
    if (!plays_for_lead(&resident->rules) || resident->rules.points != FULL_BOARD)
        return true;
    bool solved = house_solve_all(&resident->house, stones);
    resident->exact_house = house_as_tables(&resident->house);
    return solved || FAIL(error, OUT_OF_MEMORY);
}

bool resident_is_sound(Resident *resident, Error *error) {
    pthread_mutex_lock(&resident->loading);
    bool damaged = resident->damaged;
    if (damaged)
        *error = resident->damage;
    pthread_mutex_unlock(&resident->loading);
    return !damaged;
}
