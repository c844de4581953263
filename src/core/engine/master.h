// The master: the full-strength engine. One Master thinks about one game at a time, and keeps what
// it learns for the next turn. It is given its clock and its threads by the platform.
//
// With one thread, and limits of depth or nodes alone, it gives the same answer everywhere.
#pragma once

#include "base/platform.h"
#include "endgame/probe.h"
#include "engine/network.h"
#include "engine/tuning.h"
#include "rules/game.h"
#include "rules/generator.h"

#include <stdatomic.h>

enum { MAX_SEARCH_DEPTH = 100, MAX_BEST_LINES = 16, MAX_LINE_TURNS = 24 };
enum { MAX_HASH_MB = 65536, MAX_THINKING_MS = 7 * 24 * 3600 * 1000 };

// Zero means no limit.
typedef struct {
    int depth;
    uint64_t nodes;
    double most_ms;
    double enough_ms; // after this it begins no deeper search, unless it is in doubt
    int lines;        // how many of the best turns to score; 0 is taken for 1
    bool hurry;       // answer at once when there is one turn, or the end is proven
    bool resume; // go on with the last search, if it was of this position and for as many lines
    const atomic_bool *stop;
} Limits;

typedef struct {
    int score;
    int length; // at least 1
    Turn turns[MAX_LINE_TURNS];
} BestLine;

typedef struct {
    int depth; // the last that was finished; at 0 the scores mean nothing
    uint64_t nodes;
    double spent_ms;
    bool exact; // the tables gave it, or it is Telo
    int count;  // 0 only if the game is over
    BestLine lines[MAX_BEST_LINES];
} Analysis;

typedef struct {
    const Clock *clock;                                      // NULL if there is no limit of time
    Parallel *in_parallel;                                   // NULL for one thread
    void (*report)(const Analysis *analysis, void *context); // after each depth; may be NULL
    void *context;
} MasterPlatform;

typedef struct Master Master;

// Beyond the transposition table, each thread takes 2.5 MB. NULL if there is not enough memory.
Master *master_create(size_t hash_bytes, int threads);
void master_free(Master *master);

// Takes up the transposition table's memory now, so that the first search need not.
void master_prepare(Master *master);

// Forgets all that earlier searches found.
void master_forget(Master *master);

// Evaluates with this network, which must outlive its use, or by hand if it is NULL.
void master_use_network(Master *master, const Network *network);
void master_use_shipped_networks(Master *master);

// They must outlive their use, and may be NULL. They are never used under other rules than theirs.
// Give them again when they have grown.
void master_use_tables(Master *master, const EndgameTables *tables);

void master_use_tuning(Master *master, const Tuning *tuning);
void master_use_instructions(Master *master, Instructions instructions);

// Lowers every limit of nodes to this, or none if it is 0.
void master_cap_nodes(Master *master, uint64_t nodes);

// However soon it is stopped, the first line begins with a legal turn.
void master_think(Master *master, const Game *game, const Limits *limits,
                  const MasterPlatform *platform, Analysis *analysis);

// The same, but however short the time it finishes depth 1, so that its scores mean something.
void master_analyse(Master *master, const Game *game, const Limits *limits,
                    const MasterPlatform *platform, Analysis *analysis);

// The tables' line for one of a game's turns. False, with `line` unchanged, if they lack the
// position before it. They may have that position, and yet lack what the next one needs.
bool master_rate_turn(const Master *master, const Game *game, int index, BestLine *line);

enum { USUAL_OVERHEAD_MS = 30, MAX_OVERHEAD_MS = 5000 };

typedef struct {
    double left_ms;
    double increment_ms;
    int turns_left;     // 0 if the clock must last the whole game
    double overhead_ms; // what a turn may lose outside the search, as on a busy machine
} PlayerClock;

// Sets the time for one turn. It keeps enough in reserve for ten turns' overhead.
void limits_share_clock(Limits *limits, PlayerClock clock);

// The same, with the usual overhead.
void limits_set_clock(Limits *limits, double left_ms, double increment_ms, int turns_left);
