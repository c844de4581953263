#include "engine/master.h"

#include "engine/search.h"
#include "engine/telo_search.h"
#include "rules/telo.h"

#include <stdlib.h>
#include <string.h>

#define VALUE(name, value, step) .name = (value),
const Tuning TUNED = {TUNABLES(VALUE)};

struct Master {
    Tuning tuning;
    TranspositionTable tt;
    AbdadaTable abdada;
    Instructions instructions;
    bool uses_shipped_networks;
    const Network *network;
    const EndgameTables *tables;
    int table_stones;    // that they had when they were given
    const Rules *rules;  // of the searches in the transposition table; NULL if it is empty
    uint64_t most_nodes; // 0 for no cap
    bool prepared;
    int threads;
    Searcher *searchers;
};

Master *master_create(size_t hash_bytes, int threads) {
    Master *master = malloc(sizeof *master);
    if (!master)
        return NULL;
    *master = (Master){.tuning = TUNED,
                       .instructions = best_instructions(),
                       .uses_shipped_networks = true,
                       .threads = threads,
                       .searchers = calloc((size_t)threads, sizeof(Searcher))};
    if (master->searchers && tt_open(&master->tt, hash_bytes))
        return master;
    master_free(master);
    return NULL;
}

void master_free(Master *master) {
    if (!master)
        return;
    tt_close(&master->tt);
    free(master->searchers);
    free(master);
}

void master_prepare(Master *master) {
    if (!master->prepared)
        tt_clear(&master->tt);
    master->prepared = true;
}

void master_forget(Master *master) {
    if (master->rules)
        tt_clear(&master->tt);
    master->rules = NULL;
    for (int i = 0; i < master->threads; i++) {
        memset(&master->searchers[i].histories, 0, sizeof(Histories));
        memset(master->searchers[i].network_scores, 0, sizeof master->searchers[i].network_scores);
        master->searchers[i].root.count = 0;
    }
}

void master_use_network(Master *master, const Network *network) {
    master->uses_shipped_networks = false;
    master->network = network;
    master_forget(master);
}

void master_use_shipped_networks(Master *master) {
    master->uses_shipped_networks = true;
    master_forget(master);
}

void master_use_tables(Master *master, const EndgameTables *tables) {
    int stones = tables ? tables->stones : 0;
    // An old estimate would hide what the tables now know.
    if (master->tables != tables || master->table_stones != stones)
        master_forget(master);
    master->tables = tables;
    master->table_stones = stones;
}

void master_use_tuning(Master *master, const Tuning *tuning) {
    master->tuning = *tuning;
}

void master_use_instructions(Master *master, Instructions instructions) {
    master->instructions = instructions;
}

void master_cap_nodes(Master *master, uint64_t nodes) {
    master->most_nodes = nodes;
}

static int tablebase_score(const Rules *rules, const RatedTurn *turn) {
    Wdl wdl = value_wdl(turn->value);
    if (turn->on_count)
        return wdl * COUNT_WIN;
    if (wdl == WON && position_outcome(rules, &turn->after).result != UNFINISHED)
        return WIN - 1;
    return wdl * (TABLE_WIN - value_distance(turn->value));
}

// A win or a loss is followed as both sides would play it. A draw or a count leads nowhere.
static void follow_tablebase(const EndgameTables *tables, const Game *game, RatedTurn first,
                             BestLine *line) {
    line->score = tablebase_score(game->rules, &first);
    line->length = 1;
    turn_between(game->rules, game_position(game), &first.after, &line->turns[0]);
    RatedTurns rated;
    for (Position position = first.after;
         first.value != DRAW_VALUE && !first.on_count && line->length < MAX_LINE_TURNS;
         position = rated.turns[0].after) {
        Game onward = game_start(game->rules, &position);
        if (!tables_rate_turns(tables, &onward, &rated))
            break;
        turn_between(game->rules, &position, &rated.turns[0].after, &line->turns[line->length++]);
    }
}

// False, with the analysis unchanged, if the tablebase lacks the position. `tables` may be NULL.
static bool analyse_from_tablebase(const EndgameTables *tables, const Game *game, int lines,
                                   Analysis *analysis) {
    RatedTurns rated;
    if (!tables_rate_turns(tables, game, &rated))
        return false;
    analysis->exact = true;
    analysis->depth = 1;
    analysis->count = least(least(greatest(lines, 1), MAX_BEST_LINES), rated.count);
    for (int i = 0; i < analysis->count; i++)
        follow_tablebase(tables, game, rated.turns[i], &analysis->lines[i]);
    return true;
}

bool master_rate_turn(const Master *master, const Game *game, int index, BestLine *line) {
    const Game before = game_until(game, index);
    RatedTurns rated;
    if (!tables_rate_turns(master->tables, &before, &rated))
        return false;
    for (int i = 0; i < rated.count; i++) {
        if (same_position(&rated.turns[i].after, &game->turns[index].after)) {
            follow_tablebase(master->tables, &before, rated.turns[i], line);
            line->turns[0] = game->turns[index].turn;
            return true;
        }
    }
    return false;
}

typedef struct {
    Master *master;
    const Game *game;
    const MasterPlatform *platform;
    Analysis *analysis;
} Thinking;

// The threads search the same tree, and share it out through ABDADA and the transposition table.
static void think_in_thread(int thread, void *context) {
    const Thinking *thinking = context;
    iterative_deepening(&thinking->master->searchers[thread], thinking->game, thinking->platform,
                        thinking->analysis);
}

void master_think(Master *master, const Game *game, const Limits *limits,
                  const MasterPlatform *platform, Analysis *analysis) {
    analysis->count = analysis->depth = 0;
    analysis->nodes = 0;
    analysis->spent_ms = 0;
    analysis->exact = false;
    if (game->outcome.result != UNFINISHED ||
        analyse_from_tablebase(master->tables, game, limits->lines, analysis))
        return;
    if (is_telo(game->rules)) {
        telo_analyse(game, limits->lines, analysis);
        return;
    }
    Limits capped = *limits;
    if (master->most_nodes > 0 && capped.nodes > master->most_nodes)
        capped.nodes = master->most_nodes;
    Search search = {
        .rules = game->rules,
        .tuning = master->tuning,
        .network = master->uses_shipped_networks ? network_for(game->rules) : master->network,
        .tables = master->tables,
        .instructions = master->instructions,
        .tt = &master->tt,
        .abdada = master->threads > 1 ? &master->abdada : NULL,
        .limits = &capped,
        .clock = platform->clock,
        .started_ms = platform->clock ? platform->clock->now_ms(platform->clock->context) : 0};
    if (master->rules && master->rules != game->rules)
        master_forget(master);
    master_prepare(master);
    master->rules = game->rules;
    if (!limits->resume)
        tt_new_search(&master->tt);
    for (int i = 0; i < master->threads; i++) {
        Searcher *searcher = &master->searchers[i];
        searcher->search = &search;
        searcher->is_main = i == 0;
        searcher->stopped = false;
        searcher->nodes = searcher->nodes_shared = searcher->next_poll = 0;
    }
    Thinking thinking = {master, game, platform, analysis};
    if (platform->in_parallel)
        platform->in_parallel(master->threads, think_in_thread, &thinking);
    else
        think_in_thread(0, &thinking);
    analysis->nodes = atomic_load(&search.nodes);
}

void master_analyse(Master *master, const Game *game, const Limits *limits,
                    const MasterPlatform *platform, Analysis *analysis) {
    master_think(master, game, limits, platform, analysis);
    if (analysis->depth == 0)
        master_think(master, game, &(Limits){1, .lines = limits->lines}, platform, analysis);
}
