// The walk over a position's turns, inlined into each build of the generator and of perft.
#pragma once

#include "rules/capture.h"
#include "rules/step.h"

// Walking chains by recursion mispredicts a branch at nearly every step. So forks wait in a ring,
// and each round tries one capture, then puts back what is left and what is new, with no branch.
// When the ring is crowded the newest fork goes first, which can add only a chain's length more.
enum { RING = 256, CROWDED = RING - MAX_STONES - 2 };

// A fork is a stone in mid-turn. Its state is one word: from the low bits up, the ways that it has
// yet to try, its point, its closed directions, its first point, and the clock.
enum { POINT_AT = 16, CLOSED_AT = 24, ORIGIN_AT = 32, CLOCK_AT = 40 };

// Separate arrays keep the compiler from joining loads, which would wait long for earlier stores.
typedef struct {
    Around enemies[RING];
    Around landings[RING];
    uint64_t states[RING];
} Forks;

ALWAYS_INLINE void put_fork(Forks *forks, unsigned index, Around enemies, Around landings,
                            uint64_t state) {
    forks->enemies[index % RING] = enemies;
    forks->landings[index % RING] = landings;
    forks->states[index % RING] = state;
}

// What a build of the generator knows when it is compiled.
typedef struct {
    bool bmi2;
    void (*emit)(const Position *after, void *context); // NULL only to count
} Build;

typedef struct {
    const Rules *rules;
    const Position *position;
    void *context;
} Task;

ALWAYS_INLINE void emit(Build build, Task task, Bitboard path_ends, Bitboard enemies, int clock) {
    Side side = task.position->side;
    Position after = {.side = other_side(side), .clock = clock};
    Bitboard own = task.position->stones[side] ^ path_ends;
    after.stones[WHITE] = side == WHITE ? own : enemies;
    after.stones[BLACK] = side == WHITE ? enemies : own;
    build.emit(&after, task.context);
}

ALWAYS_INLINE uint64_t quiet_turns(Build build, Task task, Bitboard empty) {
    const Position *position = task.position;
    int clock = clock_after(task.rules->clock, position->clock, false);
    uint64_t count = 0;
    Bitboard movers[DIRECTIONS];
#pragma GCC unroll 8
    for (Direction direction = 0; direction < DIRECTIONS; direction++) {
        movers[direction] = joined(position->stones[position->side], empty, direction);
        count += (uint64_t)count_points(movers[direction]);
    }
    for (Direction direction = 0; build.emit && direction < DIRECTIONS; direction++) {
        for (Bitboard stones = movers[direction]; stones;) {
            Bitboard from = point_bit(pop_point(&stones));
            emit(build, task, from | shifted(from, direction),
                 position->stones[other_side(position->side)], clock);
        }
    }
    return count;
}

// Takes the forks below `tail` through all their chains, and gives the number of turns.
ALWAYS_INLINE uint64_t chains(Build build, Task task, ChainRule chain_rule, ClockRule clock_rule,
                              Forks *forks, unsigned tail) {
    uint64_t count = 0;
    for (unsigned head = 0; head != tail; count++) {
        unsigned index = (__builtin_expect(tail - head > CROWDED, 0) ? --tail : head++) % RING;
        Around enemies = forks->enemies[index];
        Around landings = forks->landings[index];
        uint64_t state = forks->states[index];
        int way = __builtin_ctzll(state);
        state &= state - 1;
        put_fork(forks, tail, enemies, landings, state);
        tail += (uint16_t)state != 0;

        int offset = (int)way_shape(way)->offset;
        Point to = (Point)((state >> POINT_AT) + offset);
        unsigned closed =
            closed_after(chain_rule, (uint8_t)(state >> CLOSED_AT), way_direction(way));
        int clock = clock_after(clock_rule, (int)(state >> CLOCK_AT), true);
        Point origin = (Point)(state >> ORIGIN_AT);
        // The next step leaves this step's line, so its ways need not wait for the run to be taken.
        Ways ways = capture_ways(to, seen_from((Point)offset, landings),
                                 seen_from((Point)offset, enemies), closed, build.bmi2);
        Around taken = captured_run(way_shape(way), enemies, build.bmi2);
        enemies = seen_from((Point)offset, enemies ^ taken);
        landings = seen_from((Point)offset, landings | taken) ^ 1;
        // What will not be read again is not packed.
        state = ways | (uint64_t)to << POINT_AT | (uint64_t)clock << CLOCK_AT;
        state |= chain_rule == CLOSES_USED_DIRECTIONS ? (uint64_t)closed << CLOSED_AT : 0;
        state |= build.emit ? (uint64_t)origin << ORIGIN_AT : 0;
        put_fork(forks, tail, enemies, landings, state);
        tail += (ways != 0) & (clock == 0 || !clock_has_stopped(task.rules, clock));
        if (build.emit)
            emit(build, task, point_bit(origin) | point_bit(to), on_the_board(to, enemies), clock);
    }
    return count;
}

// These are single steps, and too few are searched to need speed.
static __attribute__((noinline)) uint64_t handicap_turns(Build build, Task task) {
    Moment moment = moment_at(task.position);
    StepList legal;
    steps_list(task.rules, &moment, &legal);
    for (int i = 0; build.emit && i < legal.count; i++) {
        Moment next = step_play(task.rules, &moment, legal.steps[i]);
        build.emit(&next.position, task.context);
    }
    return (uint64_t)legal.count;
}

// Gives each turn to the build's `emit`, and counts them.
ALWAYS_INLINE uint64_t generate(Build build, Task task) {
    const Rules *rules = task.rules;
    Bitboard own = task.position->stones[task.position->side];
    Bitboard enemies = task.position->stones[other_side(task.position->side)];
    Bitboard empty = rules->points & ~own & ~enemies;
    if (!enemies || clock_has_stopped(rules, task.position->clock))
        return 0;
    if (under_handicap(rules, task.position))
        return handicap_turns(build, task);
    Bitboard capturing = capturing_stones(own, empty, enemies);
    if (!capturing)
        return quiet_turns(build, task, empty);

    Forks forks;
    unsigned count = 0;
    while (capturing) {
        Point stone = pop_point(&capturing);
        Ways ways =
            capture_ways(stone, seen_from(stone, empty), seen_from(stone, enemies), 0, build.bmi2);
        put_fork(&forks, count++, seen_from(stone, enemies), seen_from(stone, empty),
                 ways | (uint64_t)stone << POINT_AT | (uint64_t)stone << ORIGIN_AT |
                     (uint64_t)task.position->clock << CLOCK_AT);
    }
    // The same call, but with constants for the compiler to fold in the most searched case.
    if (rules->chain == CLOSES_LAST_DIRECTION && rules->clock == COUNTS_QUIET_TURNS)
        return chains(build, task, CLOSES_LAST_DIRECTION, COUNTS_QUIET_TURNS, &forks, count);
    return chains(build, task, rules->chain, rules->clock, &forks, count);
}
