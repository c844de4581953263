#include "solver/search.h"

#include "base/numbers.h"
#include "solver/cost_network.h"

// The highest cost that is kept, which leaves a float room for sums.
static const float HOPELESS = 1e30F;
static const float NO_THRESHOLD = 1e33F;

// Below this, a visit is too short to be worth telling other threads of.
static const float SHARED_BUDGET = 64;

// Every visit expands a position again, so each is long in proportion to those before.
static const float LEAST_BUDGET = 32;

// Ratios of costs.
static const float CLEARLY_BETTER = 2;
static const float WIDEST_RISE = 1024;
static const float BUSY_PENALTY = 64;

// The share of its work that a position spends on checking a rise in its cost.
static const float PATIENCE = 0.1F;

// What has resisted much work is unlikely to be nearly proved.
static const float STUBBORNNESS = 0.02F;

// The share of its work that a position of the prover's spreads over all its turns, once that
// share comes to LEAST_EXPLORATION.
static const float EXPLORATION = 0.15F;
static const float LEAST_EXPLORATION = 64;

static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

static void keep_only(Children *children, const Child *child) {
    for (Child *other = children->at; other < children->at + children->count; other++)
        if (other != child)
            other->status = (Status){.cost = HOPELESS};
}

static bool find_known(const Claim *claim, const StatusTable *table, const Position *position,
                       Children *children) {
    float decisive = position->side == claim->prover ? PROVED : REFUTED;
    for (int i = 0; i < children->count; i++)
        if (!children->at[i].is_leaf)
            status_prefetch(table, status_key(claim, &children->at[i].position));
    for (Child *child = children->at; child < children->at + children->count; child++) {
        if (!child->is_leaf &&
            status_find(table, status_key(claim, &child->position), &child->status) &&
            child->status.cost == decisive) {
            keep_only(children, child);
            return true;
        }
    }
    return false;
}

// With many stones a guess is slow enough to be worth keeping.
static void guess(const Claim *claim, StatusTable *table, Child *child) {
    enum { MANY_STONES = 16 };
    child->status.cost = cost_guess(claim, &child->position);
    if (table && stones_in(&child->position) >= MANY_STONES)
        status_store(table, status_key(claim, &child->position), child->status);
}

bool children_rate(const Claim *claim, StatusTable *table, const Position *position,
                   Children *children) {
    if (!children_list(claim->rules, position, children))
        return false;
    const Child *deciding = children_probe_leaves(claim, position, children);
    if (deciding)
        keep_only(children, deciding);
    if (deciding || (table && find_known(claim, table, position, children)))
        return true;
    for (Child *child = children->at; child < children->at + children->count; child++)
        if (!child->is_leaf && child->status.work == 0)
            guess(claim, table, child);
    return true;
}

Status status_from_children(const Claim *claim, const Position *position,
                            const Children *children) {
    bool chooses = position->side == claim->prover;
    Status status = {.cost = chooses ? REFUTED : PROVED};
    int room = 0;
    for (int i = 0; i < children->count; i++) {
        const Child *child = &children->at[i];
        if (chooses && child->status.cost < status.cost)
            status.turn = (uint16_t)(i % TURN_NUMBERS);
        if (child->status.cost == PROVED && (!chooses || status.cost != PROVED))
            room = greatest(room, room_through(claim, position, child));
        status.cost =
            chooses ? lesser(status.cost, child->status.cost) : status.cost + child->status.cost;
    }
    status.room = (uint16_t)room;
    // A proof that needs more than the whole clock is of no use at any.
    if (room > claim->rules->clock_limit)
        status.cost = REFUTED;
    return status;
}

// Going round in a circle proves nothing. The child costs enough to send the search back to where
// the circle began.
static void price_repetitions(Prover *prover, int ply) {
    Children *children = &prover->path[ply].children;
    int stones = stones_in(&prover->path[ply].position);
    for (int earlier = ply - 1;
         earlier >= 0 && stones_in(&prover->path[earlier].position) == stones; earlier -= 2)
        for (Child *child = children->at; child < children->at + children->count; child++)
            if (same_position(&child->position, &prover->path[earlier].position) &&
                child->status.cost != PROVED)
                child->status.cost = greater(child->status.cost, prover->path[earlier].threshold);
}

typedef struct {
    Child *child;
    float threshold;
} Visit;

// A guess that has had little work may be far too high, so it counts for less.
static Visit cheapest_turn(const Children *children, float threshold) {
    Child *best = NULL;
    float scores[2] = {REFUTED, REFUTED};
    for (Child *child = children->at; child < children->at + children->count; child++) {
        float trust = sqrtf(sqrtf(child->status.work + 2));
        float score = child->status.cost < threshold ? child->status.cost * trust : REFUTED;
        scores[1] = lesser(scores[1], greater(score, scores[0]));
        if (score < scores[0]) {
            scores[0] = score;
            best = child;
        }
    }
    // The 1 + ε trick: it stays until the second is clearly better.
    return (Visit){best, best ? lesser(threshold, best->status.cost *
                                                      lesser(CLEARLY_BETTER * scores[1] / scores[0],
                                                             WIDEST_RISE))
                              : 0};
}

// A cost is uncertain in proportion to its logarithm, so this falls with a power of that.
static float promise(const Child *child) {
    float bits = 4 + log2f(1 + child->status.cost);
    float cube = bits * bits * bits;
    return 1 / (cube * cube);
}

// The search leaves a turn just when its cost peaks, perhaps through one wild guess, and only
// another visit can bring that down. This gives the turn that is furthest behind its share, if any.
static Child *neglected_turn(const Children *children, float work) {
    if (EXPLORATION * work < LEAST_EXPLORATION)
        return NULL;
    Child *neglected = NULL;
    float total = 0;
    float highest = 0;
    for (Child *child = children->at; child < children->at + children->count; child++) {
        float share = promise(child);
        float score = share / (child->status.work + LEAST_BUDGET / 2);
        total += share;
        if (score > highest) {
            highest = score;
            neglected = child;
        }
    }
    return highest * EXPLORATION * work > total ? neglected : NULL;
}

static Visit next_turn(const Children *children, float threshold, float work) {
    Child *neglected = neglected_turn(children, work);
    return neglected ? (Visit){neglected, NO_THRESHOLD} : cheapest_turn(children, threshold);
}

// The costliest is the likeliest to refute the claim, and the more so if it has had little work.
static Visit costliest_reply(const Children *children, float spare) {
    Child *best = NULL;
    float highest = 0;
    for (Child *child = children->at; child < children->at + children->count; child++) {
        float work = child->status.work + 4;
        float score = child->status.cost / sqrtf(work * sqrtf(work)) /
                      (child->status.busy ? BUSY_PENALTY : 1);
        if (score > highest) {
            highest = score;
            best = child;
        }
    }
    return (Visit){best, best ? best->status.cost + spare : 0};
}

static void note_hard(HardPositions *hard, const Position *position) {
    hard->positions[hard->met++ / HARD_ONE_IN % HARD_POSITIONS] = *position;
}

static Status search(Prover *prover, int ply, Status status, float budget);

static bool must_stop(const Prover *prover) {
    return prover->out_of_memory || (prover->stop && *prover->stop);
}

// Visits the children until the position is proved, or too costly, or the budget is spent.
static Status search_children(Prover *prover, int ply, float earlier_work, float budget) {
    const Claim *claim = prover->claim;
    Frame *frame = &prover->path[ply];
    Children *children = &frame->children;
    for (float spent = 1, spent_in_doubt = 0;;) {
        Status status = status_from_children(claim, &frame->position, children);
        // One wild guess must not throw away much work, so a rise in cost is looked into first.
        bool in_doubt = status.cost >= frame->threshold;
        float threshold = in_doubt
                              ? lesser(CLEARLY_BETTER * CLEARLY_BETTER * status.cost, NO_THRESHOLD)
                              : frame->threshold;
        float left = in_doubt ? lesser(budget - spent,
                                       floorf(PATIENCE * (earlier_work + spent)) - spent_in_doubt)
                              : budget - spent;
        if (status.cost == PROVED || status.cost >= threshold || left <= 0 || must_stop(prover))
            return status;
        Visit visit = frame->position.side == claim->prover
                          ? next_turn(children, threshold, earlier_work + spent)
                          : costliest_reply(children, threshold - status.cost);
        if (!visit.child)
            return status;
        float slice = lesser(left, greater(visit.child->status.work / 2, LEAST_BUDGET));
        uint64_t before = prover->effort.expansions;
        frame[1].position = visit.child->position;
        frame[1].threshold = visit.threshold;
        visit.child->status = search(prover, ply + 1, visit.child->status, slice);
        float taken = greater((float)(prover->effort.expansions - before), 1);
        spent += taken;
        spent_in_doubt += in_doubt ? taken : 0;
        // Transpositions, and the other threads, may have changed the rest meanwhile.
        if (slice > SHARED_BUDGET && !find_known(claim, prover->table, &frame->position, children))
            price_repetitions(prover, ply);
    }
}

static Status search(Prover *prover, int ply, Status status, float budget) {
    Frame *frame = &prover->path[ply];
    StatusKey key = status_key(prover->claim, &frame->position);
    if (status_find(prover->table, key, &status) && status.cost == PROVED)
        return status;
    status.busy = true;
    if (budget >= SHARED_BUDGET)
        status_store(prover->table, key, status);
    float earlier_work = status.work;
    uint64_t start = prover->effort.expansions++;
    prover->out_of_memory |=
        !children_rate(prover->claim, prover->table, &frame->position, &frame->children);
    if (prover->out_of_memory || ply == MAX_PROOF_PLY - 1)
        return (Status){.cost = HOPELESS, .work = 1};
    prover->effort.nodes += (uint64_t)frame->children.count;
    price_repetitions(prover, ply);
    status = search_children(prover, ply, earlier_work, budget);
    float spent = (float)(prover->effort.expansions - start);
    if (prover->hard && spent >= LEAST_BUDGET)
        note_hard(prover->hard, &frame->position);
    status.work = earlier_work + spent;
    if (status.cost != PROVED)
        status.cost += STUBBORNNESS * status.work;
    Status kept = status;
    kept.cost = status.cost == REFUTED ? REFUTED : lesser(status.cost, HOPELESS);
    status_store(prover->table, key, kept);
    return status;
}

Status prover_search(Prover *prover, const Claim *claim, const Position *position, float budget) {
    prover->claim = claim;
    prover->path[0].position = *position;
    prover->path[0].threshold = NO_THRESHOLD;
    return search(prover, 0, (Status){.cost = 1}, budget);
}

void prover_free(Prover *prover) {
    for (int ply = 0; ply < MAX_PROOF_PLY; ply++)
        children_free(&prover->path[ply].children);
}
