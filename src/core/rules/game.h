// A game: its turns so far, and how it ended. Begin with game_start and finish with game_free.
#pragma once

#include "rules/turn.h"

typedef enum { UNFINISHED, WHITE_WINS, BLACK_WINS, DRAWN } Result;

typedef enum {
    NOT_ENDED,
    ENDED_ALL_TAKEN,
    ENDED_BLOCKED,
    ENDED_STEP_LIMIT,
    ENDED_QUIET_LIMIT,
    ENDED_REPETITION,
    ENDED_STARVED,
    ENDED_IN_LINE,
    // The board does not show these, so only a session gives them.
    ENDED_RESIGNED,
    ENDED_AGREED,
    ENDED_ON_TIME,
} Ending;

typedef struct {
    Result result;
    Ending ending;
} Outcome;

typedef struct {
    Turn turn;
    Position after;
} PlayedTurn;

typedef struct {
    const Rules *rules;
    Position start;
    PlayedTurn *turns;
    int length;
    int capacity;
    Outcome outcome;
} Game;

static inline Result win_for(Side side) {
    return side == WHITE ? WHITE_WINS : BLACK_WINS;
}

static inline int half_points_for(Result result, Side side) {
    return result == DRAWN ? 1 : 2 * (result == win_for(side));
}

// In a match a vela scores nothing. By custom it is a debt, which the eater pays off by winning
// one.
static inline int match_half_points(const Rules *rules, Result result, Side side) {
    return rules->vela ? 0 : half_points_for(result, side);
}

// How a game stands in this position, leaving repetition aside.
Outcome position_outcome(const Rules *rules, const Position *position);

// The vela that is owed after a game, or NULL.
const Rules *vela_after(const Rules *rules, Result result);

Game game_start(const Rules *rules, const Position *start);

// The copy has room for `spare` more turns. False if memory runs out.
bool game_copy(const Game *game, int spare, Game *copy);
void game_free(Game *game);

// The position before turn `index`, counted from 0. At `length` it is the present one.
const Position *game_position_at(const Game *game, int index);
const Position *game_position(const Game *game);

// Where the present turn has got to, after the steps of `chain`.
Moment game_moment(const Game *game, const Turn *chain);

// The game as it stood after its first `length` turns. It borrows them: only read it.
Game game_until(const Game *game, int length);

// How often the position before turn `index` had stood by then, that time included.
int game_times_stood(const Game *game, int index);

// Whether a turn that leads to `after` would draw by repetition.
bool game_would_repeat(const Game *game, const Position *after);

// Takes back the last turn, of which there must be one.
void game_take_back(Game *game);

// Adds a legal turn to an unfinished game. False, with nothing changed, if memory runs out.
bool game_play(Game *game, const Turn *turn);

// The same, for a caller that already has the position after the turn, outside the game's memory.
bool game_play_to(Game *game, const Turn *turn, const Position *after);
