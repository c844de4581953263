#include "solver/extraction.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "solver/leaves.h"

#include <stdlib.h>

// A walk gives the room that a position needs, or one of these.
enum { NO_MEMORY = -1, NO_ROOM = -2, CIRCLE = -3 };

typedef struct Trail {
    const Position *position;
    const struct Trail *earlier;
} Trail;

static Strategy *strategy_of(const Extraction *extraction) {
    return &extraction->proof->strategies[extraction->claim->prover];
}

// The slot of a choice for these stones that holds at this clock, or else an empty one.
static uint32_t *find_slot(const Extraction *extraction, const Bitboard stones[2], int clock) {
    size_t slot = rng_next(&(Rng){stones[WHITE] * 0xD6E8FEB86659FD93 + stones[BLACK]});
    for (; extraction->slots[slot %= extraction->slot_count]; slot++) {
        const Choice *choice = &strategy_of(extraction)->choices[extraction->slots[slot] - 1];
        if (choice->stones[WHITE] == stones[WHITE] && choice->stones[BLACK] == stones[BLACK] &&
            choice->earliest <= clock && clock <= choice->latest)
            break;
    }
    return &extraction->slots[slot];
}

static bool make_room(Extraction *extraction) {
    const Strategy *strategy = strategy_of(extraction);
    if (2 * strategy->count < extraction->slot_count)
        return true;
    free(extraction->slots);
    extraction->slot_count = 4 * strategy->count + 64;
    extraction->slots = calloc(extraction->slot_count, sizeof *extraction->slots);
    for (size_t i = 0; extraction->slots && i < strategy->count; i++)
        *find_slot(extraction, strategy->choices[i].stones, -1) = (uint32_t)i + 1;
    return extraction->slots != NULL;
}

static bool add_choice(Extraction *extraction, Choice choice) {
    Strategy *strategy = strategy_of(extraction);
    if (!strategy_add(strategy, choice))
        return false;
    *find_slot(extraction, choice.stones, -1) = (uint32_t)strategy->count;
    return make_room(extraction);
}

typedef struct {
    const Position *after;
    uint32_t before_it;
    bool found;
} Numbering;

static void count_turn(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Numbering *numbering = context;
    numbering->found |= same_position(after, numbering->after);
    numbering->before_it += !numbering->found;
}

Choice choice_of(const Rules *rules, const Position *position, const Position *after, int room) {
    Position first = *position;
    first.clock = greatest(position->clock, 0);
    Numbering numbering = {.after = after};
    turns_visit_in_order(rules, &first, count_turn, &numbering);
    return (Choice){
        {first.stones[WHITE], first.stones[BLACK]},
        numbering.before_it,
        (uint16_t)first.clock,
        (uint16_t)(position->clock == ANY_CLOCK ? rules->clock_limit - room : first.clock)};
}

int proving_child(const Claim *claim, const StatusTable *table, Status status,
                  const Children *children) {
    if (status.turn + TURN_NUMBERS >= children->count)
        return status.turn;
    for (int i = status.turn; i < children->count; i += TURN_NUMBERS) {
        const Position *child = &children->at[i].position;
        if ((leaf_status(claim, child, &status) ||
             status_find(table, status_key(claim, child), &status)) &&
            status.cost == PROVED)
            return i;
    }
    return -1;
}

static void note_leaf(Extraction *extraction, const Position *position) {
    const Claim *claim = extraction->claim;
    int stones = stones_in(position);
    int *most = stones <= claim->exact_house->stones ? &extraction->proof->exact_house_stones
                                                     : &extraction->proof->endgame_stones;
    if (position_outcome(claim->rules, position).result == UNFINISHED)
        *most = greatest(*most, stones);
}

static int walk(Extraction *extraction, const Position *position, const Trail *earlier);

static int walk_child(Extraction *extraction, const Trail *trail, Child *child) {
    int room = walk(extraction, &child->position, trail);
    child->status.room = (uint16_t)room;
    return room < 0 ? room : room_through(extraction->claim, trail->position, child);
}

static int walk_replies(Extraction *extraction, const Trail *trail, Children *children) {
    int most = 0;
    for (int i = 0; i < children->count; i++) {
        int room = walk_child(extraction, trail, &children->at[i]);
        if (room < 0)
            return room;
        most = greatest(most, room);
    }
    return most;
}

// The search goes straight back down a line that looks nearly proved.
static void reopen(const Extraction *extraction, const Position *position) {
    StatusKey key = status_key(extraction->claim, position);
    status_forget(extraction->prover->table, key);
    status_store(extraction->prover->table, key, (Status){.cost = 1});
}

// The turn that proved it may have owed that to a transposition, and look hopeless. So each has
// its share of the search.
static Status prove_if_forgotten(const Extraction *extraction, const Position *position,
                                 const Children *children) {
    const Claim *claim = extraction->claim;
    Prover *prover = extraction->prover;
    for (float share = 1;;) {
        Status status = prover_search(prover, claim, position, share * (float)children->count);
        if (status.cost == PROVED || status.cost == REFUTED || prover->out_of_memory)
            return status;
        for (const Child *child = children->at; child < children->at + children->count; child++)
            if (!leaf_status(claim, &child->position, &status))
                prover_search(prover, claim, &child->position, share);
        share *= 2;
    }
}

// The number of the child that proves it, or a fault.
static int find_turn(const Extraction *extraction, const Position *position,
                     const Children *children) {
    const Claim *claim = extraction->claim;
    const Prover *prover = extraction->prover;
    for (;; reopen(extraction, position)) {
        Status status = prove_if_forgotten(extraction, position, children);
        if (status.cost != PROVED)
            return prover->out_of_memory ? NO_MEMORY : NO_ROOM;
        int number = proving_child(claim, prover->table, status, children);
        if (number >= 0)
            return number;
    }
}

static int walk_choice(Extraction *extraction, const Trail *trail, Children *children) {
    const Rules *rules = extraction->claim->rules;
    int number = find_turn(extraction, trail->position, children);
    int room = number < 0 ? number : walk_child(extraction, trail, &children->at[number]);
    if (room < 0 || room > rules->clock_limit)
        return room < 0 ? room : NO_ROOM;
    Choice choice = choice_of(rules, trail->position, &children->after[number], room);
    return add_choice(extraction, choice) ? room : NO_MEMORY;
}

static bool is_on_trail(const Trail *trail, const Position *position) {
    for (; trail && stones_in(trail->position) == stones_in(position); trail = trail->earlier)
        if (same_position(trail->position, position))
            return true;
    return false;
}

// A position that was proved again may lean on one that leans on it. Each position of such a
// circle is then proved afresh.
static int walk_children(Extraction *extraction, const Trail *trail) {
    const Claim *claim = extraction->claim;
    Children children = {0};
    int room = NO_MEMORY;
    for (bool again = children_list(claim->rules, trail->position, &children); again;) {
        room = trail->position->side == claim->prover ? walk_choice(extraction, trail, &children)
                                                      : walk_replies(extraction, trail, &children);
        if (room == CIRCLE)
            reopen(extraction, trail->position);
        again = room == CIRCLE && same_position(&extraction->circle_start, trail->position);
    }
    children_free(&children);
    return room;
}

static int walk(Extraction *extraction, const Position *position, const Trail *earlier) {
    const Claim *claim = extraction->claim;
    uint32_t known = position->side == claim->prover
                         ? *find_slot(extraction, position->stones, greatest(position->clock, 0))
                         : 0;
    if (known)
        return claim->rules->clock_limit - strategy_of(extraction)->choices[known - 1].latest;
    Status leaf;
    if (leaf_status(claim, position, &leaf)) {
        note_leaf(extraction, position);
        return leaf.cost == PROVED ? leaf.room : NO_ROOM;
    }
    if (!is_on_trail(earlier, position))
        return walk_children(extraction, &(Trail){position, earlier});
    extraction->circle_start = *position;
    bool draws = claim->goal == TO_HOLD && claim->rules->clock == COUNTS_QUIET_TURNS;
    return draws ? 0 : CIRCLE;
}

bool extract(Extraction *extraction, const Position *position, int room, Error *error) {
    int needed = make_room(extraction) ? walk(extraction, position, NULL) : NO_MEMORY;
    if (needed == NO_MEMORY)
        return FAIL(error, OUT_OF_MEMORY);
    return (needed != NO_ROOM && needed <= room) ||
           FAIL(error, "a forgotten part of the proof, when found again, was too long for the "
                       "clock; start again with more --memory");
}

void extraction_close(Extraction *extraction) {
    Strategy *strategy = strategy_of(extraction);
    free(extraction->slots);
    int last_clock = extraction->claim->rules->clock_limit - 1;
    for (size_t i = 0; i < strategy->count; i++)
        strategy->choices[i].latest = (uint16_t)least(strategy->choices[i].latest, last_clock);
    strategy->goal = extraction->claim->goal;
    strategy_sort(strategy);
}
