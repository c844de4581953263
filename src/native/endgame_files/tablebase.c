#include "endgame_files/tablebase.h"

#include "endgame/house_solve.h"
#include "endgame/solve.h"
#include "endgame_files/block_cache.h"
#include "endgame_files/house_file.h"
#include "system/system.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { STONES_IN_REACH = 12 };

typedef struct {
    EndgameTableFile file;
    atomic_bool trusted;
} OpenFile;

struct Tablebase {
    EndgameTables tables;
    Solution built_in;
    EndgameTables house_tables;
    HouseTables house;
    Text folder;
    Complaint *complain;
    void *context;
    bool met_unreadable;
    OpenFile files[MAX_TABLE_STONES][MAX_TABLE_STONES][TABLE_KINDS];
    BlockCache *cache;
};

static bool read_file(Tablebase *tablebase, Cell cell, TableKind kind, bool may_load,
                      Value *value) {
    OpenFile *opened = &tablebase->files[cell.material.own][cell.material.other][kind];
    if (!atomic_load_explicit(&opened->trusted, memory_order_relaxed))
        return false;
    if (!may_load)
        return block_cache_peek(tablebase->cache, &opened->file, cell.number, value);
    Error error;
    bool found = block_cache_read(tablebase->cache, &opened->file, cell.number, value, &error);
    if (!found && atomic_exchange(&opened->trusted, false))
        tablebase->complain(&error, tablebase->context);
    return found;
}

static bool read_cell(void *source, Cell cell, ProbeKind probe, Value *value) {
    Tablebase *tablebase = source;
    const Value *table = solution_table(&tablebase->built_in, cell.material);
    if (table) {
        *value = table[cell.number];
        return true;
    }
    return (probe != PROBE_DTC &&
            read_file(tablebase, cell, WDL_FILE, probe == PROBE_WDL, value)) ||
           (probe != PROBE_CACHED_WDL && read_file(tablebase, cell, DTC_FILE, true, value));
}

static void note_state(Tablebase *tablebase, FileState state, const Error *error) {
    tablebase->met_unreadable |= state == FILE_UNREADABLE;
    if (state != FILE_SOUND && state != FILE_ABSENT)
        tablebase->complain(error, tablebase->context);
}

static void open_files(Tablebase *tablebase, const char *folder, Material material) {
    for (TableKind kind = 0; kind < TABLE_KINDS; kind++) {
        OpenFile *opened = &tablebase->files[material.own][material.other][kind];
        Error error;
        FileState state =
            table_open(&opened->file, &(EndgameTableFolder){folder, &TRADITIONAL_RULES}, material,
                       kind, &error);
        opened->trusted = state == FILE_SOUND;
        if (state == FILE_SOUND && material_stones(material) > tablebase->tables.stones)
            tablebase->tables.stones = material_stones(material);
        note_state(tablebase, state, &error);
    }
}

Tablebase *tablebase_open(const char *folder, Complaint *complain, void *context) {
    Tablebase *tablebase = calloc(1, sizeof *tablebase);
    if (!tablebase)
        return NULL;
    tablebase->tables = (EndgameTables){&TRADITIONAL_RULES, BUILT_IN_STONES,
                                        &tablebase->built_in.index, read_cell, .source = tablebase};
    tablebase->built_in.rules = &TRADITIONAL_RULES;
    text_append(&tablebase->folder, folder ? folder : "");
    tablebase->complain = complain;
    tablebase->context = context;
    tablebase->cache = block_cache_create();
    for (int place = 0; folder && place < tables_up_to(MAX_TABLE_STONES); place++)
        open_files(tablebase, folder, material_at(place));
    if (tablebase->cache && solve_all(&tablebase->built_in, BUILT_IN_STONES, ONE_THREAD) &&
        index_prepare(&tablebase->built_in.index, FULL_BOARD, tablebase->tables.stones))
        return tablebase;
    tablebase_close(tablebase);
    return NULL;
}

void tablebase_close(Tablebase *tablebase) {
    if (!tablebase)
        return;
    for (int place = 0; place < tables_up_to(MAX_TABLE_STONES); place++)
        for (TableKind kind = 0; kind < TABLE_KINDS; kind++)
            table_close(
                &tablebase->files[material_at(place).own][material_at(place).other][kind].file);
    block_cache_free(tablebase->cache);
    solution_free(&tablebase->built_in);
    house_free(&tablebase->house);
    text_free(&tablebase->folder);
    free(tablebase);
}

static void open_house(Tablebase *tablebase) {
    HouseTables *house = &tablebase->house;
    for (int place = 0; tablebase->folder.length > 0 && place < tables_up_to(MAX_HOUSE_STONES);
         place++) {
        Error error;
        note_state(tablebase,
                   house_file_read(tablebase->folder.data, material_at(place), house, &error),
                   &error);
    }
    // Without the memory for these, there are only fewer tables.
    house_solve_all(house, BUILT_IN_STONES);
    tablebase->house_tables = house_as_tables(house);
}

const EndgameTables *tablebase_tables(Tablebase *tablebase, const Rules *rules) {
    if (rules != &HOUSE_RULES)
        return rules_of_endings(rules) == &TRADITIONAL_RULES ? &tablebase->tables : NULL;
    if (!tablebase->house_tables.house)
        open_house(tablebase);
    return &tablebase->house_tables;
}

const EndgameTables *tablebase_tables_in_reach(Tablebase *tablebase, const Game *game) {
    bool too_early =
        game->rules == &HOUSE_RULES && stones_in(game_position(game)) > STONES_IN_REACH;
    return too_early ? NULL : tablebase_tables(tablebase, game->rules);
}

const EndgameTables *tablebase_tables_at_hand(Tablebase *tablebase, const Game *game) {
    return tablebase->house_tables.house ? tablebase_tables(tablebase, game->rules)
                                         : tablebase_tables_in_reach(tablebase, game);
}

bool tablebase_met_unreadable(const Tablebase *tablebase) {
    return tablebase->met_unreadable;
}

bool tablebase_usual_folder(Text *folder, Error *error) {
    return data_place("tables", folder, error);
}
