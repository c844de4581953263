// Counts the turns of many positions without listing them, for the last ply of perft.
// Begin with counter_start, add the positions, and end with counter_finish. It allocates nothing.
#pragma once

#include "rules/capture.h"
#include "rules/instructions.h"
#include "rules/turn.h"

// The counter knows a way by the first stone that it takes, which is one or two steps away. There
// is a bit for each such point: in the lower half if the capturing stone is on a strong point, and
// in the upper half if not. So a victim's bit also tells which lines the landing has.
typedef uint32_t Victims;

enum { VICTIM_BITS = 2 * WAYS };

// The rules of capture.h, looked up by victim.
typedef struct {
    ChainRule chain;
    Victims in_reach[ALL_LINES + 1];          // by the directions that are open
    Victims along_lines[RANKS * RANK_STRIDE]; // by the stone's point
    // By victim, the step that takes it:
    Point offsets[VICTIM_BITS];
    const WayShape *shapes[VICTIM_BITS];
    const WayShape *shapes_back[VICTIM_BITS]; // the same run, seen from the landing
    Victims after_step[VICTIM_BITS];          // what the chain may go on to take
    Victims after_step_back[VICTIM_BITS];     // the same, if the stone has come the other way
    uint64_t barred[VICTIM_BITS]; // what the chain may never take from then on, as a second set
    uint64_t barred_back[VICTIM_BITS];
} VictimRules;

// A pool is worked on once it has more than POOL_BATCH stones. They all step together, which can
// double their number. In a crowded pool only the newest steps, which can add a chain's length.
enum { POOL_BATCH = 128, CROWDED_POOL = 384, POOL_ROOM = 2 * CROWDED_POOL + MAX_STONES };

// Stones in mid-turn, each with the board as it sees it.
typedef struct {
    Around enemies[POOL_ROOM];
    Around landings[POOL_ROOM];
    uint64_t victims[POOL_ROOM]; // two sets, with the second in the high 32 bits
    size_t count;
} StonePool;

enum { POSITION_BATCH = 32 };

typedef struct {
    Instructions instructions;
    const Rules *rules;
    VictimRules victims;
    uint64_t turns;
    // The positions that have been added and not yet begun.
    Bitboard own[POSITION_BATCH];
    Bitboard enemies[POSITION_BATCH];
    size_t waiting;
    // Points on which first steps land, with the victims of those steps and of the second steps.
    StonePool arrivals;
    // Stones that can go on, with the victims that each has yet to try and those that are barred.
    StonePool forks;
} TurnCounter;

void counter_start(TurnCounter *counter, Instructions instructions, const Rules *rules);

// Begins the waiting positions, and steps until each pool is down to a batch, or to nothing.
void counter_work(TurnCounter *counter, bool to_the_end);

// False, with nothing added, if the game is over, in a vela's handicap, or if the clock is so near
// its limit that it could end a chain.
ALWAYS_INLINE bool counter_add(TurnCounter *counter, const Position *position) {
    const Rules *rules = counter->rules;
    Bitboard enemies = position->stones[other_side(position->side)];
    if (!enemies || under_handicap(rules, position) ||
        clock_has_stopped(rules, position->clock + MAX_TURN_STEPS))
        return false;
    if (counter->waiting == POSITION_BATCH)
        counter_work(counter, false);
    counter->own[counter->waiting] = position->stones[position->side];
    counter->enemies[counter->waiting++] = enemies;
    return true;
}

// The number of turns in all the positions together.
uint64_t counter_finish(TurnCounter *counter);
