#include "ugi/thinker.h"

#include "engine/book.h"
#include "notation/turn_text.h"
#include "system/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>

void say(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flockfile(out);
    vfprintf(out, format, arguments);
    fputc('\n', out);
    fflush(out);
    funlockfile(out);
    va_end(arguments);
}

static void print_lines(const Analysis *analysis, void *context) {
    const Thinker *thinker = context;
    Text text = {0};
    double rate = analysis->spent_ms > 0 ? (double)analysis->nodes * 1000 / analysis->spent_ms : 0;
    for (int i = 0; i < analysis->count; i++) {
        const BestLine *line = &analysis->lines[i];
        text_printf(&text, "%sinfo depth %d multipv %d score ", i ? "\n" : "", analysis->depth,
                    i + 1);
        if (ends_in_sight(line->score))
            text_printf(&text, "mate %d", own_turns_to_end(line->score));
        else
            text_printf(&text, "cp %d", line->score);
        text_printf(&text, " nodes %" PRIu64 " time %.0f nps %.0f pv", analysis->nodes,
                    analysis->spent_ms, rate);
        for (int j = 0; j < line->length; j++)
            text_printf(&text, " %s", turn_text(&line->turns[j]).text);
    }
    say(thinker->out, "%s", text_string(&text));
    text_free(&text);
}

// The first depths pass faster than they could be printed.
static void print_progress(const Analysis *analysis, void *context) {
    if (analysis->nodes >= 100000)
        print_lines(analysis, context);
}

static bool book_has_turn(Thinker *thinker, const Game *game, Turn *turn) {
    return thinker->uses_book && game->outcome.result == UNFINISHED &&
           book_turn(game->rules, game_position(game), &thinker->rng, turn);
}

bool thinker_answer_from_book(Thinker *thinker, const Game *game) {
    Turn turn;
    if (!book_has_turn(thinker, game, &turn))
        return false;
    say(thinker->out, "bestmove %s", turn_text(&turn).text);
    return true;
}

// Says whether the turn is proved. If it is not, the time that this took comes off the limit, but
// the search that follows keeps at least half.
static bool think_from_proof(Thinker *thinker, const MasterPlatform *platform, Analysis *analysis) {
    double started_ms = monotonic_ms();
    Decision decision;
    strategist_prove(thinker->strategist, &(Adviser){thinker->master, platform}, &thinker->game,
                     &thinker->request.limits, &decision);
    if (decision.proved == NO_GOAL) {
        say(thinker->out, UNPROVED "%s", decision.doubt.message);
        go_request_spend(&thinker->request,
                         fmin(monotonic_ms() - started_ms, thinker->request.limits.most_ms / 2));
        return false;
    }
    Error damage;
    if (!strategist_is_sound(thinker->strategist, &damage))
        say(thinker->out, "info string %s, so later turns may be unproved", damage.message);
    say(thinker->out, "info string proved: %s", decision.proved == TO_WIN ? "win" : "no-loss");
    *analysis = decision.analysis;
    return true;
}

static void find_turn(Thinker *thinker, Analysis *analysis) {
    MasterPlatform platform = {&SYSTEM_CLOCK, in_parallel, print_progress, thinker};
    const Game *game = &thinker->game;
    Turn *turn = &analysis->lines[0].turns[0];
    analysis->count = game->outcome.result == UNFINISHED;
    analysis->depth = 0;
    if (analysis->count == 0 ||
        (thinker->strategist &&
         (think_from_proof(thinker, &platform, analysis) || book_has_turn(thinker, game, turn))))
        return;
    if (thinker->level > 0) {
        Rival rival = {thinker->master, thinker->tables, &platform, thinker->level};
        *turn = rival_turn(&rival, game, &thinker->request.limits, &thinker->rng);
    } else {
        master_use_tables(thinker->master, thinker->tables);
        master_think(thinker->master, game, &thinker->request.limits, &platform, analysis);
    }
}

static void *think(void *context) {
    Thinker *thinker = context;
    Analysis analysis;
    find_turn(thinker, &analysis);
    pthread_mutex_lock(&thinker->lock);
    while (thinker->request.infinite && !atomic_load(&thinker->stop))
        pthread_cond_wait(&thinker->stopping, &thinker->lock);
    pthread_mutex_unlock(&thinker->lock);
    if (analysis.depth > 0)
        print_lines(&analysis, thinker);
    say(thinker->out, "bestmove %s",
        analysis.count > 0 ? turn_text(&analysis.lines[0].turns[0]).text : "none");
    atomic_store(&thinker->answered, true);
    return NULL;
}

bool thinker_start(Thinker *thinker, const Game *game, const GoRequest *request, Error *error) {
    if (!game_copy(game, 0, &thinker->game))
        return FAIL(error, OUT_OF_MEMORY);
    thinker->request = *request;
    thinker->request.limits.stop = &thinker->stop;
    atomic_store(&thinker->stop, false);
    atomic_store(&thinker->answered, false);
    thinker->started = thread_start(&thinker->thread, think, thinker);
    if (!thinker->started)
        game_free(&thinker->game);
    return thinker->started || FAIL(error, "cannot start a thread");
}

void thinker_stop(Thinker *thinker) {
    pthread_mutex_lock(&thinker->lock);
    atomic_store(&thinker->stop, true);
    pthread_cond_signal(&thinker->stopping);
    pthread_mutex_unlock(&thinker->lock);
    if (thinker->started)
        pthread_join(thinker->thread, NULL);
    thinker->started = false;
    game_free(&thinker->game);
}

bool thinker_is_busy(const Thinker *thinker) {
    return thinker->started && !atomic_load(&thinker->answered);
}
