// Two steps in a row never lie on the same line, so what one takes has no bearing on the ways of
// the next. About half of all steps end their chain, and their runs are never worked out. The steps
// of many positions go through each loop together: every stone is written, and is kept by moving
// the count past it, so that there is no branch to mispredict.
#include "rules/turn_counter.h"

#include "rules/chain_walk.h"

enum { SECOND_SET_AT = VICTIM_BITS };

// In both halves. Within a half, the bits are in whichever order is quickest to gather.
ALWAYS_INLINE Victims victims_among(Around enemies, bool bmi2) {
    enum { BOTH_HALVES = 1 << WAYS | 1 };
#ifdef __x86_64__
    if (bmi2)
        return (Victims)extract_bits(enemies, ring_at(1) | ring_at(2)) * BOTH_HALVES;
#endif
    return (points_at(enemies, 1, bmi2) | points_at(enemies, 2, bmi2) << DIRECTIONS) * BOTH_HALVES;
}

ALWAYS_INLINE Victims victims_in_reach(const VictimRules *rules, Around landings, bool bmi2) {
    return rules->in_reach[points_at(landings, 1, bmi2)];
}

// The way back is not closed, but it leads to a point that the stone has stood on.
static Victims victims_after(const VictimRules *rules, Point landing, Direction direction) {
    unsigned closed = closed_after(rules->chain, 0, direction) | 1U << opposite(direction);
    return rules->along_lines[landing] & ~rules->in_reach[closed];
}

// Those that a step rules out even after the step that follows it, as a second set.
static uint64_t victims_barred(const VictimRules *rules, Direction direction) {
    unsigned closed = closed_after(rules->chain, 0, direction);
    closed &= closed_after(rules->chain, closed, opposite(direction));
    return (uint64_t)rules->in_reach[closed] << SECOND_SET_AT;
}

static void tabulate_step(VictimRules *rules, Point from, int way, Victims victim) {
    Direction direction = way_direction(way);
    int bit = __builtin_ctz(victim);
    rules->offsets[bit] = (Point)direction_offset(direction);
    rules->shapes[bit] = way_shape(way);
    rules->shapes_back[bit] = way_shape(way_back(way));
    rules->after_step[bit] =
        victims_after(rules, (Point)(from + direction_offset(direction)), direction);
    rules->after_step_back[bit] = victims_after(rules, from, opposite(direction));
    rules->barred[bit] = victims_barred(rules, direction);
    rules->barred_back[bit] = victims_barred(rules, opposite(direction));
}

// Asks capture_ways about each victim in turn, so that the rules are not stated again.
static void tabulate_rules(VictimRules *rules, bool bmi2) {
    const Point strong = point_at(2, 2);
    Victims by_way[WAYS] = {0};
    for (Around near = ring_at(1) | ring_at(2); near;) {
        Around enemy = point_bit(pop_point(&near));
        by_way[__builtin_ctz(capture_ways(strong, ring_at(1), enemy, 0, false))] =
            victims_among(enemy, bmi2);
    }
    rules->in_reach[0] = 0;
    for (unsigned open = 1; open <= ALL_LINES; open++) {
        int way = __builtin_ctz(open);
        rules->in_reach[open] =
            rules->in_reach[open & (open - 1)] | by_way[way] | by_way[DIRECTIONS + way];
    }
    for (int point = 0; point < RANKS * RANK_STRIDE; point++) {
        unsigned lines = lines_at((Point)point);
        Victims half = lines == ALL_LINES ? UINT16_MAX : ~(Victims)UINT16_MAX;
        rules->along_lines[point] = rules->in_reach[lines] & half;
    }
    // Any strong point and any weak one will do, if no line of theirs leaves the board.
    for (Point from = strong; from <= strong + 1; from++)
        for (int way = 0; way < WAYS; way++)
            if (by_way[way] & rules->along_lines[from])
                tabulate_step(rules, from, way, by_way[way] & rules->along_lines[from]);
}

ALWAYS_INLINE void put_stone(StonePool *pool, size_t index, Around enemies, Around landings,
                             uint64_t victims) {
    pool->enemies[index] = enemies;
    pool->landings[index] = landings;
    pool->victims[index] = victims;
}

// Counts a position's first steps, by the `ends` on which they land. Seen from there, the step of a
// neighbour has the same victim as a step towards that neighbour.
ALWAYS_INLINE void count_first_steps(TurnCounter *counter, Bitboard own, Bitboard empty,
                                     Bitboard enemies, Bitboard ends, bool bmi2) {
    const VictimRules *rules = &counter->victims;
    size_t arrivals = counter->arrivals.count;
    uint64_t steps = 0;
    while (ends) {
        Point end = pop_point(&ends);
        Victims victims = victims_among(seen_from(end, enemies), bmi2) & rules->along_lines[end];
        uint64_t first = victims & victims_in_reach(rules, seen_from(end, own), bmi2);
        uint64_t second = victims & victims_in_reach(rules, seen_from(end, empty), bmi2);
        steps += (uint64_t)count_points(first);
        put_stone(&counter->arrivals, arrivals, seen_from(end, enemies), seen_from(end, empty),
                  first | second << SECOND_SET_AT);
        arrivals += second != 0;
    }
    counter->arrivals.count = arrivals;
    counter->turns += steps;
}

// Makes a fork of a stone that has landed, by taking its run. The shape is seen from the landing.
ALWAYS_INLINE void put_landed(StonePool *forks, size_t index, const WayShape *shape, Around enemies,
                              Around landings, uint64_t victims, bool bmi2) {
    Around taken = captured_run(shape, enemies, bmi2);
    put_stone(forks, index, enemies ^ taken, (landings | taken) ^ 1, victims);
}

// Plays one first step of each arrival.
ALWAYS_INLINE void play_first_steps(TurnCounter *counter, bool bmi2) {
    const VictimRules *rules = &counter->victims;
    StonePool *arrivals = &counter->arrivals;
    size_t forks = counter->forks.count;
    size_t kept = 0;
    for (size_t i = 0, end = arrivals->count; i < end; i++) {
        Around enemies = arrivals->enemies[i];
        Around landings = arrivals->landings[i];
        uint64_t victims = arrivals->victims[i];
        size_t victim = (size_t)__builtin_ctzll(victims);
        victims &= victims - 1;
        put_stone(arrivals, kept, enemies, landings, victims);
        kept += (Victims)victims != 0;

        uint64_t onward = victims >> SECOND_SET_AT & rules->after_step_back[victim];
        put_landed(&counter->forks, forks, rules->shapes[victim], enemies, landings,
                   onward | rules->barred_back[victim], bmi2);
        forks += onward != 0;
    }
    arrivals->count = kept;
    counter->forks.count = forks;
}

// Counts one step of each fork, and then plays those after which the chain can go on.
// `may_bar` must be a constant, and may be false only if no victim is ever barred.
ALWAYS_INLINE void count_later_steps(TurnCounter *counter, bool may_bar, bool bmi2) {
    const VictimRules *rules = &counter->victims;
    StonePool *forks = &counter->forks;
    StonePool landed;
    const WayShape *runs[POOL_ROOM];
    size_t going = 0;
    size_t end = forks->count;
    size_t kept = end > CROWDED_POOL ? end - 1 : 0;
    counter->turns += end - kept;
    for (size_t i = kept; i < end; i++) {
        Around enemies = forks->enemies[i];
        Around landings = forks->landings[i];
        uint64_t victims = forks->victims[i];
        size_t victim = (size_t)__builtin_ctzll(victims);
        victims &= victims - 1;
        put_stone(forks, kept, enemies, landings, victims);
        kept += (may_bar ? (Victims)victims : victims) != 0;

        enemies = seen_from(rules->offsets[victim], enemies);
        landings = seen_from(rules->offsets[victim], landings);
        uint64_t barred = may_bar ? victims & ~(uint64_t)UINT32_MAX : 0;
        Victims onward = victims_among(enemies, bmi2) & rules->after_step[victim] &
                         victims_in_reach(rules, landings, bmi2) &
                         ~(Victims)(barred >> SECOND_SET_AT);
        barred |= may_bar ? rules->barred[victim] : 0;
        put_stone(&landed, going, enemies, landings, onward | barred);
        runs[going] = rules->shapes_back[victim];
        going += onward != 0;
    }
    for (size_t i = 0; i < going; i++)
        put_landed(forks, kept + i, runs[i], landed.enemies[i], landed.landings[i],
                   landed.victims[i], bmi2);
    forks->count = kept + going;
}

ALWAYS_INLINE void shrink_pools(TurnCounter *counter, size_t most, bool bmi2) {
    while (counter->forks.count > most || counter->arrivals.count > most) {
        if (counter->forks.count <= most)
            play_first_steps(counter, bmi2);
        else if (counter->victims.chain == CLOSES_LAST_DIRECTION)
            count_later_steps(counter, false, bmi2);
        else
            count_later_steps(counter, true, bmi2);
    }
}

ALWAYS_INLINE void count_waiting(TurnCounter *counter, bool to_the_end, bool bmi2) {
    const Bitboard *own = counter->own;
    const Bitboard *enemies = counter->enemies;
    Bitboard board = counter->rules->points;
    size_t waiting = counter->waiting;
    // In a loop of its own, the compiler does this for several positions at once.
    Bitboard ends[POSITION_BATCH];
    for (size_t i = 0; i < waiting; i++)
        ends[i] = capture_landings(own[i], board & ~own[i] & ~enemies[i], enemies[i]);
    for (size_t i = 0; i < waiting; i++) {
        Bitboard empty = board & ~own[i] & ~enemies[i];
        if (!ends[i]) {
            Task task = {counter->rules, &(Position){.stones = {own[i], enemies[i]}}, NULL};
            counter->turns += quiet_turns((Build){bmi2, NULL}, task, empty);
        }
        count_first_steps(counter, own[i], empty, enemies[i], ends[i], bmi2);
        shrink_pools(counter, POOL_BATCH, bmi2);
    }
    counter->waiting = 0;
    // A small pool is read just after it is written, which teaches the processor to make those
    // loads wait. Emptying it in a second copy of the loops keeps the first copy fast.
    if (to_the_end)
        shrink_pools(counter, 0, bmi2);
}

MODERN_X86 static void count_waiting_modern(TurnCounter *counter, bool to_the_end) {
    count_waiting(counter, to_the_end, true);
}

__attribute__((noinline)) static void count_waiting_portable(TurnCounter *counter,
                                                             bool to_the_end) {
    count_waiting(counter, to_the_end, false);
}

void counter_work(TurnCounter *counter, bool to_the_end) {
    if (counter->instructions == BMI2_AND_AVX2)
        count_waiting_modern(counter, to_the_end);
    else
        count_waiting_portable(counter, to_the_end);
}

void counter_start(TurnCounter *counter, Instructions instructions, const Rules *rules) {
    counter->instructions = instructions;
    counter->rules = rules;
    counter->turns = 0;
    counter->waiting = counter->arrivals.count = counter->forks.count = 0;
    counter->victims.chain = rules->chain;
    tabulate_rules(&counter->victims, instructions == BMI2_AND_AVX2);
}

uint64_t counter_finish(TurnCounter *counter) {
    counter_work(counter, true);
    return counter->turns;
}
