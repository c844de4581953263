// One thread's search of the game's present position: iterative deepening, aspiration windows and
// MultiPV.
#include "engine/move_picker.h"
#include "engine/repetition.h"

#include <string.h>

enum { ASPIRATION_DEPTH = 4 };

// Leaves the turns on the searcher's stack, in order, each once.
static void list_turns(Root *root) {
    Searcher *searcher = root->searcher;
    View view = view_of(searcher->search->rules, &root->position);
    searcher->stacked = 0;
    Signature tt_turn = tt_probe(searcher->search->tt, position_key(&root->position)).best;
    MovePicker picker = picker_open(searcher, &root->position, &view, tt_turn, 0);
    root->turns = searcher->turns + searcher->stacked;
    for (const Position *after = NULL; (after = picker_next_distinct(&picker));)
        root->turns[root->count++] = *after;
    searcher->stacked += root->count;
}

static void promote(Root *root, int from, int to) {
    Position turn = root->turns[from];
    memmove(&root->turns[to + 1], &root->turns[to], (size_t)(from - to) * sizeof turn);
    root->turns[to] = turn;
}

static int search_root_turn(Root *root, int index, int first, Window window, int depth) {
    Searcher *searcher = root->searcher;
    const Position *after = &root->turns[index];
    searcher->played[1] = turn_signature(&root->position, after);
    Window null_window = {-window.alpha - 1, -window.alpha};
    if (index > first) {
        int score = -search_position(searcher, after, null_window, depth - 1, 1);
        if (score <= window.alpha)
            return score;
    }
    return -search_position(searcher, after, for_other_side(window), depth - 1, 1);
}

// Finds the best of the turns from `first` on, and moves it there. A better turn counts even if the
// search is stopped before the rest are tried.
static int search_root(Root *root, int first, Window window, int depth) {
    int best = -BEYOND_SCORES;
    for (int i = first; i < root->count && best < window.beta; i++) {
        int score = search_root_turn(root, i, first, window, depth);
        if (root->searcher->stopped)
            break;
        best = greatest(best, score);
        if (score <= window.alpha)
            continue;
        window.alpha = score;
        promote(root, i, first);
        root->lines[first].score = score;
        pv_update(&root->lines[first].pv, &root->turns[first], &root->searcher->pvs[1]);
    }
    return best;
}

// Tries a narrow window around the last score, and widens it on the side that fails.
static void aspiration_search(Root *root, int line, int depth) {
    int narrow = greatest(root->searcher->search->tuning.aspiration_margin, 1);
    int margin = depth >= ASPIRATION_DEPTH ? narrow : 2 * BEYOND_SCORES;
    int score = root->lines[line].score;
    Window window = {greatest(score - margin, -BEYOND_SCORES),
                     least(score + margin, BEYOND_SCORES)};
    for (;; margin *= 2) {
        score = search_root(root, line, window, depth);
        if (root->searcher->stopped || (score > window.alpha && score < window.beta))
            return;
        if (score <= window.alpha)
            window.alpha = greatest(score - margin, -BEYOND_SCORES);
        else
            window.beta = least(score + margin, BEYOND_SCORES);
    }
}

// A later line can come out above an earlier one, as the transposition table has learned more by
// then.
static void sort_lines(Root *root) {
    for (int i = 1; i < root->wanted; i++) {
        for (int j = i; j > 0 && root->lines[j].score > root->lines[j - 1].score; j--) {
            RootLine line = root->lines[j];
            root->lines[j] = root->lines[j - 1];
            root->lines[j - 1] = line;
            promote(root, j, j - 1);
        }
    }
}

static void search_depth(Root *root, int depth) {
    RootLine earlier[MAX_BEST_LINES];
    memcpy(earlier, root->lines, (size_t)root->wanted * sizeof *earlier);
    for (int line = 0; line < root->wanted && !root->searcher->stopped; line++)
        aspiration_search(root, line, depth);
    if (!root->searcher->stopped) {
        sort_lines(root);
        root->finished_depth = depth;
    } else if (root->wanted > 1) {
        // Lines of two depths could name one turn twice.
        memcpy(root->lines, earlier, (size_t)root->wanted * sizeof *earlier);
        for (int line = 0; line < root->wanted; line++)
            for (int i = line + 1; i < root->count; i++)
                if (same_position(&root->turns[i], &earlier[line].pv.after[0]))
                    promote(root, i, line);
    }
}

static void describe(const Root *root, Analysis *analysis) {
    const Search *search = root->searcher->search;
    analysis->depth = root->finished_depth;
    analysis->nodes = atomic_load(&search->nodes);
    analysis->spent_ms = search_spent_ms(search);
    analysis->count = root->wanted;
    for (int i = 0; i < root->wanted; i++) {
        const PrincipalVariation *pv = &root->lines[i].pv;
        BestLine *line = &analysis->lines[i];
        line->score = root->lines[i].score;
        line->length = pv->length;
        for (int j = 0; j < pv->length; j++)
            turn_between(search->rules, j ? &pv->after[j - 1] : &root->position, &pv->after[j],
                         &line->turns[j]);
    }
}

static bool has_searched_enough(const Root *root, bool in_doubt) {
    const Search *search = root->searcher->search;
    const Limits *limits = search->limits;
    int score = root->lines[0].score;
    // Pruning can hide a defence or a quicker win, so a proof is confirmed at twice its length.
    int length = ends_in_sight(score) ? turns_to_end(score) : TABLE_WIN - abs(score);
    bool settled = is_proven(score) && root->finished_depth >= 2 * length;
    return (limits->hurry && (root->count == 1 || settled)) ||
           root->finished_depth == limits->depth ||
           (limits->enough_ms > 0 &&
            search_spent_ms(search) >= limits->enough_ms * (in_doubt ? 2 : 1));
}

// A root that was cut short still has its turns on the searcher's stack.
static void open_root(Searcher *searcher, const Game *game) {
    Root *root = &searcher->root;
    const Limits *limits = searcher->search->limits;
    int lines = least(greatest(searcher->is_main ? limits->lines : 1, 1), MAX_BEST_LINES);
    repetition_start(searcher, game);
    if (limits->resume && root->count > 0 && root->wanted == least(lines, root->count) &&
        same_position(&root->position, game_position(game)))
        return;
    *root = (Root){.searcher = searcher, .position = *game_position(game)};
    list_turns(root);
    root->wanted = least(lines, root->count);
    for (int i = 0; i < root->wanted; i++)
        root->lines[i].pv = (PrincipalVariation){1, {root->turns[i]}};
}

void iterative_deepening(Searcher *searcher, const Game *game, const MasterPlatform *platform,
                         Analysis *analysis) {
    Root *root = &searcher->root;
    open_root(searcher, game);
    for (int depth = root->finished_depth + 1; depth <= MAX_SEARCH_DEPTH && !searcher->stopped;
         depth++) {
        Position favourite = root->turns[0];
        int expected = root->lines[0].score;
        search_depth(root, depth);
        searcher_poll(searcher);
        if (!searcher->is_main || root->finished_depth < depth)
            continue;
        if (platform->report) {
            describe(root, analysis);
            platform->report(analysis, platform->context);
        }
        if (has_searched_enough(root, !same_position(&favourite, &root->turns[0]) ||
                                          root->lines[0].score < expected - STONE / 4))
            break;
    }
    if (searcher->is_main) {
        atomic_store(&searcher->search->finished, true);
        describe(root, analysis);
    }
}
