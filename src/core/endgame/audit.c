#include "endgame/audit.h"

#include "base/numbers.h"
#include "endgame/lead.h"
#include "notation/position_text.h"
#include "rules/capture.h"
#include "rules/generator.h"

#include <stdatomic.h>
#include <string.h>

typedef struct {
    const Solution *solution;
    const HouseTables *house; // in its place
    Headings headings;
    bool completing;
    int merits[VALUES]; // of a turn, by the value after it; the turn's own Value is the low byte
    atomic_bool failed;
    Position wrong; // set by the thread that first fails
} Audit;

// The turns of one row lead to few rows, so each is worked out once.
enum { MEMO_BITS = 6 };

typedef struct {
    Bitboard sets[1 << MEMO_BITS];
    Row rows[1 << MEMO_BITS];
} RowMemo;

// Only for a position after a quiet turn of White's.
ALWAYS_INLINE const Value *quiet_reply(const EndgameTableIndex *index, const Value *twin,
                                       Material material, const Position *after, RowMemo *memo) {
    Side row_side = material.other >= material.own ? BLACK : WHITE;
    Bitboard set = after->stones[row_side];
    size_t slot = set * 0x9E3779B97F4A7C15 >> (64 - MEMO_BITS);
    if (memo->sets[slot] != set) {
        memo->sets[slot] = set;
        memo->rows[slot] = row_of(index, set, row_stones(material));
    }
    Row row = memo->rows[slot];
    return twin + (size_t)row.number * index->sets[column_stones(material)] +
           set_number(index, image_of(index, after->stones[other_side(row_side)], row.symmetry));
}

ALWAYS_INLINE Value best_turn(const Audit *audit, const Position *position, RowMemo *memo) {
    static const Value OVER = FIRST_LOSS;
    const Solution *solution = audit->solution;
    Material material = audit->headings.material;
    const Value *twin = solution_table(solution, material_twin(material));
    Position after[MAX_TABLE_TURNS];
    int count =
        turns_generate(best_instructions(), solution->rules, position, after, MAX_TABLE_TURNS);
    // Finding them all before reading any lets the reads from memory overlap.
    const Value *replies[MAX_TABLE_TURNS];
    for (int i = 0; i < count; i++) {
        if (!audit->completing) {
            replies[i] = quiet_reply(&solution->index, twin, material, &after[i], memo);
        } else if (!after[i].stones[BLACK] || ends_the_lead(solution->rules, position, &after[i])) {
            replies[i] = &OVER;
        } else {
            Cell cell = cell_of(&solution->index, after[i].stones[BLACK], after[i].stones[WHITE]);
            replies[i] = solution_table(solution, cell.material) + cell.number;
        }
        __builtin_prefetch(replies[i]);
    }
    int best = 0;
    for (int i = 0; i < count; i++)
        best = greatest(best, audit->merits[*replies[i]]);
    return count > 0 ? (Value)best : value_of(LOST, 0);
}

ALWAYS_INLINE void audit_cells(Audit *audit, uint64_t row) {
    const Headings *headings = &audit->headings;
    Value *cells = solution_table(audit->solution, headings->material) + row * headings->columns;
    RowMemo memo = {0};
    for (uint32_t column = 0; column < headings->columns && !audit->failed; column++) {
        Position position = {.side = WHITE};
        if (!headings_stones(headings, (uint32_t)row, column, position.stones))
            continue;
        Bitboard empty = empty_points(audit->solution->rules, &position);
        if ((capturing_stones(position.stones[WHITE], empty, position.stones[BLACK]) != 0) !=
            audit->completing)
            continue;
        Value value = best_turn(audit, &position, &memo);
        if (audit->completing)
            cells[column] = value;
        else if (cells[column] != value && !atomic_exchange(&audit->failed, true))
            audit->wrong = position;
    }
}

MODERN_X86 static void audit_cells_modern(Audit *audit, uint64_t row) {
    audit_cells(audit, row);
}

static void audit_row(uint64_t row, int thread, void *context) {
    (void)thread;
    if (best_instructions() == BMI2_AND_AVX2)
        audit_cells_modern(context, row);
    else
        audit_cells(context, row);
}

static void audit_house_row(uint64_t row, int thread, void *context) {
    (void)thread;
    Audit *audit = context;
    for (uint32_t column = 0; column < audit->headings.columns && !audit->failed; column++) {
        Position position = {.side = WHITE};
        if (!headings_stones(&audit->headings, (uint32_t)row, column, position.stones))
            continue;
        Timeline best;
        house_look_ahead(audit->house, &position, &best);
        if (memcmp(&best, house_timeline(audit->house, &position), sizeof best) != 0 &&
            !atomic_exchange(&audit->failed, true))
            audit->wrong = position;
    }
}

static bool run_audit(Audit *audit, Material material, const Workers *workers, Error *error) {
    const Rules *rules = audit->house ? &HOUSE_RULES : audit->solution->rules;
    for (int reply = 0; reply < VALUES; reply++) {
        Value value = value_of_turn((Value)reply, audit->completing);
        audit->merits[reply] = (VALUES + value_merit(value)) << 8 | value;
    }
    bool listed = headings_list(rules->points, material, &audit->headings);
    if (listed)
        parallel_for(workers, (ProgressRange){0, 1}, audit->headings.rows,
                     audit->house ? audit_house_row : audit_row, audit);
    headings_free(&audit->headings);
    return (listed || FAIL(error, OUT_OF_MEMORY)) &&
           (!audit->failed || FAIL(error, "the value of %s is not that of its best turn",
                                   position_text(rules, &audit->wrong).text));
}

bool audit_complete(Solution *solution, Material material, const Workers *workers, Error *error) {
    return run_audit(&(Audit){solution, .completing = true}, material, workers, error);
}

bool audit_house(const HouseTables *house, Material material, const Workers *workers,
                 Error *error) {
    return run_audit(&(Audit){.house = house}, material, workers, error);
}

bool audit_check(const Solution *solution, Material material, const Workers *workers,
                 Error *error) {
    return run_audit(&(Audit){.solution = solution}, material, workers, error);
}
