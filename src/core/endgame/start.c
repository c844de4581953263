#include "endgame/start.h"

#include "endgame/capture_patterns.h"
#include "endgame/lead.h"
#include "endgame/solve.h"
#include "rules/capture.h"
#include "rules/instructions.h"

#include <stdlib.h>
#include <string.h>

// While captures are gathered, a cell holds the best so far. These outrank every Value.
enum { CAPTURE_LOSES = UINT8_MAX - 2, CAPTURE_DRAWS, CAPTURE_WINS };

typedef struct {
    const Starter *starter;
    bool row_moves;
    Bitboard row_set;
    int column_stones;
    Value *cells;
} RowStart;

// With a constant `size` this is straight code.
ALWAYS_INLINE uint32_t number_of_size(const EndgameTableIndex *index, Bitboard set, int size) {
    uint32_t number = 0;
#pragma GCC unroll 4
    for (int i = 0; i < size; i++)
        number += index->choices[i][pop_point(&set)];
    return number;
}

ALWAYS_INLINE void keep_best(Value *cell, Value reply) {
    Value capture = (Value)(CAPTURE_DRAWS - value_wdl(reply));
    *cell = capture > *cell ? capture : *cell;
}

static Position position_of(bool row_moves, Bitboard row, Bitboard column) {
    return (Position){{row, column}, row_moves ? WHITE : BLACK, 0};
}

ALWAYS_INLINE void apply_pattern(const RowStart *start, CapturePattern pattern, int column_stones) {
    const Solution *solution = start->starter->solution;
    const EndgameTableIndex *index = &solution->index;
    int spare = column_stones - count_points(pattern.column_before);
    Bitboard(*sets)[SYMMETRIES] = start->starter->smaller_sets[spare];
    uint32_t count = index->sets[spare];
    Value *restrict cells = start->cells;
    int in_row = count_points(pattern.row_after);
    int in_column = spare + count_points(pattern.column_after);
    Material left =
        start->row_moves ? (Material){in_column, in_row} : (Material){in_row, in_column};
    Material mover = {left.other, start->row_moves ? column_stones : count_points(start->row_set)};
    bool over = left.own == 0 || capture_ends_the_lead(solution->rules, mover, left.own);
    if (over || in_row < in_column) {
        for (uint32_t i = 0; i < count; i++) {
            if (sets[i][UNCHANGED] & pattern.closed)
                continue;
            Position after = position_of(!start->row_moves, pattern.row_after,
                                         sets[i][UNCHANGED] | pattern.column_after);
            keep_best(&cells[number_of_size(index, sets[i][UNCHANGED] | pattern.column_before,
                                            column_stones)],
                      over ? value_of(LOST, 0) : solution_value(solution, &after));
        }
        return;
    }
    // All the positions that it leads to lie in one row.
    Row row = row_of(index, pattern.row_after, in_row);
    const Value *replies =
        solution_table(solution, left) + (size_t)row.number * index->sets[in_column];
    Bitboard moved = image_of(index, pattern.column_after, row.symmetry);
    for (uint32_t i = 0; i < count; i++) {
        // Each symmetry undoes itself. So where no stone of the column moves, replies come in
        // order.
        Bitboard others = sets[i][row.symmetry];
        if (!(others & pattern.closed))
            keep_best(
                &cells[number_of_size(index, others | pattern.column_before, column_stones)],
                replies[moved ? number_of_size(index, sets[i][UNCHANGED] | moved, column_stones)
                              : i]);
    }
}

ALWAYS_INLINE void apply_to_any_size(const RowStart *start, const CapturePattern *pattern) {
#pragma GCC unroll 4
    for (int size = 1; size <= MAX_COLUMN_STONES; size++)
        if (size == start->column_stones)
            apply_pattern(start, *pattern, size);
}

ALWAYS_INLINE Value open_cell(Bitboard own, Bitboard empty) {
    int steps = 0;
#pragma GCC unroll 4
    for (Direction upward = EAST; upward <= NORTH_EAST; upward++)
        steps += count_points(lower_ends(own, empty, upward) | lower_ends(empty, own, upward));
    return steps ? (Value)(OPEN + (steps < MAX_OPEN_STEPS ? steps : MAX_OPEN_STEPS))
                 : value_of(LOST, 0);
}

ALWAYS_INLINE void finish_cells(const RowStart *start, bool opens) {
    const Headings *headings = start->starter->headings;
    const Bitboard *column_sets = headings->column_sets;
    Bitboard row = start->row_set;
    Bitboard board = headings->board;
    Value *restrict cells = start->cells;
    for (uint32_t column = 0, columns = headings->columns; column < columns; column++) {
        Bitboard set = column_sets[column];
        Value cell = cells[column];
        Value quiet = opens ? open_cell(start->row_moves ? row : set, board & ~(row | set)) : cell;
        Value value = cell >= CAPTURE_LOSES ? value_of((Wdl)(cell - CAPTURE_DRAWS), 1) : quiet;
        cells[column] = row & set ? DRAW_VALUE : value;
    }
}

MODERN_X86 static void apply_modern(const CapturePattern *pattern, void *context) {
    apply_to_any_size(context, pattern);
}

static void apply_portable(const CapturePattern *pattern, void *context) {
    apply_to_any_size(context, pattern);
}

MODERN_X86 static void finish_modern(const RowStart *start, bool opens) {
    finish_cells(start, opens);
}

void start_row(const Starter *starter, bool row_moves, uint32_t row, bool opens, Value *cells) {
    const Headings *headings = starter->headings;
    const Rules *rules = starter->solution->rules;
    RowStart start = {starter, row_moves, headings->row_sets[row],
                      column_stones(headings->material), cells};
    bool modern = best_instructions() == BMI2_AND_AVX2;
    PatternVisitor *apply = modern ? apply_modern : apply_portable;
    if (opens)
        memset(cells, DRAW_VALUE, headings->columns);
    if (row_moves)
        patterns_of_row(rules, start.row_set, start.column_stones, apply, &start);
    else
        patterns_against_row(rules, start.row_set, apply, &start);
    if (modern)
        finish_modern(&start, opens);
    else
        finish_cells(&start, opens);
}

bool starter_open(Starter *starter) {
    const EndgameTableIndex *index = &starter->solution->index;
    for (int size = 0; size < column_stones(starter->headings->material); size++) {
        starter->smaller_sets[size] =
            calloc(index->sets[size], sizeof *starter->smaller_sets[size]);
        if (!starter->smaller_sets[size])
            return false;
        Bitboard set = first_set(index->board, size);
        for (uint32_t i = 0; i < index->sets[size]; i++, set = next_set(index->board, set))
            for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++)
                starter->smaller_sets[size][i][symmetry] = image_of(index, set, symmetry);
    }
    return true;
}

void starter_close(Starter *starter) {
    for (int size = 0; size < MAX_COLUMN_STONES; size++)
        free(starter->smaller_sets[size]);
}

static void fill_row(uint64_t row, int thread, void *context) {
    (void)thread;
    const Starter *starter = context;
    Material material = starter->headings->material;
    start_row(starter, material.own >= material.other, (uint32_t)row, false,
              solution_table(starter->solution, material) + row * starter->headings->columns);
}

bool solve_captures(Solution *solution, Material material, const Workers *workers) {
    Headings headings;
    Starter starter = {solution, .headings = &headings};
    bool ready =
        headings_list(solution->index.board, material, &headings) && starter_open(&starter);
    if (ready)
        parallel_for(workers, (ProgressRange){0, 1}, headings.rows, fill_row, &starter);
    starter_close(&starter);
    headings_free(&headings);
    return ready;
}
