#include "engine/repetition.h"

static void push_position(Searcher *searcher, const Position *position) {
    repetition_push(searcher, repetition_key(position_key(position), position->side));
}

void repetition_start(Searcher *searcher, const Game *game) {
    while (searcher->repetition_count > 0)
        repetition_pop(searcher);
    if (game->rules->clock != COUNTS_QUIET_TURNS)
        return;
    for (int i = greatest(game->length - game_position(game)->clock, 0); i < game->length; i++)
        if (searcher->repetition_count < MAX_EARLIER && game_times_stood(game, i) == 2)
            push_position(searcher, game_position_at(game, i));
    push_position(searcher, game_position(game));
}
