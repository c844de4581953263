// Games between the levels, which make the mistakes that people do. The coach's tools learn from
// them.
#pragma once

#include "engine/levels.h"

// In place of a level, for Black under house rules.
enum { STREAK_OPPONENT = 0 };

// The highest level that plays a game in a moment.
enum { BRISKEST_LEVEL = LEVELS - 1 };

enum { SPARRING_HASH_BYTES = 1 << 16 };

// House and traditional by turns.
const Rules *sparring_rules(uint64_t number);

typedef struct {
    int lowest_level;
    int highest_level;
    int most_turns; // 0 to play to the end
} Bout;

// Plays a game between two levels near each other. It depends on its number
// alone. The master should have a small hash table, as the levels clear it at every turn.
Game sparring_game(Master *master, uint64_t number, Bout bout);

// The same position with White to move: if Black is, the colours are swapped and the board turned.
Position for_white(const Rules *rules, const Position *position);
