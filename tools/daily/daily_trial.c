// Measures the daily run against the usual start: how often the levels and the master win, and how
// often someone does who only copies another day's public games.
#include "base/text.h"
#include "coach/jobs.h"
#include "streak/daily.h"
#include "streak/opponent.h"

#include <stdio.h>

enum { FIRST_DATE = 20270101, OTHER_DATE = 20261225, LAST_STREAK = 4, HARD_STREAK = 20 };

// The longest run that a Hall of Fame shows.
enum { PUBLIC_GAMES = 1000, MASTER_NODES = 30000 };

typedef struct {
    int level; // of White: LEVELS is the master, and 0 copies `public_games`
    int streak;
    bool daily;
    atomic_uint wins;
} Trial;

static Game public_games[PUBLIC_GAMES];

// It follows a public game that has had this position, and otherwise plays as level 1.
static bool copied_turn(const Game *game, Turn *turn) {
    for (const Game *seen = public_games; seen < public_games + PUBLIC_GAMES; seen++) {
        for (int i = 0; same_position(&seen->start, &game->start) && i < seen->length; i++) {
            if (same_board_and_side(game_position_at(seen, i), game_position(game))) {
                *turn = seen->turns[i].turn;
                return true;
            }
        }
    }
    return false;
}

static Turn whites_turn(Master *master, int level, const Game *game, Rng *rng) {
    Turn turn;
    if (level == 0 && copied_turn(game, &turn))
        return turn;
    if (level < LEVELS)
        return rival_turn(&(Rival){master, NULL, &(MasterPlatform){0}, greatest(level, 1)}, game,
                          &(Limits){0}, rng);
    Analysis analysis;
    master_think(master, game, &(Limits){.nodes = MASTER_NODES, .hurry = true},
                 &(MasterPlatform){0}, &analysis);
    return analysis.lines[0].turns[0];
}

static Game play(Master *master, int level, Position start, Opponent opponent) {
    Game game = game_start(&HOUSE_RULES, &start);
    Rng rng = {opponent.seed};
    for (bool played = true; played && game.outcome.result == UNFINISHED;) {
        const Position *position = game_position(&game);
        Turn turn = position->side == WHITE ? whites_turn(master, level, &game, &rng)
                                            : opponent_turn(opponent, position, NULL, &(Cuts){0});
        played = game_play(&game, &turn);
    }
    return game;
}

static void publish_game(uint64_t number, const Masters *masters, void *context) {
    (void)context;
    public_games[number] = play(masters->judge, LEVELS, daily_start(OTHER_DATE, (int)number),
                                (Opponent){0, (int)number});
}

// Each game has its own seed, and its own number in place of a date.
static void try_game(uint64_t number, const Masters *masters, void *context) {
    Trial *trial = context;
    Position start =
        trial->daily ? daily_start(FIRST_DATE + (int)number, trial->streak) : HOUSE_RULES.start;
    Game game = play(trial->level == LEVELS ? masters->judge : masters->player, trial->level, start,
                     (Opponent){number + 1, trial->streak});
    trial->wins += game.outcome.result == WHITE_WINS;
    game_free(&game);
}

static double percent_won(uint64_t games, Trial trial) {
    do_jobs("Some games", games, try_game, &trial);
    return 100.0 * trial.wins / (double)games;
}

int main(int argc, char **argv) {
    uint64_t games = count_argument(argc == 2 ? argv[1] : NULL, "daily-trial GAMES");
    puts("Games won, in %, from the daily starts and (from the usual one), at streaks 0 to 4:");
    for (int level = 2; level <= 4; level++) {
        printf("level %d", level);
        for (int streak = 0; streak <= LAST_STREAK; streak++)
            printf("\t%.0f (%.0f)", percent_won(games, (Trial){level, streak, .daily = true}),
                   percent_won(games, (Trial){level, streak, .daily = false}));
        putchar('\n');
    }
    printf("Level 3 won %.1f%% of %d first daily games.\n",
           percent_won(10 * games, (Trial){3, 0, .daily = true}), 10 * (int)games);
    fflush(stdout);
    do_jobs("A public run", PUBLIC_GAMES, publish_game, NULL);
    int wins = 0;
    for (int i = HARD_STREAK; i < PUBLIC_GAMES; i++)
        wins += public_games[i].outcome.result == WHITE_WINS;
    printf("The master won %d of %d games at streaks from %d up.\n", wins,
           PUBLIC_GAMES - HARD_STREAK, HARD_STREAK);
    printf("Copying those games on other days won %.1f%% at streak %d.\n",
           percent_won(10 * games, (Trial){0, HARD_STREAK, .daily = true}), HARD_STREAK);
    return 0;
}
