#include "tables/start.h"

#include "rules/capture.h"
#include "rules/generator.h"
#include "tables/solve.h"

static Value best_capture(const Solution *solution, Instructions instructions,
                          const Position *position) {
    Position after[MAX_TABLE_TURNS];
    int count = turns_generate(instructions, &TRADITIONAL_RULES, position, after, MAX_TABLE_TURNS);
    bool draws = false;
    while (count-- > 0) {
        Value reply = solution_value(solution, &after[count]);
        if (value_wdl(reply) == LOST)
            return value_of(WON, 1);
        draws |= reply == DRAW_VALUE;
    }
    return draws ? DRAW_VALUE : value_of(LOST, 1);
}

static Value open_cell(Bitboard own, Bitboard empty) {
    int steps = 0;
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIRECTIONS; direction++)
        steps += count_points(joined(own, empty, direction));
    return steps ? (Value)(OPEN + (steps < MAX_OPEN_STEPS ? steps : MAX_OPEN_STEPS))
                 : value_of(LOST, 0);
}

void start_row(const Solution *solution, const Headings *headings, Side mover, uint32_t row,
               bool opens, Value *cells) {
    Instructions instructions = best_instructions();
    for (uint32_t column = 0; column < headings->columns; column++) {
        Position position = {.side = mover};
        if (!headings_stones(headings, row, column, position.stones)) {
            cells[column] = DRAW_VALUE;
            continue;
        }
        Bitboard empty = empty_points(&TRADITIONAL_RULES, &position);
        if (position.stones[other_side(mover)] & points_in_reach(position.stones[mover], empty))
            cells[column] = best_capture(solution, instructions, &position);
        else if (opens)
            cells[column] = open_cell(position.stones[mover], empty);
    }
}

typedef struct {
    const Solution *solution;
    Headings headings;
} Filling;

static void fill_row(uint64_t row, int thread, void *context) {
    (void)thread;
    const Filling *filling = context;
    Value *table = solution_table(filling->solution, filling->headings.material);
    start_row(filling->solution, &filling->headings, WHITE, (uint32_t)row, false,
              table + row * filling->headings.columns);
}

bool solve_captures(Solution *solution, Material material, const Workers *workers) {
    Filling filling = {.solution = solution};
    bool listed = headings_list(material, &filling.headings);
    if (listed)
        parallel_for(workers, (ProgressRange){0, 1}, filling.headings.rows, fill_row, &filling);
    headings_free(&filling.headings);
    return listed;
}
