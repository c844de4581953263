#include "engine/levels.h"
#include "engine/score.h"
#include "library/engine.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)FANORONA_MAX_LINES == MAX_BEST_LINES && (int)FANORONA_LEVELS == LEVELS &&
                   (int)FANORONA_LINE_TURNS == MAX_LINE_TURNS,
               "the header gives the core's limits");

static void note_damage(const Error *damage, void *context) {
    fanorona_engine *engine = context;
    if (!atomic_exchange(&engine->damaged, true))
        engine->damage = *damage;
}

static bool equip(fanorona_engine *engine, int hash_mb, int threads, const char *tables,
                  Error *cause) {
    if (!check_range("the hash size in MB", hash_mb, 1, MAX_HASH_MB, cause) ||
        !check_range("the number of threads", threads, 1, MAX_THREADS, cause) ||
        (tables && !folder_check(tables, cause)))
        return false;
    engine->tablebase = tablebase_open(tables, note_damage, engine);
    engine->folder = tables ? strdup(tables) : NULL;
    engine->hash_bytes = (size_t)hash_mb << 20;
    engine->threads = threads;
    engine->master = master_create(engine->hash_bytes, threads);
    if (!engine->tablebase || !engine->master || (tables && !engine->folder))
        return FAIL(cause, OUT_OF_MEMORY);
    return !engine->damaged || FAIL(cause, "%s", engine->damage.message);
}

fanorona_engine *fanorona_engine_new(int hash_mb, int threads, const char *tables,
                                     fanorona_error *error) {
    Error cause = {.message = OUT_OF_MEMORY};
    fanorona_engine *engine = calloc(1, sizeof *engine);
    if (report(engine && equip(engine, hash_mb, threads, tables, &cause), &cause, error))
        return engine;
    fanorona_engine_free(engine);
    return NULL;
}

void fanorona_engine_free(fanorona_engine *engine) {
    if (!engine)
        return;
    master_free(engine->master);
    tablebase_close(engine->tablebase);
    free(engine->folder);
    free(engine);
}

void fanorona_engine_forget(fanorona_engine *engine) {
    master_forget(engine->master);
}

static const MasterPlatform PLATFORM = {&SYSTEM_CLOCK, .in_parallel = in_parallel};

void fanorona_stop(fanorona_engine *engine) {
    engine->stop = true;
}

int fanorona_search_lines(fanorona_engine *engine, const fanorona_game *game, int depth,
                          int milliseconds, fanorona_line *lines, int room, fanorona_error *error) {
    const Game *own = &game->record.game;
    Error cause;
    engine->stop = false;
    if (!check_range("a depth", depth, 0, MAX_SEARCH_DEPTH, &cause) ||
        !check_milliseconds(milliseconds, &cause) ||
        !check_range("the number of lines", room, 1, MAX_BEST_LINES, &cause) ||
        !game_goes_on(own, &cause))
        return report(false, &cause, error);
    Analysis analysis;
    master_use_tables(engine->master, tablebase_tables_in_reach(engine->tablebase, own));
    master_analyse(engine->master, own,
                   &(Limits){depth, .most_ms = milliseconds, .lines = room, .stop = &engine->stop},
                   &PLATFORM, &analysis);
    for (int i = 0; i < analysis.count; i++) {
        const BestLine *line = &analysis.lines[i];
        lines[i] = (fanorona_line){line->score, analysis.exact || is_proven(line->score),
                                   analysis.depth, .length = line->length};
        for (int j = 0; j < line->length; j++)
            lines[i].turns[j] = public_text(turn_text(&line->turns[j]).text);
    }
    return analysis.count;
}

bool fanorona_search(fanorona_engine *engine, const fanorona_game *game, int depth,
                     int milliseconds, fanorona_best *best, fanorona_error *error) {
    if (depth == 0 && milliseconds == 0)
        return report(false, &(Error){.message = "a search needs a depth or a time"}, error);
    fanorona_line line;
    if (fanorona_search_lines(engine, game, depth, milliseconds, &line, 1, error) <= 0)
        return false;
    *best = (fanorona_best){line.turns[0], line.score, line.proven, line.depth};
    return true;
}

bool fanorona_level_turn(fanorona_engine *engine, const fanorona_game *game, int level,
                         uint64_t seed, fanorona_text *turn, fanorona_error *error) {
    const Game *own = &game->record.game;
    Error cause;
    engine->stop = false;
    if (!check_range("a level", level, 1, LEVELS, &cause) || !game_goes_on(own, &cause))
        return report(false, &cause, error);
    // A level is measured in one thread's nodes.
    Rival rival = {engine->master,
                   level == LEVELS ? tablebase_tables_in_reach(engine->tablebase, own) : NULL,
                   &(MasterPlatform){0}, level};
    Turn chosen = rival_turn(&rival, own, &(Limits){.stop = &engine->stop}, &(Rng){seed});
    *turn = public_text(turn_text(&chosen).text);
    return true;
}

bool fanorona_probe(fanorona_engine *engine, const fanorona_game *game, fanorona_ending *ending,
                    fanorona_error *error) {
    const Game *own = &game->record.game;
    Error cause = {.message = "the tables do not hold this position under these rules"};
    RatedTurns rated;
    if (!game_goes_on(own, &cause))
        return report(false, &cause, error);
    if (!tables_rate_turns(tablebase_tables(engine->tablebase, &TRADITIONAL_RULES), own, &rated))
        return report(false, engine->damaged ? &engine->damage : &cause, error);
    Turn turn;
    turn_between(own->rules, game_position(own), &rated.turns[0].after, &turn);
    Value value = rated.turns[0].value;
    *ending = (fanorona_ending){public_text(turn_text(&turn).text), value_wdl(value),
                                value_distance(value)};
    return true;
}
