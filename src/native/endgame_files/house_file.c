#include "endgame_files/house_file.h"

#include <string.h>

static const FileFormat FORMAT = {"Fanorona clock\r\n", 1, "table"};

typedef struct {
    RulesName rules;
    Material material;
    uint32_t timelines;
} Facts;

void house_path(const char *folder, Material material, Text *path) {
    text_printf(path, "%s/" HOUSE_FILE_NAME, folder, material.own, material.other);
}

static bool read_table(PackedReader *reader, Material material, HouseTables *house) {
    Facts facts;
    if (!packed_read(reader, &facts, sizeof facts))
        return false;
    Facts wanted = {rules_name(&HOUSE_RULES), material, facts.timelines};
    if (memcmp(&facts, &wanted, sizeof facts) != 0 || facts.timelines > MAX_TIMELINES)
        return packed_refuse(reader, "it holds another table than its name says");
    HouseTable *table = house_add(house, material);
    if (!table)
        return packed_refuse(reader, OUT_OF_MEMORY);
    size_t cells = (size_t)table_cells(FULL_BOARD, material);
    table->count = facts.timelines;
    return packed_read(reader, table->timelines, table->count * sizeof(Timeline)) &&
           packed_read(reader, table->cells, cells * sizeof *table->cells) &&
           (house_is_in_range(table, cells) || packed_refuse(reader, "it is damaged"));
}

FileState house_file_read(const char *folder, Material material, HouseTables *house, Error *error) {
    Text path = {0};
    house_path(folder, material, &path);
    PackedReader reader;
    packed_open(&reader, text_string(&path), &FORMAT);
    read_table(&reader, material, house);
    FileState state = packed_close(&reader, error);
    if (state == FILE_ABSENT)
        error_set(error, "%s: it has not been built", text_string(&path));
    if (state != FILE_SOUND)
        house_drop(house, material);
    text_free(&path);
    return state;
}

bool house_file_write(const char *folder, Material material, const HouseTables *house,
                      Error *error) {
    const HouseTable *table = house_table(house, material);
    Facts facts = {rules_name(&HOUSE_RULES), material, table->count};
    Text path = {0};
    house_path(folder, material, &path);
    PackedWriter writer = packed_create(text_string(&path), &FORMAT, PACK_SMALL);
    packed_write(&writer, &facts, sizeof facts);
    packed_write(&writer, table->timelines, table->count * sizeof(Timeline));
    packed_write(&writer, table->cells,
                 (size_t)table_cells(FULL_BOARD, material) * sizeof *table->cells);
    bool written = packed_commit(&writer, error);
    text_free(&path);
    return written;
}
