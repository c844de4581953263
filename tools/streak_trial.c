// Plays the master as White against the streak opponent, and counts its wins.
#include "engine/book.h"
#include "engine/master.h"
#include "streak/streak_game.h"
#include "system/progress.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>

enum { HASH_BYTES = 16 << 20, MAX_NUMBER = 1000000 };

typedef struct {
    uint64_t games;
    uint64_t streak;
    uint64_t turn_ms;
    atomic_uint begun;
    atomic_uint results[DRAWN + 1];
} Trial;

static Result play_game(const Trial *trial, Master *master, uint64_t seed) {
    StreakGame played = {{seed, (int)trial->streak},
                         .game = game_start(&HOUSE_RULES, &HOUSE_RULES.start)};
    Game *game = &played.game;
    Limits limits = {.most_ms = (double)trial->turn_ms, .hurry = true};
    Rng rng = {seed};
    master_forget(master);
    for (bool sound = true; sound && game->outcome.result == UNFINISHED;) {
        Turn turn;
        if (game_position(game)->side == BLACK) {
            turn = opponent_turn(played.opponent, game_position(game), NULL, &played.cuts);
        } else if (!book_turn(game->rules, game_position(game), &rng, &turn)) {
            Analysis analysis;
            master_think(master, game, &limits, &(MasterPlatform){.clock = &SYSTEM_CLOCK},
                         &analysis);
            turn = analysis.lines[0].turns[0];
        }
        sound = game_play(game, &turn);
    }
    Result result = game->outcome.result;
    Text record = {0};
    streak_game_write(&played, NULL, &record);
    if (result != WHITE_WINS)
        puts(text_string(&record));
    text_free(&record);
    game_free(game);
    return result;
}

static void play_games(int thread, void *context) {
    Trial *trial = context;
    Master *master = master_create(HASH_BYTES, 1);
    Progress progress = progress_start("The trial");
    for (unsigned game = 0; master && (game = trial->begun++) < trial->games;) {
        trial->results[play_game(trial, master, game)]++;
        if (thread == 0)
            progress_show(&progress, (double)game / (double)trial->games);
    }
    if (thread == 0)
        progress_end(&progress);
    master_free(master);
}

int main(int argc, char **argv) {
    Trial trial = {0};
    if (argc != 4 || !number_read(argv[1], strlen(argv[1]), MAX_NUMBER, &trial.games) ||
        !number_read(argv[2], strlen(argv[2]), MAX_STREAK, &trial.streak) ||
        !number_read(argv[3], strlen(argv[3]), MAX_NUMBER, &trial.turn_ms) || !trial.turn_ms) {
        fputs("Usage: streak-trial GAMES STREAK MS_A_TURN\nIt prints the games not won.\n", stderr);
        return 2;
    }
    in_parallel(processor_count(), play_games, &trial);
    printf("%u won, %u drawn, %u lost\n", (unsigned)trial.results[WHITE_WINS],
           (unsigned)trial.results[DRAWN], (unsigned)trial.results[BLACK_WINS]);
    return 0;
}
