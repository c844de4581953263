#include "endgame/solution.h"

#include "base/numbers.h"
#include "endgame/lead.h"

#include <stdlib.h>

Value *solution_add(Solution *solution, Material material) {
    uint64_t cells = table_cells(solution->rules->points, material);
    solution_drop(solution, material);
    if (cells < SIZE_MAX &&
        index_prepare(&solution->index, solution->rules->points, material_stones(material)))
        solution->tables[material.own][material.other] = calloc((size_t)cells, sizeof(Value));
    return solution_table(solution, material);
}

void solution_drop(Solution *solution, Material material) {
    free(solution_table(solution, material));
    solution->tables[material.own][material.other] = NULL;
}

void solution_free(Solution *solution) {
    for (int place = 0; place < tables_up_to(MAX_TABLE_STONES); place++)
        solution_drop(solution, material_at(place));
    index_free(&solution->index);
}

static bool read_cell(void *source, Cell cell, ProbeKind probe, Value *value) {
    (void)probe;
    const Value *table = solution_table(source, cell.material);
    if (table)
        *value = table[cell.number];
    return table != NULL;
}

static int stones_solved(const Solution *solution) {
    int place = 0;
    while (place < tables_up_to(MAX_TABLE_STONES) &&
           (solution_table(solution, material_at(place)) ||
            !table_exists(solution->rules, material_at(place))))
        place++;
    return least(material_stones(material_at(place)) - 1, solution->index.stones);
}

EndgameTables solution_tables(Solution *solution) {
    return (EndgameTables){solution->rules, stones_solved(solution), &solution->index, read_cell,
                           .source = solution};
}
