// Ratings against people. They follow from the rated rows of `results`, taken in the order of their
// ids, and from nothing else. So they can be recomputed, whoever has left since.
#pragma once

#include "ratings/glicko.h"
#include "rules/rules.h"
#include "store/handler.h"

// A player leaves the ranking after this many days with no rated game.
enum { ACTIVE_DAYS = 30 };

enum { RATED_RULE_SETS = 2 };
extern const Rules *const RATED_RULES[RATED_RULE_SETS];

bool rules_are_rated(const Rules *rules);

// As it stands at that time, with the deviation grown by idling. It is NEW_RATING before any game.
Rating rating_of(Store *store, int64_t player, const Rules *rules, int64_t at_ms);

// Call it in the transaction that appends a rated row to `results`. If either player has no account
// or has been unrated by now, the row is marked as not rated after all. A game between a person and
// a bot moves only the bot's rating, so nobody's place is won from a program or lost to one.
void ratings_note_result(Store *store, int64_t result);

// JSON's null for a guest or a deleted player. Its "rating" is null if the rules or the player are
// not rated.
json_t *player_card(Store *store, int64_t player, const Rules *rules);

// JSON's null unless the game was rated. A side is null if its rating did not move, or has gone.
json_t *rating_changes(Store *store, int64_t game_number);

// One side of those.
json_t *rating_change(Store *store, int64_t result, int64_t player);
