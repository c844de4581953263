// Induction back from the limit, through every clock. A position with a capture due, or with no
// step, has its whole timeline at once from the smaller tables. Any other stands as it did with two
// steps fewer left, unless one of its steps leads to a position that has just changed. So only
// changes are passed on, and no period is assumed.
#include "endgame/house_solve.h"

#include "endgame/columns.h"
#include "endgame/frontier.h"
#include "endgame/timelines.h"
#include "rules/capture.h"

#include <stdlib.h>
#include <string.h>

// In place of a change, for a cell whose timeline is known from the start.
enum { GIVEN = -1 };

enum { CELLS_A_STAGE = 1 << 13 };

typedef struct {
    Timelines timelines;
    int32_t *changes; // each cell's latest
    // The next three are by the parity of the steps left.
    Prospect *prospects[2];
    uint64_t *changed[2]; // a bit for each cell
    bool *changed_rows[2];
    uint32_t *changing; // the given cells that have yet to change for the last time
    uint32_t changing_count;
    int16_t last_changes[MAX_TIMELINES]; // of each given timeline
} Half;

struct Induction {
    HouseTables *house;
    HouseTables scratch; // with level stones, the twin: the same table seen from the other side
    Material material;
    Headings headings;
    ColumnLinks links;
    size_t words;      // that hold a bit for each column
    uint64_t *doubted; // the columns of one row that may have changed
    Half halves[2];
    int left;
    uint32_t started; // the cells, of one half and then the other, that have their first standing
    bool solved;
};

static int16_t last_change(const Timeline *timeline) {
    int16_t left = TIMELINE_STEPS - 1;
    while (left > 1 && timeline->with_left[left] == timeline->with_left[left - 2])
        left--;
    return left;
}

static void start_cell(Induction *induction, Side mover, uint32_t cell) {
    Half *half = &induction->halves[mover];
    Position position = {.side = mover};
    uint32_t columns = induction->headings.columns;
    bool used =
        headings_stones(&induction->headings, cell / columns, cell % columns, position.stones);
    // No step leads to an unused cell, so it counts as the worst that one could.
    Prospect prospect = (Prospect)(used ? half->timelines.changes[0].prospect : WON_OUTRIGHT);
    half->prospects[0][cell] = half->prospects[1][cell] = prospect;
    Bitboard own = position.stones[mover];
    Bitboard empty = empty_points(&HOUSE_RULES, &position);
    bool quiet =
        beside(own, empty) && !(position.stones[other_side(mover)] & points_in_reach(own, empty));
    half->changes[cell] = used && quiet ? 0 : GIVEN;
    if (!used || quiet)
        return;
    Timeline timeline;
    house_look_ahead(induction->house, &position, &timeline);
    uint16_t number = timelines_number(&half->timelines, &timeline);
    half->timelines.table->cells[cell] = number;
    if (!half->last_changes[number])
        half->last_changes[number] = last_change(&timeline);
    half->changing[half->changing_count++] = cell;
}

// True if it is a change.
static bool set_standing(Induction *induction, Half *half, uint32_t row, uint32_t column,
                         Prospect prospect) {
    int parity = induction->left % 2;
    Prospect *held = &half->prospects[parity][row * induction->headings.columns + column];
    if (*held == prospect)
        return false;
    *held = prospect;
    half->changed[parity][row * induction->words + column / 64] |= (uint64_t)1 << column % 64;
    half->changed_rows[parity][row] = true;
    return true;
}

static void follow_given(Induction *induction, Half *half) {
    const HouseTable *table = half->timelines.table;
    uint32_t columns = induction->headings.columns;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < half->changing_count; i++) {
        uint32_t cell = half->changing[i];
        uint16_t number = table->cells[cell];
        set_standing(induction, half, cell / columns, cell % columns,
                     table->timelines[number].with_left[induction->left]);
        half->changing[kept] = cell;
        kept += half->last_changes[number] > induction->left;
    }
    half->changing_count = kept;
}

// Where the steps of one row lead. Those of the columns' side stay in it.
typedef struct {
    int mover;
    uint32_t row;
    int count;
    Row rows[MAX_SET_STEPS];
} RowSteps;

// Lists the cells that a step joins to this column, and gives how many. Steps go both ways.
static int steps_from(const Induction *induction, const RowSteps *steps, uint32_t column,
                      uint32_t cells[MAX_SET_STEPS]) {
    const ColumnLinks *links = &induction->links;
    uint32_t columns = induction->headings.columns;
    int count = 0;
    if (steps->mover == COLUMNS_MOVE)
        for (uint32_t i = links->first_neighbour[column]; i < links->first_neighbour[column + 1];
             i++)
            cells[count++] = steps->row * columns + links->neighbours[i];
    else
        for (; count < steps->count; count++)
            cells[count] = steps->rows[count].number * columns +
                           links->images[steps->rows[count].symmetry][column];
    return count;
}

static void doubt_column(Induction *induction, uint32_t column) {
    induction->doubted[column / 64] |= (uint64_t)1 << column % 64;
}

static void doubt_from(Induction *induction, int mover, Row source) {
    const Half *other = &induction->halves[!mover];
    const ColumnLinks *links = &induction->links;
    int parity = (induction->left - 1) % 2;
    const uint64_t *changed = other->changed[parity] + source.number * induction->words;
    for (size_t word = 0; other->changed_rows[parity][source.number] && word < induction->words;
         word++) {
        for (uint64_t bits = changed[word]; bits;) {
            size_t column = 64 * word + pop_point(&bits);
            if (mover == ROWS_MOVE)
                doubt_column(induction, links->images[source.symmetry][column]);
            else
                for (uint32_t i = links->first_neighbour[column];
                     i < links->first_neighbour[column + 1]; i++)
                    doubt_column(induction, links->neighbours[i]);
        }
    }
}

static void reconsider(Induction *induction, const RowSteps *steps, uint32_t column) {
    Half *half = &induction->halves[steps->mover];
    int32_t *change = &half->changes[steps->row * induction->headings.columns + column];
    if (*change == GIVEN)
        return;
    const Prospect *replies = induction->halves[!steps->mover].prospects[(induction->left - 1) % 2];
    uint32_t cells[MAX_SET_STEPS];
    Prospect least = WON_OUTRIGHT;
    for (int i = steps_from(induction, steps, column, cells); i-- > 0;)
        least = (Prospect)(replies[cells[i]] < least ? replies[cells[i]] : least);
    if (set_standing(induction, half, steps->row, column, (Prospect)-least))
        *change = (int32_t)timelines_change(&half->timelines, (uint32_t)*change, induction->left,
                                            (Prospect)-least);
}

static void induce_row(Induction *induction, RowSteps *steps) {
    for (int i = 0; i < steps->count; i++)
        doubt_from(induction, steps->mover, steps->rows[i]);
    for (size_t word = 0; word < induction->words; word++)
        while (induction->doubted[word])
            reconsider(induction, steps,
                       (uint32_t)(64 * word + pop_point(&induction->doubted[word])));
}

// False if nothing has changed, or is still to.
static bool induce_half(Induction *induction, int mover) {
    const Headings *headings = &induction->headings;
    Half *half = &induction->halves[mover];
    int parity = induction->left % 2;
    memset(half->changed[parity], 0, headings->rows * induction->words * sizeof(uint64_t));
    memset(half->changed_rows[parity], 0, headings->rows);
    follow_given(induction, half);
    for (uint32_t row = 0; row < headings->rows; row++) {
        RowSteps steps = {mover, row, 1, {{row, UNCHANGED}}};
        Bitboard after[MAX_SET_STEPS];
        if (mover == ROWS_MOVE)
            steps.count = set_steps(FULL_BOARD, headings->row_sets[row], after);
        for (int i = 0; mover == ROWS_MOVE && i < steps.count; i++)
            steps.rows[i] = row_of(&induction->house->index, after[i], headings->material.own);
        induce_row(induction, &steps);
    }
    return half->changing_count > 0 || memchr(half->changed_rows[parity], true, headings->rows);
}

bool induction_advance(Induction *induction) {
    uint32_t cells = induction->headings.rows * induction->headings.columns;
    if (induction->started < 2 * cells) {
        for (int i = 0; i < CELLS_A_STAGE && induction->started < 2 * cells; i++) {
            uint32_t next = induction->started++;
            start_cell(induction, next < cells ? WHITE : BLACK, next % cells);
        }
        return true;
    }
    induction->left++;
    bool changing = induce_half(induction, ROWS_MOVE);
    changing |= induce_half(induction, COLUMNS_MOVE);
    if (changing && induction->left + 1 < TIMELINE_STEPS)
        return true;
    for (Half *half = induction->halves; half < induction->halves + 2; half++)
        for (uint32_t cell = 0; cell < cells; cell++)
            if (half->changes[cell] != GIVEN)
                half->timelines.table->cells[cell] =
                    timelines_number_of_change(&half->timelines, (uint32_t)half->changes[cell]);
    induction->solved = true;
    return false;
}

static bool open_half(const Induction *induction, Half *half, HouseTable *table, Prospect count) {
    size_t rows = induction->headings.rows;
    size_t cells = rows * induction->headings.columns;
    half->timelines = timelines_open(table, count);
    half->changes = malloc(cells * sizeof *half->changes);
    half->changing = malloc(cells * sizeof *half->changing);
    bool ready = !half->timelines.failed && half->changes && half->changing;
    for (int parity = 0; parity < 2; parity++) {
        half->prospects[parity] = malloc(cells);
        half->changed[parity] = calloc(rows * induction->words, sizeof(uint64_t));
        half->changed_rows[parity] = calloc(rows, sizeof(bool));
        ready &= half->prospects[parity] && half->changed[parity] && half->changed_rows[parity];
    }
    return ready;
}

static void close_half(Half *half) {
    timelines_close(&half->timelines);
    free(half->changes);
    free(half->changing);
    for (int parity = 0; parity < 2; parity++) {
        free(half->prospects[parity]);
        free(half->changed[parity]);
        free(half->changed_rows[parity]);
    }
}

Induction *induction_open(HouseTables *house, Material material) {
    Induction *induction = calloc(1, sizeof *induction);
    if (!induction)
        return NULL;
    bool level = material.own == material.other;
    induction->house = house;
    induction->material = material;
    induction->words = (size_t)(table_columns(FULL_BOARD, material) + 63) / 64;
    induction->doubted = calloc(induction->words, sizeof(uint64_t));
    Half *halves = induction->halves;
    if (induction->doubted && headings_list(FULL_BOARD, material, &induction->headings) &&
        open_half(induction, &halves[ROWS_MOVE], house_add(house, material), (Prospect)!level) &&
        open_half(induction, &halves[COLUMNS_MOVE],
                  house_add(level ? &induction->scratch : house, material_twin(material)),
                  (Prospect) - !level) &&
        links_make(&house->index, &induction->headings, &induction->links))
        return induction;
    induction_close(induction);
    return NULL;
}

bool induction_close(Induction *induction) {
    bool solved = induction->solved;
    for (int i = 0; i < 2; i++) {
        solved &= !induction->halves[i].timelines.failed;
        close_half(&induction->halves[i]);
    }
    if (!solved) {
        house_drop(induction->house, induction->material);
        house_drop(induction->house, material_twin(induction->material));
    }
    house_free(&induction->scratch);
    links_free(&induction->links);
    headings_free(&induction->headings);
    free(induction->doubted);
    free(induction);
    return solved;
}

bool house_solve_pair(HouseTables *house, Material material) {
    Induction *induction = induction_open(house, material);
    while (induction && induction_advance(induction))
        continue;
    return induction && induction_close(induction);
}

bool house_solve_all(HouseTables *house, int stones) {
    for (int place = 0; place < tables_up_to(stones); place++) {
        Material material = material_at(place);
        if (!house_table(house, material)->cells &&
            !house_solve_pair(house,
                              material.own >= material.other ? material : material_twin(material)))
            return false;
    }
    return true;
}
