#include "notation/game_text.h"

#include "notation/position_text.h"
#include "notation/scanner.h"
#include "notation/turn_text.h"

#include <stdio.h>
#include <string.h>

bool rules_read(const char *name, const Rules **rules, Error *error) {
    const Rules *named = rules_named(name);
    if (!named)
        return REFUSE(
            error, rulesName,
            "the rules are house, traditional, dimy, telo, vela-white or vela-black, not '%.40s'",
            name);
    *rules = named;
    return true;
}

bool game_open(const char *rules_name, const char *position, Game *game, Error *error) {
    const Rules *rules = NULL;
    *game = (Game){0};
    if (!rules_read(rules_name, &rules, error))
        return false;
    Position start = rules->start;
    if (*position && !position_read(rules, position, &start, error))
        return false;
    *game = game_start(rules, &start);
    return true;
}

bool game_goes_on(const Game *game, Error *error) {
    return game->outcome.result == UNFINISHED ||
           REFUSE(error, over, "the game is over, %s", result_text(game->outcome.result));
}

const char *result_text(Result result) {
    static const char *const TEXTS[] = {
        [UNFINISHED] = "*", [WHITE_WINS] = "1-0", [BLACK_WINS] = "0-1", [DRAWN] = "1/2-1/2"};
    return TEXTS[result];
}

bool result_read(const char *word, Result *result) {
    if (strcmp(word, "½-½") == 0)
        word = result_text(DRAWN);
    for (Result candidate = UNFINISHED; candidate <= DRAWN; candidate++) {
        if (strcmp(word, result_text(candidate)) == 0) {
            *result = candidate;
            return true;
        }
    }
    return false;
}

bool game_play_text(Game *game, const char *word, Error *error) {
    if (game->outcome.result != UNFINISHED)
        return REFUSE(error, overBefore, "the game is over, %s, before '%.40s'",
                      result_text(game->outcome.result), word);
    Turn turn;
    return turn_read(game->rules, game_position(game), word, &turn, error) &&
           (game_play(game, &turn) || FAIL(error, OUT_OF_MEMORY));
}

bool game_play_list(Game *game, const char *turns, size_t length, char separator, Error *error) {
    for (size_t start = 0, end = 0; start < length; start = ++end) {
        while (end < length && turns[end] != separator)
            end++;
        char word[MAX_WORD + 1] = "";
        memcpy(word, turns + start, end - start < MAX_WORD ? end - start : MAX_WORD);
        if (end > start && !game_play_text(game, word, error))
            return FAIL_AT(error, "%s", blame_next_turn(game, error).text);
    }
    return true;
}

bool chain_read(const Game *game, const char *text, Turn *chain, Error *error) {
    if (!game_goes_on(game, error) ||
        !turn_read(game->rules, game_position(game), text, chain, error))
        return false;
    Moment moment = game_moment(game, chain);
    return in_chain(&moment) || FAIL(error, "the chain %.100s is not open", text);
}

int move_number(const Game *game, int index) {
    return (index + (game->start.side == BLACK)) / 2 + 1;
}

TurnPlace turn_place(const Game *game, int index) {
    TurnPlace place;
    snprintf(place.text, sizeof place.text, "turn %d%s", move_number(game, index),
             game_position_at(game, index)->side == BLACK ? ", Black" : "");
    return place;
}

TurnPlace blame_next_turn(const Game *game, Error *error) {
    error->place.move = move_number(game, game->length);
    error->place.black = game_position(game)->side == BLACK;
    return turn_place(game, game->length);
}

const char *ending_name(Ending ending) {
    static const char *const NAMES[] = {
        [NOT_ENDED] = "none",          [ENDED_ALL_TAKEN] = "allTaken",
        [ENDED_BLOCKED] = "blocked",   [ENDED_STEP_LIMIT] = "stepLimit",
        [ENDED_QUIET_LIMIT] = "quiet", [ENDED_REPETITION] = "repetition",
        [ENDED_STARVED] = "starved",   [ENDED_IN_LINE] = "inLine",
        [ENDED_RESIGNED] = "resigned", [ENDED_AGREED] = "agreed",
        [ENDED_ON_TIME] = "time",
    };
    return NAMES[ending];
}
