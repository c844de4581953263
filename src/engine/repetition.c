#include "engine/repetition.h"

static void stand_at(Searcher *searcher, const Position *position) {
    stand(searcher, standing_key(position_key(position), position->side));
}

void stand_in_game(Searcher *searcher, const Game *game) {
    while (searcher->standing_count > 0)
        stand_down(searcher);
    if (game->rules->clock != COUNTS_QUIET_TURNS)
        return;
    for (int i = greatest(game->length - game_position(game)->clock, 0); i < game->length; i++)
        if (searcher->standing_count < MAX_EARLIER && game_times_stood(game, i) == 2)
            stand_at(searcher, game_position_at(game, i));
    stand_at(searcher, game_position(game));
}
