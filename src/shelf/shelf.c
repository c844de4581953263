#include "shelf/shelf.h"

#include "shelf/table_file.h"
#include "system/system.h"
#include "tables/solve.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS };

typedef struct {
    TableFile file;
    atomic_bool trusted;
} Volume;

typedef struct {
    pthread_mutex_t lock;
    const Volume *volume; // NULL if the slot is empty
    uint64_t block;
} Slot;

struct Shelf {
    Tables tables;
    Solution built_in;
    Complaint *complain;
    void *context;
    Volume volumes[MAX_TABLE_STONES][MAX_TABLE_STONES][TABLE_KINDS];
    Slot slots[SLOTS];
    uint8_t blocks[SLOTS][BLOCK_BYTES];
};

static bool read_file(Shelf *shelf, Cell cell, TableKind kind, bool may_load, Value *value) {
    Volume *volume = &shelf->volumes[cell.material.own][cell.material.other][kind];
    if (!atomic_load_explicit(&volume->trusted, memory_order_relaxed))
        return false;
    uint64_t block = cell.number / block_cells(kind);
    uint64_t name = block << 8 | (uint64_t)(volume - &shelf->volumes[0][0][0]);
    size_t place = name * 0x9E3779B97F4A7C15 >> (64 - SLOT_BITS);
    Slot *slot = &shelf->slots[place];
    Error error;
    pthread_mutex_lock(&slot->lock);
    bool found = slot->volume == volume && slot->block == block;
    if (!found && may_load) {
        found = table_read_block(&volume->file, block, shelf->blocks[place], &error);
        slot->volume = found ? volume : NULL;
        slot->block = block;
    }
    if (found)
        *value = block_value(shelf->blocks[place], kind, cell.number);
    pthread_mutex_unlock(&slot->lock);
    if (!found && may_load && atomic_exchange(&volume->trusted, false))
        shelf->complain(&error, shelf->context);
    return found;
}

static bool read_cell(void *source, Cell cell, Detail detail, Value *value) {
    Shelf *shelf = source;
    const Value *table = solution_table(&shelf->built_in, cell.material);
    if (table) {
        *value = table[cell.number];
        return true;
    }
    return (detail != FATE_AND_DISTANCE && read_file(shelf, cell, FATES, detail == FATE, value)) ||
           (detail != FATE_IF_AT_HAND && read_file(shelf, cell, DISTANCES, true, value));
}

static void open_volumes(Shelf *shelf, const char *folder, Material material) {
    for (TableKind kind = 0; kind < TABLE_KINDS; kind++) {
        Volume *volume = &shelf->volumes[material.own][material.other][kind];
        Error error;
        FileState state = table_open(&volume->file, folder, material, kind, &error);
        volume->trusted = state == FILE_SOUND;
        if (state == FILE_SOUND && material_stones(material) > shelf->tables.stones)
            shelf->tables.stones = material_stones(material);
        if (state != FILE_SOUND && state != FILE_ABSENT)
            shelf->complain(&error, shelf->context);
    }
}

Shelf *shelf_open(const char *folder, Complaint *complain, void *context) {
    Shelf *shelf = calloc(1, sizeof *shelf);
    if (!shelf)
        return NULL;
    shelf->tables = (Tables){BUILT_IN_STONES, &shelf->built_in.index, read_cell, shelf};
    shelf->complain = complain;
    shelf->context = context;
    for (int i = 0; i < SLOTS; i++)
        pthread_mutex_init(&shelf->slots[i].lock, NULL);
    for (int place = 0; folder && place < tables_up_to(MAX_TABLE_STONES); place++)
        open_volumes(shelf, folder, material_at(place));
    if (solve_all(&shelf->built_in, BUILT_IN_STONES) &&
        index_prepare(&shelf->built_in.index, shelf->tables.stones))
        return shelf;
    shelf_close(shelf);
    return NULL;
}

void shelf_close(Shelf *shelf) {
    if (!shelf)
        return;
    for (int place = 0; place < tables_up_to(MAX_TABLE_STONES); place++)
        for (TableKind kind = 0; kind < TABLE_KINDS; kind++)
            table_close(
                &shelf->volumes[material_at(place).own][material_at(place).other][kind].file);
    for (int i = 0; i < SLOTS; i++)
        pthread_mutex_destroy(&shelf->slots[i].lock);
    solution_free(&shelf->built_in);
    free(shelf);
}

const Tables *shelf_tables(const Shelf *shelf) {
    return &shelf->tables;
}

bool shelf_usual_folder(Text *folder, Error *error) {
    return data_place("tables", folder, error);
}
