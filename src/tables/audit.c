#include "tables/audit.h"

#include "notation/position_text.h"
#include "rules/capture.h"
#include "rules/generator.h"

#include <stdatomic.h>

typedef struct {
    const Solution *solution;
    Headings headings;
    bool completing;
    atomic_bool failed;
    Position wrong; // set by the thread that first fails
} Audit;

static Value best_turn(const Solution *solution, const Position *position, bool captures) {
    Position after[MAX_TABLE_TURNS];
    int count =
        turns_generate(best_instructions(), &TRADITIONAL_RULES, position, after, MAX_TABLE_TURNS);
    // Fetching them all before comparing any lets the reads from memory overlap.
    Value replies[MAX_TABLE_TURNS];
    for (int i = 0; i < count; i++)
        replies[i] = solution_value(solution, &after[i]);
    Value best = value_of(LOST, 0);
    for (int i = 0; i < count; i++) {
        Value value = value_of_turn(replies[i], captures);
        best = value_merit(value) > value_merit(best) ? value : best;
    }
    return best;
}

static void audit_row(uint64_t row, int thread, void *context) {
    (void)thread;
    Audit *audit = context;
    const Headings *headings = &audit->headings;
    Value *cells = solution_table(audit->solution, headings->material) + row * headings->columns;
    for (uint32_t column = 0; column < headings->columns && !audit->failed; column++) {
        Position position = {.side = WHITE};
        if (!headings_stones(headings, (uint32_t)row, column, position.stones))
            continue;
        bool captures =
            capturing_stones(position.stones[WHITE], empty_points(&TRADITIONAL_RULES, &position),
                             position.stones[BLACK]);
        if (captures != audit->completing)
            continue;
        Value value = best_turn(audit->solution, &position, captures);
        if (captures)
            cells[column] = value;
        else if (cells[column] != value && !atomic_exchange(&audit->failed, true))
            audit->wrong = position;
    }
}

static bool run_audit(Audit *audit, Material material, const Workers *workers, Error *error) {
    bool listed = headings_list(material, &audit->headings);
    if (listed)
        parallel_for(workers, (ProgressRange){0, 1}, audit->headings.rows, audit_row, audit);
    headings_free(&audit->headings);
    return listed || FAIL(error, OUT_OF_MEMORY);
}

bool audit_complete(Solution *solution, Material material, const Workers *workers, Error *error) {
    return run_audit(&(Audit){solution, .completing = true}, material, workers, error);
}

bool audit_check(const Solution *solution, Material material, const Workers *workers,
                 Error *error) {
    Audit audit = {solution, .completing = false};
    return run_audit(&audit, material, workers, error) &&
           (!audit.failed || FAIL(error, "the value of %s is not that of its best turn",
                                  position_text(&TRADITIONAL_RULES, &audit.wrong).text));
}
