#include "coach/collection.h"
#include "library/bridge.h"
#include "notation/position_text.h"

#include <inttypes.h>
#include <stdlib.h>

_Static_assert((int)FANORONA_PUZZLE_TURNS == MAX_PUZZLE_TURNS && (int)FANORONA_WRONG == WRONG &&
                   (int)FANORONA_RIGHT_SO_FAR == RIGHT_SO_FAR && (int)FANORONA_SOLVED == SOLVED,
               "the header gives the core's numbers");

struct fanorona_puzzles {
    Collection collection;
};

fanorona_puzzles *fanorona_puzzles_new(fanorona_error *error) {
    Error cause = {.message = OUT_OF_MEMORY};
    fanorona_puzzles *puzzles = calloc(1, sizeof *puzzles);
    if (report(puzzles && collection_open(&puzzles->collection, &cause), &cause, error))
        return puzzles;
    fanorona_puzzles_free(puzzles);
    return NULL;
}

void fanorona_puzzles_free(fanorona_puzzles *puzzles) {
    if (puzzles)
        collection_free(&puzzles->collection);
    free(puzzles);
}

int fanorona_puzzle_count(const fanorona_puzzles *puzzles) {
    return puzzles->collection.count;
}

int fanorona_daily_puzzle(const fanorona_puzzles *puzzles, int day) {
    return (int)(collection_daily(&puzzles->collection, day) - puzzles->collection.listed);
}

static fanorona_text themes_text(unsigned themes) {
    fanorona_text names = {""};
    int length = 0;
    for (Theme theme = 0; theme < THEMES; theme++)
        if (themes >> theme & 1)
            length += snprintf(names.text + length, sizeof names.text - length, "%s%s",
                               length ? " " : "", theme_name(theme));
    return names;
}

bool fanorona_puzzle_at(const fanorona_puzzles *puzzles, int index, fanorona_puzzle *puzzle,
                        fanorona_error *error) {
    Error cause;
    if (!check_range("a puzzle's index", index, 0, puzzles->collection.count - 1, &cause))
        return report(false, &cause, error);
    const Listed *listed = &puzzles->collection.listed[index];
    const Puzzle *own = &listed->puzzle;
    *puzzle =
        (fanorona_puzzle){.id = listed->id,
                          .rating = own->rating,
                          .rules = own->rules->name,
                          .position = public_text(position_text(own->rules, &own->start).text),
                          .themes = themes_text(listed->themes),
                          .length = own->length};
    for (int i = 0; i < own->length; i++)
        puzzle->solution[i] = public_text(turn_text(&own->turns[i]).text);
    return true;
}

static bool is_a_try(const Puzzle *puzzle, const Game *game, Error *cause) {
    if (game->rules != puzzle->rules || !same_position(&game->start, &puzzle->start))
        return FAIL(cause, "the game does not start from the puzzle's position and rules");
    return game->length % 2 == 1 || FAIL(cause, "a try ends with a turn of White's");
}

bool fanorona_puzzle_mark(const fanorona_puzzles *puzzles, uint32_t id, const fanorona_game *game,
                          fanorona_marking *marking, fanorona_error *error) {
    const Listed *listed = collection_find(&puzzles->collection, id);
    const Game *own = &game->record.game;
    Error cause;
    if (!listed)
        return report(FAIL(&cause, "there is no puzzle %08" PRIx32, id), &cause, error);
    if (!is_a_try(&listed->puzzle, own, &cause))
        return report(false, &cause, error);
    Marking latest = {.mark = RIGHT_SO_FAR};
    for (int length = 1; length <= own->length && latest.mark != WRONG; length++) {
        Game so_far = game_until(own, length);
        latest = puzzle_mark(&listed->puzzle, &so_far);
    }
    *marking =
        (fanorona_marking){(fanorona_mark)latest.mark, public_text(turn_text(&latest.reply).text)};
    return true;
}
