// A game of free play in the terminal, and the file that keeps it between visits: its record, with
// the tags Kept (the format's version), Opponent, Player, Chain and Clocks.
#pragma once

#include "notation/record.h"

enum { PERSON = 0 };

typedef struct {
    Record record; // `stated` is a resignation, a loss on time or an agreed draw
    Turn chain;    // the steps of a turn that is still open
    int level;     // or PERSON
    Side player;   // against a level
    int start_ms;  // 0 with no clock
    int increment_ms;
    int left_ms[2];
} FreeGame;

Moment free_game_moment(const FreeGame *game);

static inline bool free_game_over(const FreeGame *game) {
    return record_result(&game->record) != UNFINISHED;
}

static inline bool computer_to_move(const FreeGame *game) {
    return game->level != PERSON && game_position(&game->record.game)->side != game->player;
}

// Starts again under these rules, with the same players and clock.
void free_game_restart(FreeGame *game, const Rules *rules);

bool free_game_keep(const FreeGame *game, const char *path, Error *error);

// On failure the game is unchanged.
bool free_game_restore(FreeGame *game, const char *path, Error *error);
