// A game by words: its rules, its start, its turns and its result.
#pragma once

#include "base/error.h"
#include "rules/game.h"

bool rules_read(const char *name, const Rules **rules, Error *error);

// An empty position is the usual start. The game may be freed whatever this returns.
bool game_open(const char *rules, const char *position, Game *game, Error *error);

// False if the game is over.
bool game_goes_on(const Game *game, Error *error);

const char *result_text(Result result);
bool result_read(const char *word, Result *result);

// What JSON calls it.
const char *ending_name(Ending ending);

// Reads a turn, and plays it.
bool game_play_text(Game *game, const char *word, Error *error);

// The same for the turns in the first `length` bytes, which have `separator` between them.
bool game_play_list(Game *game, const char *turns, size_t length, char separator, Error *error);

// Reads the first steps of the present turn, which must leave its chain open.
bool chain_read(const Game *game, const char *text, Turn *chain, Error *error);

// The number before turn `index` in a record.
int move_number(const Game *game, int index);

// Where a turn stands in a game, for messages: "turn 3", or "turn 3, Black".
typedef struct {
    char text[32];
} TurnPlace;

TurnPlace turn_place(const Game *game, int index);

// The place of the turn that the game would play next. It becomes the error's place too.
TurnPlace blame_next_turn(const Game *game, Error *error);
