// Probes the endgame tables of one rule set, in memory or on disk. Any thread may call these.
#pragma once

#include "endgame/house.h"
#include "rules/capture.h"
#include "rules/game.h"

typedef enum {
    PROBE_CACHED_WDL, // only if it costs no read from a disk
    PROBE_WDL,        // the distance that comes with it means nothing
    PROBE_DTC,        // WDL and distance
} ProbeKind;

// Tables hold only positions with no capture due. The others are resolved by search.
typedef struct {
    const Rules *rules;
    int stones; // at most this many
    const EndgameTableIndex *index;
    bool (*read)(void *source, Cell cell, ProbeKind probe, Value *value); // false if it has none
    void *source;
    const HouseTables *house; // in place of the three above, for exact house endings
} EndgameTables;

// Of as many stones as have all their tables.
EndgameTables house_as_tables(const HouseTables *house);

// The rules whose tables hold the endings of these.
static inline const Rules *rules_of_endings(const Rules *rules) {
    return rules->vela ? &TRADITIONAL_RULES : rules;
}

// `tables` may be NULL. A folder may lack a file, or have a damaged one, so only a probe that
// succeeds makes an answer exact.
static inline bool tables_apply(const EndgameTables *tables, const Rules *rules,
                                const Position *position) {
    return tables && tables->rules == rules_of_endings(rules) && !under_handicap(rules, position) &&
           stones_in(position) <= tables->stones;
}

// For a position to which tables with cells apply. It takes no account of the position's clock.
bool tables_value(const EndgameTables *tables, const Position *position, ProbeKind probe,
                  Value *value);

// The same with its distance, which takes far longer to read, and so is not read for a draw.
bool tables_full_value(const EndgameTables *tables, const Position *position, Value *value);

// A result becomes a draw once the clock has no room for its distance.
static inline Value value_at_clock(const Rules *rules, Value value, int clock) {
    return clock_has_stopped(rules, clock + value_distance(value) - 1) ? DRAW_VALUE : value;
}

// No position of eight stones comes near this.
enum { MAX_TABLE_TURNS = 256 };

typedef struct {
    Position after;
    Value value;   // to the player of the turn, at the game's clock
    int traps;     // for a draw or a result on the count, how many replies do worse than the best
    bool on_count; // under house rules. Otherwise the distance is the steps that the winner needs
} RatedTurn;

typedef struct {
    int count;
    RatedTurn turns[MAX_TABLE_TURNS];
} RatedTurns;

// Rates each turn of an unfinished game, the best first: the nearest win, then the draw with most
// traps, then the furthest loss. A result on the count is the furthest of all. False if the tables
// do not have all that it needs.
bool tables_rate_turns(const EndgameTables *tables, const Game *game, RatedTurns *rated);
