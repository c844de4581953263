#include "endgame/census.h"

#include <stdlib.h>

typedef struct {
    Census census;
    uint64_t longest_cell;
    char apart[64]; // keeps threads off each other's cache lines
} Part;

typedef struct {
    const Value *table;
    const EndgameTableIndex *index;
    Headings headings;
    Part *parts; // one for each thread
} Counting;

// A row that is its own image holds each position and its image, of which the lesser is counted.
static bool is_counted(const EndgameTableIndex *index, Bitboard column_set,
                       unsigned row_symmetries) {
    for (Symmetry symmetry = FILES_SWAPPED; row_symmetries >> symmetry; symmetry++)
        if (row_symmetries >> symmetry & 1 && image_of(index, column_set, symmetry) < column_set)
            return false;
    return true;
}

static void count_row(uint64_t row, int thread, void *context) {
    const Counting *counting = context;
    const Headings *headings = &counting->headings;
    Part *part = &counting->parts[thread];
    Bitboard row_set = headings->row_sets[row];
    unsigned symmetries = 0;
    for (Symmetry symmetry = UNCHANGED; symmetry < SYMMETRIES; symmetry++)
        symmetries |= (unsigned)(image_of(counting->index, row_set, symmetry) == row_set)
                      << symmetry;
    uint64_t images = SYMMETRIES / count_points(symmetries);
    for (uint32_t column = 0; column < headings->columns; column++) {
        uint64_t cell = row * headings->columns + column;
        Value value = counting->table[cell];
        Bitboard column_set = headings->column_sets[column];
        bool used = !(row_set & column_set);
        part->census.unfolded[WON - value_wdl(value)] += used * images;
        part->census.folded[WON - value_wdl(value)] +=
            used & is_counted(counting->index, column_set, symmetries);
        if ((value > part->census.longest) & (value < FIRST_LOSS) & used) {
            part->census.longest = value;
            part->longest_cell = cell;
            headings_stones(headings, (uint32_t)row, column, part->census.longest_stones);
        }
    }
}

static void add_part(Part *whole, const Part *part) {
    for (int i = 0; i < 3; i++) {
        whole->census.folded[i] += part->census.folded[i];
        whole->census.unfolded[i] += part->census.unfolded[i];
    }
    if (part->census.longest > whole->census.longest ||
        (part->census.longest == whole->census.longest &&
         part->longest_cell < whole->longest_cell)) {
        whole->census.longest = part->census.longest;
        whole->longest_cell = part->longest_cell;
        whole->census.longest_stones[WHITE] = part->census.longest_stones[WHITE];
        whole->census.longest_stones[BLACK] = part->census.longest_stones[BLACK];
    }
}

bool census_take(const Solution *solution, Material material, const Workers *workers,
                 Census *census) {
    Counting counting = {solution_table(solution, material), &solution->index,
                         .parts = calloc((size_t)workers->threads, sizeof(Part))};
    bool ready =
        headings_list(solution->index.board, material, &counting.headings) && counting.parts;
    if (ready) {
        parallel_for(workers, (ProgressRange){1, 1}, counting.headings.rows, count_row, &counting);
        for (int thread = 1; thread < workers->threads; thread++)
            add_part(&counting.parts[0], &counting.parts[thread]);
        *census = counting.parts[0].census;
    }
    headings_free(&counting.headings);
    free(counting.parts);
    return ready;
}
