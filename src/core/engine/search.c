// Principal variation search over whole turns. At a depth of 0 or less the same functions are the
// quiescence search, which follows only captures. Those are compulsory, so there is no stand pat.
#include "engine/search.h"

#include "engine/evaluation.h"
#include "engine/move_picker.h"
#include "engine/pruning.h"
#include "engine/repetition.h"

enum { NODES_BETWEEN_POLLS = 1024, MAX_DEFERRED = 16 };

void searcher_poll(Searcher *searcher) {
    Search *search = searcher->search;
    const Limits *limits = search->limits;
    uint64_t fresh = searcher->nodes - searcher->nodes_shared;
    uint64_t nodes = atomic_fetch_add(&search->nodes, fresh) + fresh;
    searcher->nodes_shared = searcher->nodes;
    searcher->next_poll = searcher->nodes + NODES_BETWEEN_POLLS;
    if (limits->nodes > nodes && limits->nodes - nodes < NODES_BETWEEN_POLLS)
        searcher->next_poll = searcher->nodes + (limits->nodes - nodes);
    if (searcher->is_main &&
        ((limits->stop && atomic_load(limits->stop)) || (limits->nodes && nodes >= limits->nodes) ||
         (limits->most_ms > 0 && search_spent_ms(search) >= limits->most_ms)))
        atomic_store(&search->finished, true);
    searcher->stopped = atomic_load(&search->finished);
}

static int final_score(const Rules *rules, const Position *position, int ply) {
    return result_score(position_outcome(rules, position).result, position->side, ply);
}

// Quiet turns commute, so many positions are met again, and far more than the transposition table
// would keep.
static int cached_network_score(Searcher *searcher, const Node *node) {
    const Search *search = searcher->search;
    int stage = clock_stage(search->rules, node->position->clock);
    Key key = node->key + (Key)stage * KEY_STRIDE;
    uint64_t *cached = &searcher->network_scores[key % CACHED_SCORES];
    if ((*cached ^ key) > UINT16_MAX) {
        int score = search->instructions == BMI2_AND_AVX2
                        ? network_score_avx2(search->network, &node->view, stage)
                        : network_score(search->network, &node->view, stage);
        *cached = (key & ~(Key)UINT16_MAX) | (uint16_t)as_estimate(score);
    }
    return (int16_t)*cached;
}

// A lead fades as the draw comes nearer, and fastest at first, so the side ahead presses on. And it
// counts for less among many stones, so the side ahead trades.
static int faded(const Tuning *tuning, const Position *position, int score) {
    enum { WHOLE = 256, EARLY_TURNS = 24, FEW = 5, MANY = 16 };
    int crowd = least(greatest(stones_in(position), FEW), MANY) - FEW;
    int delay = position->clock + tuning->early_fading * least(position->clock, EARLY_TURNS);
    return score * (WHOLE - delay) * (WHOLE - tuning->fading_per_stone * crowd) / (WHOLE * WHOLE);
}

static int evaluate(Searcher *searcher, const Node *node) {
    const Search *search = searcher->search;
    int score =
        search->network ? cached_network_score(searcher, node) : handwritten_score(&node->view);
    return as_estimate(search->rules->clock == COUNTS_QUIET_TURNS
                           ? faded(&search->tuning, node->position, score)
                           : score);
}

// Within sight of the limit, the same stones have another value at another clock.
enum { STEPS_IN_SIGHT = 48, QUIET_TURNS_IN_SIGHT = 24 };

static Key tt_key(const Rules *rules, Key key, int clock) {
    int horizon = rules->clock == COUNTS_STEPS ? STEPS_IN_SIGHT : QUIET_TURNS_IN_SIGHT;
    return rules->clock_limit - clock > horizon ? key : key + (Key)clock * KEY_STRIDE;
}

// The transposition table counts a win from the position itself, and the search from the root.
static int shift_proven_score(int score, int plies) {
    return !is_proven(score) ? score : score > 0 ? score + plies : score - plies;
}

// The transposition table has no negative depths, so those of quiescence are shifted up.
static int tt_depth(int depth) {
    return least(greatest(depth, MIN_QUIESCENCE_DEPTH) - MIN_QUIESCENCE_DEPTH, MAX_PLY);
}

static bool is_tt_cutoff(const Node *node) {
    TTEntry entry = node->tt_entry;
    return !node->is_pv && entry.depth >= tt_depth(node->depth) &&
           (entry.bound & (entry.score >= node->window.beta ? LOWER_BOUND : UPPER_BOUND));
}

static int guess_exchange(const Search *search, const Node *node) {
    if (!search->network || !may_be_guessed(node))
        return UNKNOWN;
    return bound_from_guess(node, search->instructions == BMI2_AND_AVX2
                                      ? exchange_guess_avx2(search->network, &node->view)
                                      : exchange_guess(search->network, &node->view));
}

// A guess at an exchange or reverse futility pruning, then ProbCut. There is no null move, as
// zugzwang is common. UNKNOWN if the node must be searched.
static int prune_node(Searcher *searcher, const Node *node) {
    int bound = guess_exchange(searcher->search, node);
    if (bound != UNKNOWN)
        return bound;
    int beta = node->window.beta;
    if (node->is_pv || is_proven(beta) || in_quiescence(node))
        return UNKNOWN;
    if (reverse_futility_prunes(node))
        return node->static_eval;
    int margin = probcut_margin(node);
    if (margin == 0)
        return UNKNOWN;
    Window high = {beta + margin - 1, beta + margin};
    int score = search_position(searcher, node->position, high, probcut_depth(node), node->ply);
    return score < high.beta ? UNKNOWN : is_proven(score) ? score : score - margin;
}

static int search_turn(Searcher *searcher, const Node *node, const Position *after, int depth,
                       int tried) {
    int ply = node->ply + 1;
    Window window = for_other_side(node->window);
    if (tried == 0 || in_quiescence(node))
        return -search_position(searcher, after, window, depth, ply);
    int alpha = node->window.alpha;
    Window null_window = {-alpha - 1, -alpha};
    int reduction = late_move_reduction(node, tried);
    int score = -search_position(searcher, after, null_window, depth - reduction, ply);
    if (score > alpha && reduction > 0)
        score = -search_position(searcher, after, null_window, depth, ply);
    if (score > alpha && node->is_pv)
        score = -search_position(searcher, after, window, depth, ply);
    return score;
}

// Searches one turn, and notes it in `best` if it is.
static void try_turn(Searcher *searcher, Node *node, const Position *after, int depth, int tried,
                     TTEntry *best) {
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
    best->bound = score >= node->window.beta ? LOWER_BOUND : EXACT;
    if (node->is_pv)
        pv_update(&searcher->pvs[node->ply], after, &searcher->pvs[node->ply + 1]);
}

// The next turn that is worth a search, or NULL. It counts those passed over in `tried`.
static const Position *next_turn(const Node *node, MovePicker *picker, int best, int *tried) {
    // A loss is proven only if every turn was tried.
    if (best < -MAX_ESTIMATE)
        return picker_next(picker);
    for (const Position *after = NULL;
         !late_move_prunes(node, *tried) && (after = picker_next(picker)); ++*tried)
        if (!futility_prunes(node, after, *tried))
            return after;
    return NULL;
}

static TTEntry search_turns(Searcher *searcher, Node *node, MovePicker *picker) {
    TTEntry best = {UPPER_BOUND, UNKNOWN, tt_depth(node->depth), node->tt_entry.best};
    // A forced turn costs no depth.
    int depth = node->depth - (picker->count > 1);
    AbdadaTable *abdada = node->depth >= ABDADA_DEPTH ? searcher->search->abdada : NULL;
    struct {
        const Position *after;
        int tried;
    } deferred[MAX_DEFERRED];
    int waiting = 0;
    const Position *after = NULL;
    for (int tried = 0; best.bound != LOWER_BOUND && !searcher->stopped &&
                        (after = next_turn(node, picker, best.score, &tried));
         tried++) {
        // Young brothers wait: every thread searches the first turn, and only the rest are shared.
        bool shared = abdada && tried > 0 && waiting < MAX_DEFERRED;
        if (shared && !abdada_enter(abdada, position_key(after))) {
            deferred[waiting].after = after;
            deferred[waiting++].tried = tried;
            continue;
        }
        try_turn(searcher, node, after, depth, tried, &best);
        if (shared)
            abdada_leave(abdada, position_key(after));
    }
    if (best.bound == LOWER_BOUND && picker->count > 1)
        update_histories(searcher, picker, node->position, greatest(node->depth, 0), node->ply);
    for (int i = 0; i < waiting && best.bound != LOWER_BOUND && !searcher->stopped; i++)
        try_turn(searcher, node, deferred[i].after, depth, deferred[i].tried, &best);
    return best;
}

// Far from the limit a key has no clock, so a value that depends on it must not pass for proven.
static int probe_house(const HouseTables *house, const Position *position, int ply) {
    const Timeline *timeline = house_timeline(house, position);
    Prospect prospect = timeline_at(timeline, position->clock);
    if (HOUSE_STEP_LIMIT - position->clock > STEPS_IN_SIGHT &&
        !timeline_is_steady(timeline, STEPS_IN_SIGHT))
        return prospect_wdl(prospect) * MAX_ESTIMATE;
    return prospect_wdl(prospect) * ((abs(prospect) == WON_OUTRIGHT ? TABLE_WIN : COUNT_WIN) - ply);
}

// A win in the tablebase is certain only with the whole clock ahead, which is just after a capture.
// Near the leaves a read from disk would cost more than it saves.
static int probe_tablebase(const Search *search, const Node *node) {
    const Position *position = node->position;
    Value value = DRAW_VALUE;
    if (!tables_apply(search->tables, search->rules, position))
        return UNKNOWN;
    if (search->tables->house)
        return probe_house(search->tables->house, position, node->ply);
    if (position->clock != 0 || must_capture(&node->view) ||
        !tables_value(search->tables, position,
                      node->depth >= node->tuning->depth_for_disk ? PROBE_WDL : PROBE_CACHED_WDL,
                      &value))
        return UNKNOWN;
    return value_wdl(value) * (TABLE_WIN - node->ply);
}

static int search_node(Searcher *searcher, Node *node) {
    const Search *search = searcher->search;
    Key key = tt_key(search->rules, node->key, node->position->clock);
    node->tt_entry = tt_probe(search->tt, key);
    node->tt_entry.score = shift_proven_score(node->tt_entry.score, -node->ply);
    if (is_tt_cutoff(node))
        return node->tt_entry.score;
    node->static_eval = must_capture(&node->view) ? UNKNOWN : evaluate(searcher, node);
    int early = prune_node(searcher, node);
    if (early != UNKNOWN || searcher->stopped)
        return early;
    if (node->tt_entry.bound == NO_BOUND)
        node->depth = internal_iterative_reduction(node->depth);

    MovePicker picker =
        picker_open(searcher, node->position, &node->view, node->tt_entry.best, node->ply);
    repetition_push(searcher, repetition_key(node->key, node->position->side));
    TTEntry best = search_turns(searcher, node, &picker);
    repetition_pop(searcher);
    picker_close(searcher, &picker);
    int score = best.score;
    best.score = shift_proven_score(score, node->ply);
    if (!searcher->stopped)
        tt_store(search->tt, key, best);
    return score;
}

// Plain alpha-beta, while a vela's handicap lasts. Material is then fixed by the count of turns,
// and what matters is that the eater never runs out of captures, so nothing is pruned.
__attribute__((noinline)) static int search_vela(Searcher *searcher, const Position *position,
                                                 Window window, int depth, int ply) {
    const Search *search = searcher->search;
    if (depth <= 0 || ply >= MAX_PLY - 1)
        return vela_score(search->rules, position);
    // The rules of the handicap tell the colours apart.
    Key key = position_key(position) + 1 + position->side;
    TTEntry best = {UPPER_BOUND, -BEYOND_SCORES, 0, tt_probe(search->tt, key).best};
    View view = view_of(search->rules, position);
    MovePicker picker = picker_open(searcher, position, &view, best.best, ply);
    for (const Position *after = NULL;
         best.score < window.beta && (after = picker_next(&picker));) {
        int score = -search_position(searcher, after, for_other_side(window), depth - 1, ply + 1);
        if (searcher->stopped)
            break;
        best.score = greatest(best.score, score);
        if (score > window.alpha) {
            window.alpha = score;
            best.best = turn_signature(position, after);
            pv_update(&searcher->pvs[ply], after, &searcher->pvs[ply + 1]);
        }
    }
    picker_close(searcher, &picker);
    // Only the turn is read back.
    tt_store(search->tt, key, best);
    return best.score;
}

int search_position(Searcher *searcher, const Position *position, Window window, int depth,
                    int ply) {
    const Search *search = searcher->search;
    const Rules *rules = search->rules;
    searcher->pvs[ply].length = 0;
    if (++searcher->nodes >= searcher->next_poll)
        searcher_poll(searcher);
    Node node;
    node.key = position_key(position);
    __builtin_prefetch(&searcher->network_scores[node.key % CACHED_SCORES]);
    __builtin_prefetch(tt_bucket(search->tt, node.key));
    node.tuning = &search->tuning;
    node.position = position;
    node.depth = depth;
    node.ply = ply;
    node.view = view_of(rules, position);
    if (clock_has_stopped(rules, position->clock) || !beside(node.view.own, node.view.empty))
        return final_score(rules, position, ply);
    if (under_handicap(rules, position))
        return eater_starves(rules, position) ? final_score(rules, position, ply)
                                              : search_vela(searcher, position, window, depth, ply);
    if (rules->clock == COUNTS_QUIET_TURNS &&
        is_repetition(searcher, repetition_key(node.key, position->side)))
        return 0;
    int known = probe_tablebase(search, &node);
    if (known != UNKNOWN)
        return known;
    if (ply >= MAX_PLY - 1 || (depth <= 0 && !must_capture(&node.view)))
        return evaluate(searcher, &node);
    // Mate distance pruning: no line from here can end sooner than one that is already known.
    if (window.alpha >= WIN - ply - 1)
        return WIN - ply - 1;
    node.window = window;
    node.is_pv = window.beta - window.alpha > 1;
    return search_node(searcher, &node);
}
