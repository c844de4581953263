// Principal variation search over whole turns. Past the nominal depth only captures are followed,
// and fewer of them at each ply.
#include "engine/handwritten.h"
#include "engine/order.h"
#include "engine/pruning.h"
#include "engine/repetition.h"
#include "engine/vela.h"

enum { NODES_BETWEEN_POLLS = 1024, DEPTH_FOR_DISK = 2, MAX_PUT_OFF = 16 };

void searcher_poll(Searcher *searcher) {
    Search *search = searcher->search;
    const Limits *limits = search->limits;
    uint64_t fresh = searcher->nodes - searcher->nodes_shared;
    uint64_t nodes = atomic_fetch_add(&search->nodes, fresh) + fresh;
    searcher->nodes_shared = searcher->nodes;
    searcher->next_poll = searcher->nodes + NODES_BETWEEN_POLLS;
    if (limits->nodes > nodes && limits->nodes - nodes < NODES_BETWEEN_POLLS)
        searcher->next_poll = searcher->nodes + (limits->nodes - nodes);
    if (searcher->leads &&
        ((limits->stop && atomic_load(limits->stop)) || (limits->nodes && nodes >= limits->nodes) ||
         (limits->most_ms > 0 && search_spent_ms(search) >= limits->most_ms)))
        atomic_store(&search->finished, true);
    searcher->stopped = atomic_load(&search->finished);
}

static int final_score(const Rules *rules, const Position *position, int ply) {
    return result_score(position_outcome(rules, position).result, position->side, ply);
}

static int estimate(const Search *search, const Node *node) {
    const Rules *rules = search->rules;
    int clock = node->position->clock;
    int stage = clock_stage(rules, clock);
    int score = !search->network ? handwritten_score(&node->view)
                : search->instructions == BMI2_AND_AVX2
                    ? network_score_avx2(search->network, &node->view, stage)
                    : network_score(search->network, &node->view, stage);
    // A lead fades as the draw comes nearer, so the side ahead presses on.
    if (rules->clock == COUNTS_QUIET_TURNS)
        score = score * (256 - clock) / 256;
    return least(greatest(score, -MAX_ESTIMATE), MAX_ESTIMATE);
}

// Within sight of the limit, the same stones have another value at another clock.
static Key hash_key(const Rules *rules, Key key, int clock) {
    int sight = rules->clock == COUNTS_STEPS ? 48 : 24;
    return rules->clock_limit - clock > sight ? key : key + (Key)clock * 0xD6E8FEB86659FD93;
}

// The hash table counts a win from the position itself, and the search from the root.
static int moved_by(int score, int plies) {
    return !is_proven(score) ? score : score > 0 ? score + plies : score - plies;
}

// The hash table has no negative depths.
static int kept_depth(int depth) {
    return least(greatest(depth, THINNEST) - THINNEST, MAX_PLY);
}

static bool settles(const Node *node) {
    Finding found = node->found;
    return !node->wide && found.depth >= kept_depth(node->depth) &&
           (found.bound & (found.score >= node->window.beta ? AT_LEAST : AT_MOST));
}

// Passing is no test of a position, as zugzwang is common. A score well above beta is, whether
// from the evaluation or from a shallower search. UNKNOWN if there is none.
static int cut_early(Searcher *searcher, const Node *node) {
    int beta = node->window.beta;
    if (node->wide || is_proven(beta) || node->depth <= 0)
        return UNKNOWN;
    if (stands_well_above_beta(node))
        return node->estimate;
    int margin = shallow_margin(node);
    if (margin == 0)
        return UNKNOWN;
    Window high = {beta + margin - 1, beta + margin};
    int score = search_position(searcher, node->position, high, shallow_depth(node), node->ply);
    return score < high.beta ? UNKNOWN : is_proven(score) ? score : score - margin;
}

static int search_turn(Searcher *searcher, const Node *node, const Position *after, int depth,
                       int tried) {
    int ply = node->ply + 1;
    Window window = for_other_side(node->window);
    if (tried == 0 || node->depth <= 0)
        return -search_position(searcher, after, window, depth, ply);
    int alpha = node->window.alpha;
    Window narrow = {-alpha - 1, -alpha};
    int less = reduction(node, tried);
    int score = -search_position(searcher, after, narrow, depth - less, ply);
    if (score > alpha && less > 0)
        score = -search_position(searcher, after, narrow, depth, ply);
    if (score > alpha && node->wide)
        score = -search_position(searcher, after, window, depth, ply);
    return score;
}

// Searches one turn, and notes it in `best` if it is.
static void try_turn(Searcher *searcher, Node *node, const Position *after, int depth, int tried,
                     Finding *best) {
    Signature signature = turn_signature(node->position, after);
    searcher->played[node->ply + 1] = signature;
    int score = search_turn(searcher, node, after, depth, tried);
    if (searcher->stopped)
        return;
    best->score = greatest(best->score, score);
    if (score <= node->window.alpha)
        return;
    node->window.alpha = score;
    best->best = signature;
    best->bound = score >= node->window.beta ? AT_LEAST : EXACT;
    if (node->wide)
        trace_join(&searcher->traces[node->ply], after, &searcher->traces[node->ply + 1]);
}

// The next turn that is worth a search, or NULL. It counts those passed over in `tried`.
static const Position *next_turn(const Node *node, Queue *queue, int best, int *tried) {
    // A loss is proven only if every turn was tried.
    if (best < -MAX_ESTIMATE)
        return queue_next(queue);
    for (const Position *after = NULL;
         !has_tried_enough(node, *tried) && (after = queue_next(queue)); ++*tried)
        if (!is_hopeless(node, after, *tried))
            return after;
    return NULL;
}

static Finding search_turns(Searcher *searcher, Node *node, Queue *queue) {
    Finding best = {AT_MOST, UNKNOWN, kept_depth(node->depth), node->found.best};
    // A forced turn costs no depth.
    int depth = node->depth - (queue->count > 1);
    Claims *claims = node->depth >= DEPTH_FOR_CLAIMS ? searcher->search->claims : NULL;
    struct {
        const Position *after;
        int tried;
    } put_off[MAX_PUT_OFF];
    int waiting = 0;
    const Position *after = NULL;
    for (int tried = 0; best.bound != AT_LEAST && !searcher->stopped &&
                        (after = next_turn(node, queue, best.score, &tried));
         tried++) {
        // All threads need the first turn's score before the others can be shared out.
        bool shared = claims && tried > 0 && waiting < MAX_PUT_OFF;
        if (shared && !claim(claims, position_key(after))) {
            put_off[waiting].after = after;
            put_off[waiting++].tried = tried;
            continue;
        }
        try_turn(searcher, node, after, depth, tried, &best);
        if (shared)
            release(claims, position_key(after));
    }
    if (best.bound == AT_LEAST && !must_capture(&node->view))
        queue_reward(searcher, queue, node->position, node->depth, node->ply);
    for (int i = 0; i < waiting && best.bound != AT_LEAST && !searcher->stopped; i++)
        try_turn(searcher, node, put_off[i].after, depth, put_off[i].tried, &best);
    return best;
}

// A win in the tables is certain only with the whole clock ahead, which is just after a capture.
// Near the leaves a read from disk would cost more than it saves.
static int look_up(const Search *search, const Position *position, const View *view, int depth,
                   int ply) {
    Value value = DRAW_VALUE;
    if (position->clock != 0 || !tables_apply(search->tables, search->rules, position) ||
        must_capture(view) ||
        !tables_value(search->tables, position,
                      depth >= DEPTH_FOR_DISK ? PROBE_WDL : PROBE_CACHED_WDL, &value))
        return UNKNOWN;
    return value_wdl(value) * (TABLE_WIN - ply);
}

static int search_node(Searcher *searcher, Node *node) {
    const Search *search = searcher->search;
    Key key = hash_key(search->rules, node->key, node->position->clock);
    node->found = hash_find(search->hash, key);
    node->found.score = moved_by(node->found.score, -node->ply);
    if (settles(node))
        return node->found.score;
    node->estimate = must_capture(&node->view) || node->wide ? UNKNOWN : estimate(search, node);
    int early = cut_early(searcher, node);
    if (early != UNKNOWN || searcher->stopped)
        return early;
    if (node->found.bound == NO_BOUND)
        node->depth = depth_for_new_node(node->depth);

    Queue queue = queue_open(searcher, node->position, &node->view, node->found.best, node->ply);
    stand(searcher, standing_key(node->key, node->position->side));
    Finding best = search_turns(searcher, node, &queue);
    stand_down(searcher);
    queue_close(searcher, &queue);
    int score = best.score;
    best.score = moved_by(score, node->ply);
    if (!searcher->stopped)
        hash_keep(search->hash, key, best);
    return score;
}

int search_position(Searcher *searcher, const Position *position, Window window, int depth,
                    int ply) {
    const Search *search = searcher->search;
    const Rules *rules = search->rules;
    searcher->traces[ply].length = 0;
    if (++searcher->nodes >= searcher->next_poll)
        searcher_poll(searcher);
    Node node;
    node.key = position_key(position);
    __builtin_prefetch(hash_bucket(search->hash, node.key));
    node.position = position;
    node.view = view_of(rules, position);
    if (clock_has_stopped(rules, position->clock) || !beside(node.view.own, node.view.empty))
        return final_score(rules, position, ply);
    if (under_handicap(rules, position))
        return eater_starves(rules, position) ? final_score(rules, position, ply)
                                              : search_vela(searcher, position, window, depth, ply);
    if (rules->clock == COUNTS_QUIET_TURNS &&
        has_stood(searcher, standing_key(node.key, position->side)))
        return 0;
    int known = look_up(search, position, &node.view, depth, ply);
    if (known != UNKNOWN)
        return known;
    if (ply >= MAX_PLY - 1 || (depth <= 0 && !must_capture(&node.view)))
        return estimate(search, &node);
    // No line from here can end sooner than one that is already known.
    if (window.alpha >= WIN - ply - 1)
        return WIN - ply - 1;
    node.window = window;
    node.depth = depth;
    node.ply = ply;
    node.wide = window.beta - window.alpha > 1;
    return search_node(searcher, &node);
}
