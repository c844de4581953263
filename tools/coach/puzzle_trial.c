// Searches shipped puzzles again with a hundred times the nodes, and counts those that hold.
#include "coach/answer.h"
#include "coach/collection.h"
#include "coach/jobs.h"
#include "coach/review.h"
#include "rules/perft.h"

#include <stdio.h>

typedef struct {
    Collection collection;
    atomic_int same_answer;
    atomic_int only_answer; // any other turn is still at least a mistake
} Trial;

static void try_puzzle(uint64_t number, const Masters *masters, void *context) {
    Trial *trial = context;
    const Puzzle *puzzle = &trial->collection.listed[number].puzzle;
    bool same = true;
    bool only = true;
    for (int i = 0; i < puzzle->length && same; i += 2) {
        Position position = puzzle_position(puzzle, i);
        if (perft(puzzle->rules, &position, 1) == 1)
            continue;
        Answer answer =
            find_answer(masters->judge, puzzle->rules, &position, 100 * CONFIRMING_NODES);
        Position reached = position_after(puzzle->rules, &position, &answer.line.turns[0]);
        Position wanted = puzzle_position(puzzle, i + 1);
        same = same_board_and_side(&reached, &wanted);
        only &= same && (answer.forced || answer.margin >= MISTAKE * GRADE_DROP);
    }
    trial->same_answer += same;
    trial->only_answer += only;
    Text line = {0};
    puzzle_write(puzzle, &line);
    if (!only)
        fputs(text_string(&line), stdout);
    text_free(&line);
}

int main(int argc, char **argv) {
    const char *usage = "puzzle-trial COUNT SEED\nIt prints the puzzles that do not hold.";
    int count = (int)count_argument(argc == 3 ? argv[1] : NULL, usage);
    Rng rng = {count_argument(argv[2], usage)};
    Trial trial = {0};
    Error error;
    if (!collection_open(&trial.collection, &error)) {
        fprintf(stderr, "puzzle-trial: %s\n", error.message);
        collection_free(&trial.collection);
        return 1;
    }
    Listed *listed = trial.collection.listed;
    count = least(count, trial.collection.count);
    for (int i = 0; i < count; i++) {
        int drawn = i + rng_draw(&rng, trial.collection.count - i);
        Listed first = listed[i];
        listed[i] = listed[drawn];
        listed[drawn] = first;
    }
    do_jobs("The trial", (uint64_t)count, try_puzzle, &trial);
    printf("Of %d puzzles, %d keep their best turns, and in %d every other is still a mistake.\n",
           count, (int)trial.same_answer, (int)trial.only_answer);
    collection_free(&trial.collection);
    return 0;
}
