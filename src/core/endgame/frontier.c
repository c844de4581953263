#include "endgame/frontier.h"

#include "endgame/start.h"

#include <stdlib.h>
#include <string.h>

static Value *row_cells(const Sweep *sweep, int half, uint32_t row) {
    return sweep->halves[half] + (size_t)row * sweep->headings.columns;
}

static const Frontier *frontier_at(const Sweep *sweep, int half, int distance) {
    return &sweep->frontiers[half == ROWS_MOVE ? 2 : distance % 2];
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
    uint64_t any = 0;
    for (int i = 0; i < 8; i++)
        any |= equal.words[i];
    uint64_t bits = 0;
    for (int i = 0; any && i < 8; i++)
        bits |= (equal.words[i] * 0x0102040810204080 >> 56) << 8 * i;
    return bits;
}

static Value highest_of(const Value *cells, size_t count) {
    Value highest = 0;
    for (size_t i = 0; i < count; i++)
        highest = cells[i] > highest ? cells[i] : highest;
    return highest;
}

static void mark_row(Sweep *sweep, int half, uint32_t row) {
    const Frontier *frontier = frontier_at(sweep, half, sweep->distance);
    uint64_t *marks = frontier->cells + sweep->words * row;
    const Value *cells = row_cells(sweep, half, row);
    size_t columns = sweep->headings.columns;
    // Nothing is won at a distance of 0.
    bool possible = half != sweep->winner || sweep->distance > 0;
    Value value = value_of(half == sweep->winner ? WON : LOST, sweep->distance);
    uint64_t any = 0;
    for (size_t word = 0; possible && word < columns / 64; word++)
        any |= marks[word] = cells_equal(cells + 64 * word, value);
    if (possible && columns % 64) {
        Value padded[64] = {DRAW_VALUE};
        memcpy(padded, cells + columns / 64 * 64, columns % 64);
        any |= marks[columns / 64] = cells_equal(padded, value);
    }
    sweep->open_rows[half][row] = highest_of(cells, columns) > OPEN;
    frontier->rows[row] = any != 0;
    if (any && !atomic_load_explicit(&sweep->advancing, memory_order_relaxed))
        atomic_store_explicit(&sweep->advancing, true, memory_order_relaxed);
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
static bool pull_row_steps(const Sweep *sweep, uint32_t row) {
    const Frontier *frontier = frontier_at(sweep, COLUMNS_MOVE, sweep->distance - 1);
    Bitboard after[MAX_SET_STEPS];
    bool pulled = false;
    for (int i = set_steps(sweep->index->board, sweep->headings.row_sets[row], after); i-- > 0;) {
        Row next = row_of(sweep->index, after[i], sweep->headings.material.own);
        if (!frontier->rows[next.number])
            continue;
        change_images(row_cells(sweep, ROWS_MOVE, row),
                      frontier->cells + sweep->words * next.number, sweep->words,
                      sweep->links.images[next.symmetry], sweep->changes[ROWS_MOVE]);
        pulled = true;
    }
    return pulled;
}

static bool pull_column_steps(const Sweep *sweep, uint32_t row) {
    const Frontier *frontier = frontier_at(sweep, ROWS_MOVE, sweep->distance - 1);
    if (frontier->rows[row])
        change_neighbours(row_cells(sweep, COLUMNS_MOVE, row), frontier->cells + sweep->words * row,
                          sweep->words, &sweep->links, sweep->changes[COLUMNS_MOVE]);
    return frontier->rows[row];
}

// COLUMNS_MOVE goes first, as it reads the frontier that ROWS_MOVE then overwrites.
static void settle_row(uint64_t item, int thread, void *context) {
    (void)thread;
    Sweep *sweep = context;
    uint32_t row = (uint32_t)item;
    for (int half = COLUMNS_MOVE; half >= ROWS_MOVE; half--) {
        bool changed =
            sweep->open_rows[half][row] &&
            (half == ROWS_MOVE ? pull_row_steps(sweep, row) : pull_column_steps(sweep, row));
        // A distance of 1 also has the captures.
        if (changed || sweep->distance == 1)
            mark_row(sweep, half, row);
        else
            frontier_at(sweep, half, sweep->distance)->rows[row] = false;
    }
}

static void mark_both_halves(uint64_t row, int thread, void *context) {
    (void)thread;
    for (int half = 0; half < 2; half++)
        mark_row(context, half, (uint32_t)row);
}

void sweep_mark(Sweep *sweep, int winner, int distance, const Workers *workers,
                ProgressRange range) {
    sweep->winner = winner;
    sweep->distance = distance;
    parallel_for(workers, range, sweep->headings.rows, mark_both_halves, sweep);
}

// A step to a loss wins, and a step to a win lowers the count.
bool sweep_advance(Sweep *sweep, const Workers *workers, ProgressRange range) {
    int distance = ++sweep->distance;
    for (int cell = 0; cell <= UINT8_MAX; cell++) {
        Value fewer = cell == OPEN + 1 ? value_of(LOST, distance) : (Value)(cell - 1);
        sweep->changes[!sweep->winner][cell] = cell > OPEN ? fewer : (Value)cell;
        sweep->changes[sweep->winner][cell] = cell > OPEN ? value_of(WON, distance) : (Value)cell;
    }
    atomic_store(&sweep->advancing, false);
    parallel_for(workers, range, sweep->headings.rows, settle_row, sweep);
    return atomic_load(&sweep->advancing);
}

bool sweep_open(Sweep *sweep) {
    size_t rows = sweep->headings.rows;
    sweep->words = ((size_t)sweep->headings.columns + 63) / 64;
    bool ready = links_make(sweep->index, &sweep->headings, &sweep->links);
    for (int i = 0; i < FRONTIERS; i++) {
        sweep->frontiers[i] =
            (Frontier){calloc(rows * sweep->words, sizeof(uint64_t)), calloc(rows, sizeof(bool))};
        ready &= sweep->frontiers[i].cells && sweep->frontiers[i].rows;
    }
    for (int half = 0; half < 2; half++)
        ready &= (sweep->open_rows[half] = calloc(rows, sizeof(bool))) != NULL;
    return ready;
}

void sweep_close(Sweep *sweep) {
    links_free(&sweep->links);
    for (int i = 0; i < FRONTIERS; i++) {
        free(sweep->frontiers[i].cells);
        free(sweep->frontiers[i].rows);
    }
    for (int half = 0; half < 2; half++)
        free(sweep->open_rows[half]);
}

uint64_t sweep_bytes(uint64_t rows, uint64_t columns) {
    return rows * (FRONTIERS * ((columns + 63) / 64 * 8 + 1) + 2) +
           columns * (SYMMETRIES + 1 + MAX_SET_STEPS) * sizeof(uint32_t);
}
