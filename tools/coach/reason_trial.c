// Reviews games between the levels, and counts the reasons given for marked turns and for turning
// points.
#include "coach/jobs.h"
#include "coach/review.h"

#include <stdio.h>
#include <stdlib.h>

enum { LOWEST_LEVEL = 2, HIGHEST_LEVEL = 6 };

typedef struct {
    atomic_int marked[REASONS];
    atomic_int turning_points[REASONS];
} Trial;

static void try_game(uint64_t number, const Masters *masters, void *context) {
    Trial *trial = context;
    Game game = sparring_game(masters->player, number, (Bout){LOWEST_LEVEL, HIGHEST_LEVEL, 0});
    Verdict *verdicts = calloc((size_t)game.length, sizeof *verdicts);
    Summary summary = {0};
    const Verdict *next = NULL;
    for (int i = game.length - 1;
         verdicts && i >= 0 && review_turn_before(masters->judge, &game, next, &verdicts[i]); i--) {
        next = &verdicts[i];
        summary_add(&summary, next);
        if (next->grade != SOUND)
            trial->marked[next->explanation.reason]++;
    }
    int turning_point = summary_turning_point(&summary, game.outcome.result);
    if (verdicts && turning_point != NO_FIGURE)
        trial->turning_points[verdicts[turning_point].explanation.reason]++;
    free(verdicts);
    game_free(&game);
}

int main(int argc, char **argv) {
    Trial trial = {0};
    do_jobs("The trial", count_argument(argc == 2 ? argv[1] : NULL, "reason-trial GAMES"), try_game,
            &trial);
    int marked = 0;
    int turning_points = 0;
    puts("reason\tmarked turns\tturning points");
    for (Reason reason = 0; reason < REASONS; reason++) {
        marked += trial.marked[reason];
        turning_points += trial.turning_points[reason];
        if (trial.marked[reason] > 0)
            printf("%s\t%d\t%d\n", reason_name(reason), (int)trial.marked[reason],
                   (int)trial.turning_points[reason]);
    }
    printf("all\t%d\t%d\n", marked, turning_points);
    return 0;
}
