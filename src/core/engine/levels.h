// The master as an opponent, from one that a beginner beats to its full strength. A level is set by
// what it sees and how many positions it searches, so it plays alike on any device.
#pragma once

#include "base/rng.h"
#include "engine/master.h"

enum { LEVELS = 8 };

typedef struct {
    Master *master;
    const EndgameTables *tables; // for the level that may use them; may be NULL
    const MasterPlatform *platform;
    int level; // 1 to LEVELS
} Rival;

// For an unfinished game. Of `hurry`, only the time and the stop flag count.
Turn rival_turn(const Rival *rival, const Game *game, const Limits *hurry, Rng *rng);

// Whether it would agree a draw, playing `side`. It wants a real game first, and no advantage.
bool rival_accepts_draw(const Rival *rival, const Game *game, Side side);

// The best turn that a short search at full strength finds.
Turn rival_hint(const Rival *rival, const Game *game);
