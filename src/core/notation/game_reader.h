// What the readers of our own records and of people's share. It keeps the place that an error
// would name.
#pragma once

#include "notation/record.h"

struct GameReader {
    Scanner *scanner;
    const Rules *default_rules;
    Record *record;
    bool is_first;
    int line;
    bool at_turn;
    int variant_line;
    int vela_line;
    int position_line;
};

// Each takes the next part of a game, which stands on reader->line.
bool game_reader_tag(GameReader *reader, const Tag *tag, Error *error);
bool game_reader_result(GameReader *reader, Result result, Error *error);

// Sets the game up, once all its tags are in.
bool game_reader_start(GameReader *reader, Error *error);

// Both are false.
bool refuse_result(const char *text, Error *error);
bool refuse_no_game(Error *error);
