#include "rules/game.h"

#include "rules/capture.h"
#include "rules/play.h"

#include <stdlib.h>

static Result result_by_count(const Position *position) {
    int lead = stone_lead(position, WHITE);
    return lead == 0 ? DRAWN : win_for(lead > 0 ? WHITE : BLACK);
}

// The order of these tests is itself a rule: the count outranks a block, and a block a draw.
Outcome capture_outcome(const Rules *rules, const Position *position) {
    bool at_limit = clock_has_stopped(rules, position->clock);
    if (!position->stones[WHITE] || !position->stones[BLACK])
        return (Outcome){result_by_count(position), ENDED_ALL_TAKEN};
    if (at_limit && rules->clock == COUNTS_STEPS)
        return (Outcome){result_by_count(position), ENDED_STEP_LIMIT};
    if (!can_step(rules, position))
        return (Outcome){win_for(other_side(position->side)), ENDED_BLOCKED};
    if (eater_starves(rules, position))
        return (Outcome){win_for(other_side(position->side)), ENDED_STARVED};
    if (at_limit)
        return (Outcome){DRAWN, ENDED_QUIET_LIMIT};
    return (Outcome){UNFINISHED, NOT_ENDED};
}

const Rules *vela_after(const Rules *rules, Result result) {
    if (rules->vela)
        return result == UNFINISHED || result == win_for(rules->eater) ? NULL : rules;
    if (rules != &TRADITIONAL_RULES || result == UNFINISHED || result == DRAWN)
        return NULL;
    return vela_rules(result == WHITE_WINS ? BLACK : WHITE);
}

Game game_start(const Rules *rules, const Position *start) {
    return (Game){.rules = rules, .start = *start, .outcome = position_outcome(rules, start)};
}

bool game_copy(const Game *game, int spare, Game *copy) {
    int capacity = game->length + spare + 1;
    PlayedTurn *turns = malloc((size_t)capacity * sizeof *turns);
    if (!turns)
        return false;
    for (int i = 0; i < game->length; i++)
        turns[i] = game->turns[i];
    *copy = *game;
    copy->turns = turns;
    copy->capacity = capacity;
    return true;
}

void game_free(Game *game) {
    free(game->turns);
    *game = (Game){0};
}

const Position *game_position_at(const Game *game, int index) {
    return index == 0 ? &game->start : &game->turns[index - 1].after;
}

const Position *game_position(const Game *game) {
    return game_position_at(game, game->length);
}

Moment game_moment(const Game *game, const Turn *chain) {
    Moment start = moment_at(game_position(game));
    return turn_play(game->rules, &start, chain);
}

Game game_until(const Game *game, int length) {
    Game earlier = *game;
    while (earlier.length > length)
        game_take_back(&earlier);
    return earlier;
}

// Counts `now` and its earlier times, for a position that stands before turn `index`.
static int times_stood(const Game *game, const Position *now, int index) {
    // No position from before the last capture can come back.
    int oldest = index > now->clock ? index - now->clock : 0;
    int times = 1;
    for (int i = index - 2; i >= oldest; i -= 2)
        times += same_board_and_side(game_position_at(game, i), now);
    return times;
}

int game_times_stood(const Game *game, int index) {
    return times_stood(game, game_position_at(game, index), index);
}

bool game_would_repeat(const Game *game, const Position *after) {
    return game->rules->clock == COUNTS_QUIET_TURNS &&
           times_stood(game, after, game->length + 1) >= 3;
}

void game_take_back(Game *game) {
    game->length--;
    game->outcome = (Outcome){UNFINISHED, NOT_ENDED};
}

bool game_play(Game *game, const Turn *turn) {
    Position after = position_after(game->rules, game_position(game), turn);
    return game_play_to(game, turn, &after);
}

bool game_play_to(Game *game, const Turn *turn, const Position *after) {
    if (game->length == game->capacity) {
        int capacity = 2 * game->capacity + 32;
        PlayedTurn *turns = realloc(game->turns, (size_t)capacity * sizeof *turns);
        if (!turns)
            return false;
        game->turns = turns;
        game->capacity = capacity;
    }
    game->outcome = position_outcome(game->rules, after);
    if (game->outcome.result == UNFINISHED && game_would_repeat(game, after))
        game->outcome = (Outcome){DRAWN, ENDED_REPETITION};
    game->turns[game->length++] = (PlayedTurn){*turn, *after};
    return true;
}
