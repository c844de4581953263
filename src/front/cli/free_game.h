// A game of free play in the terminal, and the file that keeps it between visits: a saved session,
// with the tags Kept (the format's version), Opponent, Player and Id.
#pragma once

#include "base/error.h"
#include "session/session.h"

enum { PERSON = 0 };

typedef struct {
    Session session;
    int level;   // or PERSON
    Side player; // against a level
    uint64_t id; // names its row in the history
} FreeGame;

// Starts again under these rules, with the same players.
bool free_game_restart(FreeGame *game, const Rules *rules, TimeControl control, Error *error);

// Gives the session an event, with the time.
bool free_game_apply(FreeGame *game, Event event);

bool free_game_is_over(const FreeGame *game);

bool free_game_keep(const FreeGame *game, const char *path, Error *error);

// On failure the game is unchanged.
bool free_game_restore(FreeGame *game, const char *path, Error *error);

// Adds it to the history, in place of any earlier ending of the same game.
void free_game_add_to_history(const FreeGame *game);
