#include "endgame_files/build.h"
#include "endgame_files/house_build.h"

int tablebase_stones(const BuildOrder *order) {
    if (is_exact_house(order))
        return house_stones(order->folder.path);
    int stones = 0;
    for (int i = 0; i < tables_up_to(MAX_TABLE_STONES) * TABLE_KINDS; i++) {
        Material material = material_at(i / TABLE_KINDS);
        EndgameTableFile file;
        if (table_open(&file, &order->folder, material, (TableKind)(i % TABLE_KINDS),
                       &(Error){0}) != FILE_ABSENT)
            stones = material_stones(material);
        table_close(&file);
    }
    return stones;
}

FileState tablebase_summary(const EndgameTableFolder *folder, Material material,
                            EndgameTableSummary *summary, Error *error) {
    FileState worst = FILE_SOUND;
    for (TableKind kind = 0; kind < TABLE_KINDS; kind++) {
        EndgameTableFile file;
        Error fault;
        FileState state = table_open(&file, folder, material, kind, &fault);
        if (state == FILE_SOUND && !table_read_all(&file, NULL, &fault))
            state = FILE_DAMAGED;
        if (state > worst) {
            worst = state;
            *error = fault;
        }
        summary->census = file.facts.census;
        summary->bytes[kind] = file.bytes;
        table_close(&file);
    }
    return worst;
}
