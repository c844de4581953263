// Captures lead to smaller tables, so they are settled first. Every other cell starts as a count of
// its steps. Then each side's wins are passed back in turn, and what is still open is drawn.
//
// With level stones the twin is the same table seen from the other side. It is then only scratch,
// and half of the work is a transposition.
#include "endgame/solve.h"

#include "endgame/frontier.h"
#include "endgame/lead.h"
#include "endgame/start.h"

#include <stdlib.h>

// Stages: a slice of the rows' captures at a time, then each distance for each winner, and the end.
enum {
    SLICES = 16,
    FIRST_SWEEP = SLICES,
    DISTANCES = MAX_DISTANCE + 1,
    LAST_STAGE = FIRST_SWEEP + 2 * DISTANCES,
};

// The share of the time that the captures take, and how that of a sweep falls with each distance.
static const double CAPTURES_SHARE = 0.3;
static const double FALLING = 0.7;

struct Pair {
    Starter starter;
    Sweep sweep;
    bool level;
    int stage;
    Row *column_rows; // with level stones, where each column's set is as a row
};

static uint32_t slice_start(const Pair *pair, int slice) {
    return (uint32_t)((uint64_t)pair->sweep.headings.rows * (uint64_t)slice / SLICES);
}

static Value *row_cells(const Pair *pair, int half, uint64_t row) {
    return pair->sweep.halves[half] + row * pair->sweep.headings.columns;
}

static void start_rows(uint64_t item, int thread, void *context) {
    (void)thread;
    const Pair *pair = context;
    uint32_t row = slice_start(pair, pair->stage) + (uint32_t)item;
    for (int half = 0; half < (pair->level ? 1 : 2); half++)
        start_row(&pair->starter, half == ROWS_MOVE, row, true, row_cells(pair, half, row));
}

// Copies into a row the other half's cells for the same positions: all, or only where it is open.
static void transpose_row(const Pair *pair, int half, uint64_t row, bool only_open) {
    const Sweep *sweep = &pair->sweep;
    uint32_t numbers[SYMMETRIES];
    for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        numbers[symmetry] = set_number(
            sweep->index, image_of(sweep->index, sweep->headings.row_sets[row], symmetry));
    Value *cells = row_cells(pair, half, row);
    for (uint32_t column = 0, columns = sweep->headings.columns; column < columns; column++) {
        Row other = pair->column_rows[column];
        if (!only_open || cells[column] > OPEN)
            cells[column] = row_cells(pair, !half, other.number)[numbers[other.symmetry]];
    }
}

static void copy_to_twin(uint64_t row, int thread, void *context) {
    (void)thread;
    transpose_row(context, COLUMNS_MOVE, row, false);
}

static void finish_row(uint64_t row, int thread, void *context) {
    (void)thread;
    const Pair *pair = context;
    if (pair->level)
        transpose_row(pair, ROWS_MOVE, row, true);
    for (int half = 0; half < (pair->level ? 1 : 2); half++) {
        Value *cells = row_cells(pair, half, row);
        for (uint32_t column = 0, columns = pair->sweep.headings.columns; column < columns;
             column++)
            cells[column] = cells[column] > OPEN ? DRAW_VALUE : cells[column];
    }
}

static double done_before(const Pair *pair, int stage) {
    if (stage <= FIRST_SWEEP)
        return CAPTURES_SHARE * stage / SLICES;
    double left = 1;
    for (int i = 0; i < (stage - FIRST_SWEEP) % DISTANCES; i++)
        left *= FALLING;
    int sweeps = (stage - FIRST_SWEEP) / DISTANCES;
    double done =
        CAPTURES_SHARE + (1 - CAPTURES_SHARE) * (sweeps + 1 - left) / (pair->level ? 1 : 2);
    return done < 1 ? done : 1;
}

// Gives the next stage.
static int sweep_stage(Pair *pair, const Workers *workers, ProgressRange range) {
    int winner = (pair->stage - FIRST_SWEEP) / DISTANCES;
    int distance = (pair->stage - FIRST_SWEEP) % DISTANCES;
    if (pair->stage == FIRST_SWEEP && pair->level)
        parallel_for(workers, (ProgressRange){range.from, range.from}, pair->sweep.headings.rows,
                     copy_to_twin, pair);
    if (distance == 0)
        sweep_mark(&pair->sweep, winner, 0, workers, range);
    else if (!sweep_advance(&pair->sweep, workers, range) || distance == MAX_DISTANCE)
        return pair->level ? LAST_STAGE : FIRST_SWEEP + (winner + 1) * DISTANCES;
    return pair->stage + 1;
}

bool pair_advance(Pair *pair, const Workers *workers) {
    ProgressRange range = {done_before(pair, pair->stage), done_before(pair, pair->stage + 1)};
    if (pair->stage == LAST_STAGE) {
        parallel_for(workers, range, pair->sweep.headings.rows, finish_row, pair);
        return false;
    }
    if (pair->stage >= FIRST_SWEEP) {
        pair->stage = sweep_stage(pair, workers, range);
        return true;
    }
    parallel_for(workers, range,
                 slice_start(pair, pair->stage + 1) - slice_start(pair, pair->stage), start_rows,
                 pair);
    pair->stage++;
    return true;
}

Value *pair_cells(const Pair *pair, int half) {
    return pair->sweep.halves[half];
}

int pair_stage(const Pair *pair) {
    return pair->stage;
}

bool pair_resume(Pair *pair, int stage, const Workers *workers) {
    if (stage < 0 || stage > LAST_STAGE)
        return false;
    pair->stage = stage;
    int swept = stage - FIRST_SWEEP;
    double done = done_before(pair, stage);
    if (swept > 0 && swept % DISTANCES > 0)
        sweep_mark(&pair->sweep, swept / DISTANCES, swept % DISTANCES - 1, workers,
                   (ProgressRange){done, done});
    return true;
}

static bool list_column_rows(Pair *pair) {
    const Headings *headings = &pair->sweep.headings;
    pair->column_rows = calloc(headings->columns, sizeof(Row));
    for (uint32_t column = 0; pair->column_rows && column < headings->columns; column++)
        pair->column_rows[column] =
            row_of(pair->sweep.index, headings->column_sets[column], headings->material.own);
    return pair->column_rows != NULL;
}

Pair *pair_open(Solution *solution, Material material) {
    Pair *pair = malloc(sizeof *pair);
    if (!pair)
        return NULL;
    Bitboard board = solution->rules->points;
    *pair = (Pair){{solution, .headings = &pair->sweep.headings},
                   {.index = &solution->index},
                   .level = material.own == material.other};
    Value **halves = pair->sweep.halves;
    halves[ROWS_MOVE] = solution_add(solution, material);
    halves[COLUMNS_MOVE] = pair->level ? calloc((size_t)table_cells(board, material), sizeof(Value))
                                       : solution_add(solution, material_twin(material));
    if (halves[ROWS_MOVE] && halves[COLUMNS_MOVE] &&
        headings_list(board, material, &pair->sweep.headings) && sweep_open(&pair->sweep) &&
        starter_open(&pair->starter) && (!pair->level || list_column_rows(pair)))
        return pair;
    pair_close(pair);
    solution_drop(solution, material);
    solution_drop(solution, material_twin(material));
    return NULL;
}

void pair_close(Pair *pair) {
    if (pair->level)
        free(pair->sweep.halves[COLUMNS_MOVE]);
    starter_close(&pair->starter);
    sweep_close(&pair->sweep);
    headings_free(&pair->sweep.headings);
    free(pair->column_rows);
    free(pair);
}

uint64_t pair_bytes(Bitboard board, Material material) {
    uint64_t rows = table_rows(board, material);
    uint64_t columns = table_columns(board, material);
    return 2 * rows * columns + (rows + 2 * columns) * sizeof(Bitboard) +
           sweep_bytes(rows, columns);
}

bool solve_pair(Solution *solution, Material material, const Workers *workers) {
    Pair *pair = pair_open(solution, material);
    if (!pair)
        return false;
    while (pair_advance(pair, workers))
        continue;
    pair_close(pair);
    return true;
}

bool solve_all(Solution *solution, int stones, const Workers *workers) {
    for (int place = 0; place < tables_up_to(stones); place++) {
        Material material = material_at(place);
        if (table_exists(solution->rules, material) && !solution_table(solution, material) &&
            !solve_pair(solution, material, workers))
            return false;
    }
    return true;
}
