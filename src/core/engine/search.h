// One thread's search, inside the engine. Front ends use master.h.
#pragma once

#include "engine/master.h"
#include "engine/network.h"
#include "engine/transposition.h"

// Turns of all the positions on the path. No position met in play has needed a tenth of this;
// beyond it, a position's last turns go unsearched.
enum { TURN_STACK = 1 << 16 };

enum { MAX_EARLIER = 64, REPETITION_FILTER = 1 << 11 };

// What the threads of one search share.
typedef struct {
    const Rules *rules;
    Tuning tuning;
    const Network *network;      // NULL for the hand-written evaluation
    const EndgameTables *tables; // may be NULL
    Instructions instructions;
    TranspositionTable *tt;
    AbdadaTable *abdada; // NULL with one thread
    const Limits *limits;
    const Clock *clock;
    double started_ms;
    atomic_bool finished;
    _Atomic uint64_t nodes; // lags behind the threads' own counts
} Search;

typedef struct {
    int length;
    Position after[MAX_LINE_TURNS];
} PrincipalVariation;

typedef struct Searcher Searcher;

typedef struct {
    int score;
    PrincipalVariation pv;
} RootLine;

typedef struct {
    Searcher *searcher;
    Position position;
    Position *turns; // the best first
    int count;
    int wanted;
    int finished_depth;
    RootLine lines[MAX_BEST_LINES]; // for the first turns
} Root;

enum { HISTORY_LIMIT = 1 << 13, CACHED_SCORES = 1 << 15 };

// What has refuted other turns, for trying the likeliest first.
typedef struct {
    int16_t history[SIGNATURES];
    uint16_t countermoves[SIGNATURES];
    uint16_t killers[MAX_PLY + 1];
} Histories;

struct Searcher {
    Search *search;
    Root root;
    bool is_main; // only the main thread watches the limits
    bool stopped;
    uint64_t nodes;
    uint64_t nodes_shared;
    uint64_t next_poll;

    // Positions that draw if they come again: some of the game's, then those of the path.
    Key repetition_keys[MAX_EARLIER + MAX_PLY + 1];
    int repetition_count;
    uint8_t repetition_filter[REPETITION_FILTER];

    Histories histories;
    uint64_t network_scores[CACHED_SCORES]; // a key, with a score for its low 16 bits
    Signature played[MAX_PLY + 1];          // the turn that led to each ply
    PrincipalVariation pvs[MAX_PLY + 2];

    int stacked;
    Position turns[TURN_STACK];
    int32_t priorities[TURN_STACK];
};

typedef struct {
    int alpha;
    int beta;
} Window;

static inline Window for_other_side(Window window) {
    return (Window){-window.beta, -window.alpha};
}

// Gives the score of a position, and at a PV node leaves its line in pvs[ply] if the score is
// inside the window. Both mean nothing once the searcher has stopped.
int search_position(Searcher *searcher, const Position *position, Window window, int depth,
                    int ply);

// Searches the root until a limit is reached. Only the main thread reports and writes `analysis`.
void iterative_deepening(Searcher *searcher, const Game *game, const MasterPlatform *platform,
                         Analysis *analysis);

// Adds this thread's nodes to the shared count, and notices if the search should stop.
void searcher_poll(Searcher *searcher);

static inline double search_spent_ms(const Search *search) {
    return search->clock ? search->clock->now_ms(search->clock->context) - search->started_ms : 0;
}

static inline void pv_update(PrincipalVariation *pv, const Position *first,
                             const PrincipalVariation *rest) {
    pv->after[0] = *first;
    pv->length = least(rest->length + 1, MAX_LINE_TURNS);
    for (int i = 1; i < pv->length; i++)
        pv->after[i] = rest->after[i - 1];
}
