#include "library/bridge.h"
#include "notation/position_text.h"
#include "streak/opponent.h"

#include <stdlib.h>

const char *fanorona_version(void) {
    return FANORONA_VERSION;
}

fanorona_game *fanorona_game_new(const char *rules, const char *position, fanorona_error *error) {
    Error cause = {.message = OUT_OF_MEMORY};
    fanorona_game *game = calloc(1, sizeof *game);
    if (report(game && game_open(rules, position ? position : "", &game->record.game, &cause),
               &cause, error))
        return game;
    free(game);
    return NULL;
}

fanorona_game *public_game(const Game *game, Error *cause) {
    fanorona_game *copy = calloc(1, sizeof *copy);
    if (copy && game_copy(game, 0, &copy->record.game))
        return copy;
    free(copy);
    error_set(cause, OUT_OF_MEMORY);
    return NULL;
}

void fanorona_game_free(fanorona_game *game) {
    if (game)
        record_free(&game->record);
    free(game);
}

const char *fanorona_rules(const fanorona_game *game) {
    return game->record.game.rules->name;
}

fanorona_text fanorona_position(const fanorona_game *game) {
    const Game *own = &game->record.game;
    return public_text(position_text(own->rules, game_position(own)).text);
}

fanorona_result fanorona_game_result(const fanorona_game *game) {
    static const fanorona_result RESULTS[] = {[UNFINISHED] = FANORONA_UNFINISHED,
                                              [WHITE_WINS] = FANORONA_WHITE_WINS,
                                              [BLACK_WINS] = FANORONA_BLACK_WINS,
                                              [DRAWN] = FANORONA_DRAWN};
    return RESULTS[record_result(&game->record)];
}

typedef struct {
    fanorona_text *turns;
    size_t room;
    size_t count;
} Listing;

static void list_turn(const Turn *turn, const Position *after, void *context) {
    (void)after;
    Listing *listing = context;
    if (listing->count < listing->room)
        listing->turns[listing->count] = public_text(turn_text(turn).text);
    listing->count++;
}

size_t fanorona_legal_turns(const fanorona_game *game, fanorona_text *turns, size_t room) {
    const Game *own = &game->record.game;
    Listing listing = {turns, room, 0};
    if (own->outcome.result == UNFINISHED)
        turns_visit_in_order(own->rules, game_position(own), list_turn, &listing);
    return listing.count;
}

size_t fanorona_played_turns(const fanorona_game *game, fanorona_text *turns, size_t room) {
    Listing listing = {turns, room, 0};
    for (int i = 0; i < game->record.game.length; i++)
        list_turn(&game->record.game.turns[i].turn, NULL, &listing);
    return listing.count;
}

bool fanorona_play(fanorona_game *game, const char *turn, fanorona_error *error) {
    Error cause;
    if (!game_play_text(&game->record.game, turn, &cause))
        return report(false, &cause, error);
    game->record.stated = UNFINISHED;
    return true;
}

bool fanorona_take_back(fanorona_game *game, fanorona_error *error) {
    if (game->record.game.length == 0)
        return report(false, &(Error){.message = "no turn has been played"}, error);
    game_take_back(&game->record.game);
    game->record.stated = UNFINISHED;
    return true;
}

bool fanorona_streak_turn(const fanorona_game *game, int streak, uint64_t seed, fanorona_text *turn,
                          fanorona_error *error) {
    const Game *own = &game->record.game;
    Error cause = {.message = "the streak opponent plays house rules only"};
    bool ready = own->rules == &HOUSE_RULES && game_goes_on(own, &cause) &&
                 check_range("a streak", streak, 0, MAX_STREAK, &cause);
    if (ready) {
        Turn chosen = opponent_turn((Opponent){seed, streak}, game_position(own), NULL, &(Cuts){0});
        *turn = public_text(turn_text(&chosen).text);
    }
    return report(ready, &cause, error);
}
