// The master plays White against the streak opponent, and the game is printed as a record.
//
//     cc duel.c $(pkg-config --cflags --libs fanorona) -o duel
#include <fanorona.h>

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    fanorona_error error;
    fanorona_game *game = fanorona_game_new("house", NULL, &error);
    fanorona_engine *engine = game ? fanorona_engine_new(16, 1, NULL, &error) : NULL;
    bool fine = engine != NULL;

    for (bool white = true; fine && fanorona_game_result(game) == FANORONA_UNFINISHED;) {
        fanorona_best best;
        fine = white ? fanorona_search(engine, game, 10, 0, &best, &error)
                     : fanorona_streak_turn(game, 3, 0x5eed, &best.turn, &error);
        fine = fine && fanorona_play(game, best.turn.text, &error);
        white = !white;
    }

    char *record = fine ? fanorona_write_record(game, &error) : NULL;
    int status = record ? EXIT_SUCCESS : EXIT_FAILURE;
    fprintf(record ? stdout : stderr, "%s\n", record ? record : error.message);
    free(record);
    fanorona_engine_free(engine);
    fanorona_game_free(game);
    return status;
}
