// Captures lead to smaller tables, so they are settled first. Every other cell starts as a count of
// its steps. Then, a distance at a time, the cells just settled are passed back along the steps
// that lead to them: a step to a loss wins, and a step to a win lowers the count.
//
// A table and its twin have the same rows and columns. A step of the columns' side stays in its
// row, and one of the rows' side joins two whole rows. So a thread takes a row, pulls all that
// concerns it, and writes nowhere else.
#include "tables/solve.h"

#include "tables/columns.h"
#include "tables/start.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS_MOVE, COLUMNS_MOVE };

// The share of the time that the captures take, and how the rest falls with each distance.
static const double CAPTURES_SHARE = 0.55;
static const double FALLING = 0.6;

// A bit for each cell that was settled at one distance, and a flag for each row that has any.
// Each row has the words of its wins, and then those of its losses.
typedef struct {
    uint64_t *cells;
    bool *rows;
} Frontier;

typedef struct {
    Value *cells;
    bool *open_rows;
    Frontier frontiers[2]; // by the distance, odd or even
} Half;

typedef struct {
    const Solution *solution;
    Headings headings;
    ColumnLinks links;
    size_t words; // that hold a bit for each column
    Half halves[2];
    int distance;                    // now being settled
    Value changes[2][UINT8_MAX + 1]; // of a cell, for a step to a win and for one to a loss
    atomic_bool advancing;
} Pair;

static Value *row_cells(const Pair *pair, int half, uint32_t row) {
    return pair->halves[half].cells + (size_t)row * pair->headings.columns;
}

static uint64_t *row_frontier(const Pair *pair, int half, int distance, uint32_t row) {
    return pair->halves[half].frontiers[distance % 2].cells + 2 * pair->words * row;
}

static void start_rows(uint64_t row, int thread, void *context) {
    (void)thread;
    Pair *pair = context;
    for (int half = 0; half < 2; half++) {
        start_row(pair->solution, &pair->headings, (Side)half, (uint32_t)row, true,
                  row_cells(pair, half, (uint32_t)row));
        pair->halves[half].open_rows[row] = true;
    }
}

// A bit for each of 64 cells that has this value.
static uint64_t cells_equal(const Value cells[64], Value value) {
    // Bytes first, which vectorises. A multiplication then packs eight of them into bits.
    union {
        uint8_t bytes[64];
        uint64_t words[8];
    } equal;
    for (int i = 0; i < 64; i++)
        equal.bytes[i] = cells[i] == value;
    uint64_t bits = 0;
    for (int i = 0; i < 8; i++)
        bits |= (equal.words[i] * 0x0102040810204080 >> 56) << 8 * i;
    return bits;
}

static void mark_frontier(Pair *pair, int half, uint32_t row) {
    uint64_t *frontier = row_frontier(pair, half, pair->distance, row);
    uint8_t open = 0;
    uint64_t any = 0;
    for (size_t word = 0, left = pair->headings.columns; word < pair->words; word++, left -= 64) {
        const Value *cells = row_cells(pair, half, row) + 64 * word;
        Value padded[64] = {DRAW_VALUE};
        if (left < 64)
            cells = memcpy(padded, cells, left);
        for (int i = 0; i < 64; i++)
            open |= cells[i] > OPEN;
        frontier[word] = pair->distance ? cells_equal(cells, value_of(WON, pair->distance)) : 0;
        frontier[pair->words + word] = cells_equal(cells, value_of(LOST, pair->distance));
        any |= frontier[word] | frontier[pair->words + word];
    }
    pair->halves[half].open_rows[row] = open;
    pair->halves[half].frontiers[pair->distance % 2].rows[row] = any != 0;
    if (any)
        atomic_store_explicit(&pair->advancing, true, memory_order_relaxed);
}

static bool row_was_settling(const Pair *pair, int half, uint32_t row) {
    return pair->halves[half].frontiers[(pair->distance - 1) % 2].rows[row];
}

static void change_images(Value *restrict cells, const uint64_t *columns, size_t words,
                          const uint32_t *images, const Value *changes) {
    for (size_t word = 0; word < words; word++) {
        for (uint64_t bits = columns[word]; bits;) {
            Value *cell = &cells[images[64 * word + pop_point(&bits)]];
            *cell = changes[*cell];
        }
    }
}

static void change_neighbours(Value *restrict cells, const uint64_t *columns, size_t words,
                              const ColumnLinks *links, const Value *changes) {
    for (size_t word = 0; word < words; word++) {
        for (uint64_t bits = columns[word]; bits;) {
            const uint32_t *first = &links->first_neighbour[64 * word + pop_point(&bits)];
            for (uint32_t i = first[0]; i < first[1]; i++)
                cells[links->neighbours[i]] = changes[cells[links->neighbours[i]]];
        }
    }
}

// Each of these two is true if it had anything to pass back.
static bool pull_row_steps(const Pair *pair, uint32_t row) {
    Value *cells = row_cells(pair, ROWS_MOVE, row);
    Bitboard after[MAX_SET_STEPS];
    bool pulled = false;
    for (int i = set_steps(pair->headings.row_sets[row], after); i-- > 0;) {
        Row next = row_of(&pair->solution->index, after[i], pair->headings.material.own);
        if (!row_was_settling(pair, COLUMNS_MOVE, next.number))
            continue;
        const uint64_t *frontier =
            row_frontier(pair, COLUMNS_MOVE, pair->distance - 1, next.number);
        for (int lost = 0; lost < 2; lost++)
            change_images(cells, frontier + lost * pair->words, pair->words,
                          pair->links.images[next.symmetry], pair->changes[lost]);
        pulled = true;
    }
    return pulled;
}

static bool pull_column_steps(const Pair *pair, uint32_t row) {
    if (!row_was_settling(pair, ROWS_MOVE, row))
        return false;
    Value *cells = row_cells(pair, COLUMNS_MOVE, row);
    const uint64_t *frontier = row_frontier(pair, ROWS_MOVE, pair->distance - 1, row);
    for (int lost = 0; lost < 2; lost++)
        change_neighbours(cells, frontier + lost * pair->words, pair->words, &pair->links,
                          pair->changes[lost]);
    return true;
}

static void settle_rows(uint64_t item, int thread, void *context) {
    (void)thread;
    Pair *pair = context;
    uint32_t row = (uint32_t)item;
    for (int half = 0; half < 2; half++) {
        bool changed =
            pair->distance > 0 && pair->halves[half].open_rows[row] &&
            (half == ROWS_MOVE ? pull_row_steps(pair, row) : pull_column_steps(pair, row));
        // The first two distances also hold what start_rows settled.
        if (changed || pair->distance <= 1)
            mark_frontier(pair, half, row);
        else
            pair->halves[half].frontiers[pair->distance % 2].rows[row] = false;
    }
}

static void draw_open_cells(uint64_t row, int thread, void *context) {
    (void)thread;
    const Pair *pair = context;
    for (int half = 0; half < 2; half++) {
        Value *cells = row_cells(pair, half, (uint32_t)row);
        for (uint32_t column = 0, columns = pair->headings.columns; column < columns; column++)
            cells[column] = cells[column] > OPEN ? DRAW_VALUE : cells[column];
    }
}

static void settle(Pair *pair, const Workers *workers) {
    uint32_t rows = pair->headings.rows;
    ProgressRange range = {0, CAPTURES_SHARE};
    parallel_for(workers, range, rows, start_rows, pair);
    for (; pair->distance <= MAX_DISTANCE; pair->distance++) {
        for (int cell = 0; cell <= UINT8_MAX; cell++) {
            Value fewer = cell == OPEN + 1 ? value_of(LOST, pair->distance) : (Value)(cell - 1);
            pair->changes[0][cell] = cell > OPEN ? fewer : (Value)cell;
            pair->changes[1][cell] = cell > OPEN ? value_of(WON, pair->distance) : (Value)cell;
        }
        range =
            (ProgressRange){range.to, pair->distance < 2 ? range.to : 1 - (1 - range.to) * FALLING};
        atomic_store(&pair->advancing, false);
        parallel_for(workers, range, rows, settle_rows, pair);
        if (pair->distance > 0 && !atomic_load(&pair->advancing))
            break;
    }
    parallel_for(workers, (ProgressRange){range.to, 1}, rows, draw_open_cells, pair);
}

static bool open_half(Half *half, size_t rows, size_t words) {
    half->open_rows = calloc(3 * rows, sizeof(bool));
    half->frontiers[0].cells = calloc(4 * rows * words, sizeof(uint64_t));
    if (!half->cells || !half->open_rows || !half->frontiers[0].cells)
        return false;
    half->frontiers[0].rows = half->open_rows + rows;
    half->frontiers[1] =
        (Frontier){half->frontiers[0].cells + 2 * rows * words, half->open_rows + 2 * rows};
    return true;
}

bool solve_pair(Solution *solution, Material material, const Workers *workers) {
    // With level stones the twin is the same table, seen from the other side. It is only scratch.
    bool level = material.own == material.other;
    Pair pair = {.solution = solution, .words = (size_t)(table_columns(material) + 63) / 64};
    pair.halves[ROWS_MOVE].cells = solution_add(solution, material);
    pair.halves[COLUMNS_MOVE].cells = level ? malloc((size_t)table_cells(material))
                                            : solution_add(solution, material_twin(material));
    bool ready = headings_list(material, &pair.headings) &&
                 open_half(&pair.halves[0], pair.headings.rows, pair.words) &&
                 open_half(&pair.halves[1], pair.headings.rows, pair.words) &&
                 links_make(&solution->index, &pair.headings, &pair.links);
    if (ready) {
        settle(&pair, workers);
    } else {
        solution_drop(solution, material);
        solution_drop(solution, material_twin(material));
    }
    for (int half = 0; half < 2; half++) {
        free(pair.halves[half].open_rows);
        free(pair.halves[half].frontiers[0].cells);
    }
    if (level)
        free(pair.halves[COLUMNS_MOVE].cells);
    links_free(&pair.links);
    headings_free(&pair.headings);
    return ready;
}

uint64_t solve_pair_bytes(Material material) {
    uint64_t columns = table_columns(material);
    uint64_t half_row = columns + 4 * ((columns + 63) / 64 * 8) + 3;
    return table_rows(material) * (2 * half_row + sizeof(Bitboard)) +
           columns * (SYMMETRIES + 3 + MAX_SET_STEPS) * sizeof(uint32_t);
}

bool solve_all(Solution *solution, int stones) {
    for (int place = 0; place < tables_up_to(stones); place++)
        if (!solution_table(solution, material_at(place)) &&
            !solve_pair(solution, material_at(place), &(Workers){.threads = 1}))
            return false;
    return true;
}
