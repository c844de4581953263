// Plants one blunder in each of the master's own games, and counts what a review makes of them.
// A blunder is planted by a search of 800,000 nodes, and must drop a blunder's worth by it.
#include "coach/jobs.h"
#include "coach/review.h"

#include <stdio.h>

enum { PLAYING_NODES = 100000, PLANTING_NODES = 800000, GLANCING_NODES = 5000 };
enum { OPENING_TURNS = 2, PLANTED_WITHIN = 20, GAME_TURNS = 40, MAX_CHOICES = 256 };

typedef struct {
    atomic_int planted[GRADES]; // by the review's grade
    atomic_int own[GRADES];     // of the master's turns that were not forced
} Trial;

static BestLine think(Master *master, const Game *game, uint64_t nodes) {
    Analysis analysis;
    master_think(master, game, &(Limits){.nodes = nodes}, &(MasterPlatform){0}, &analysis);
    return analysis.lines[0];
}

static int chances_after(Master *master, Game *game, const Turn *turn, uint64_t nodes) {
    if (!game_play(game, turn))
        return CERTAIN;
    // A turn that ends the game is never planted.
    int chances = game->outcome.result != UNFINISHED
                      ? CERTAIN
                      : winning_chances(game->rules, -think(master, game, nodes).score);
    game_take_back(game);
    return chances;
}

// Tries one turn at random.
static bool find_blunder(Master *master, Game *game, Rng *rng, Turn *turn) {
    Position after[MAX_CHOICES];
    const Position before = *game_position(game);
    int count = turns_generate(best_instructions(), game->rules, &before, after, MAX_CHOICES);
    turn_between(game->rules, &before, &after[rng_draw(rng, count)], turn);
    if (count == 1 || winning_chances(game->rules, think(master, game, GLANCING_NODES).score) <
                          BLUNDER * GRADE_DROP)
        return false;
    Turn best = think(master, game, PLAYING_NODES).turns[0];
    return chances_after(master, game, &best, PLANTING_NODES) -
               chances_after(master, game, turn, PLANTING_NODES) >=
           BLUNDER * GRADE_DROP;
}

// Gives the index of the planted turn, or 0 if the game offered none.
static int play(const Masters *masters, Game *game, Rng *rng) {
    int planted = 0;
    int from = OPENING_TURNS + rng_draw(rng, PLANTED_WITHIN);
    for (bool played = true;
         played && game->outcome.result == UNFINISHED && game->length < GAME_TURNS;) {
        Turn turn;
        if (game->length < OPENING_TURNS)
            turn = rival_turn(&(Rival){.level = 1}, game, &(Limits){0}, rng);
        else if (!planted && game->length >= from && find_blunder(masters->judge, game, rng, &turn))
            planted = game->length;
        else
            turn = think(masters->judge, game, PLAYING_NODES).turns[0];
        played = game_play(game, &turn);
    }
    return planted;
}

static void try_game(uint64_t number, const Masters *masters, void *context) {
    Trial *trial = context;
    const Rules *rules = sparring_rules(number);
    Rng rng = {number};
    Game game = {0};
    int planted = 0;
    while (!planted) {
        game_free(&game);
        game = game_start(rules, &rules->start);
        planted = play(masters, &game, &rng);
    }
    master_forget(masters->judge);
    Verdict verdict;
    const Verdict *next = NULL;
    for (int i = game.length - 1;
         i >= 0 && review_turn_before(masters->judge, &game, next, &verdict); i--, next = &verdict)
        if (i >= OPENING_TURNS && (i == planted || !verdict.forced))
            (i == planted ? trial->planted : trial->own)[verdict.grade]++;
    game_free(&game);
}

int main(int argc, char **argv) {
    Trial trial = {0};
    do_jobs("The trial", count_argument(argc == 2 ? argv[1] : NULL, "review-trial GAMES"), try_game,
            &trial);
    puts("called\tplanted\tthe master's own");
    for (Grade grade = SOUND; grade < GRADES; grade++)
        printf("%s\t%d\t%d\n", grade_name(grade), (int)trial.planted[grade], (int)trial.own[grade]);
    return 0;
}
