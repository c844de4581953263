// Probes the endgame tablebase, in memory or on disk. The values are for traditional rules alone.
// Any thread may call these.
#pragma once

#include "rules/game.h"
#include "tables/index.h"
#include "tables/value.h"

typedef enum {
    PROBE_CACHED_WDL, // only if it costs no read from a disk
    PROBE_WDL,        // the distance that comes with it means nothing
    PROBE_DTC,        // WDL and distance
} ProbeKind;

// Tables hold only positions with no capture due. The others are resolved by search.
typedef struct {
    int stones; // at most this many
    const TableIndex *index;
    bool (*read)(void *source, Cell cell, ProbeKind probe, Value *value); // false if it has none
    void *source;
} Tables;

// `tables` may be NULL.
static inline bool tables_apply(const Tables *tables, const Rules *rules,
                                const Position *position) {
    return tables &&
           (rules == &TRADITIONAL_RULES || (rules->vela && !under_handicap(rules, position))) &&
           count_points(position->stones[WHITE] | position->stones[BLACK]) <= tables->stones;
}

// For a position to which the tables apply. It takes no account of the position's clock.
bool tables_value(const Tables *tables, const Position *position, ProbeKind probe, Value *value);

// No position of eight stones comes near this.
enum { MAX_TABLE_TURNS = 256 };

typedef struct {
    Position after;
    Value value; // to the player of the turn, at the game's clock
    int traps;   // for a draw, how many replies lose
} RatedTurn;

typedef struct {
    int count;
    RatedTurn turns[MAX_TABLE_TURNS];
} RatedTurns;

// Rates each turn of an unfinished game, the best first: the nearest win, then the draw with most
// traps, then the furthest loss. False if the tables do not have all that it needs.
bool tables_rate_turns(const Tables *tables, const Game *game, RatedTurns *rated);
