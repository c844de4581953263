// Calls to the master. They take time, so they are for a worker.
#include "coach/chances.h"
#include "engine/benchmark.h"
#include "notation/game_text.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"
#include "wasm/line.h"
#include "wasm/thinker.h"

#include <inttypes.h>

static bool prepare(const char *line, Game *game, Error *error) {
    return thinker_replay(line, game, error) && game_goes_on(game, error);
}

static void describe_best_line(Text *out, const Game *game, const BestLine *line, bool exact) {
    int for_white = game_position(game)->side == WHITE ? line->score : -line->score;
    json_open(out, NULL, '{');
    describe_advice(out, game->rules, game_position(game), &line->turns[0]);
    json_number(out, "score", for_white);
    json_number(out, "whiteChances", winning_chances(game->rules, for_white));
    if (exact || is_proven(for_white))
        json_text(out, "verdict", for_white > 0 ? "white" : for_white < 0 ? "black" : "draw");
    if (ends_in_sight(for_white))
        json_number(out, "endsIn", abs(own_turns_to_end(line->score)));
    else if (exact && is_on_count(for_white))
        json_flag(out, "onCount", true);
    else if (exact && for_white != 0 && game->rules->clock == COUNTS_QUIET_TURNS)
        json_number(out, "captureIn", (TABLE_WIN - abs(for_white) + 1) / 2);
    json_open(out, "onward", '[');
    for (int i = 1; i < line->length; i++)
        json_text(out, NULL, turn_text(&line->turns[i]).text);
    text_append(out, "]}");
}

// Thinks for one slice of time. With `resume`, it goes on from the last slice, of the same game.
EXPORT(analyse, Analysis)
const char *call_analyse(TEXT(Line) line, int lines, int milliseconds, bool resume) {
    static Analysis analysis;
    Game game;
    Error error;
    if (!prepare(line, &game, &error))
        return conclude(&game, false, &error);
    master_use_tables(thinker.master, thinker.tables);
    Limits limits = {.most_ms = greatest(milliseconds, 1), .lines = lines, .resume = resume};
    master_think(thinker.master, &game, &limits, thinker.platform, &analysis);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_number(out, "depth", analysis.depth);
    json_flag(out, "exact", analysis.exact);
    json_flag(out, "finished", analysis.exact || analysis.depth == MAX_SEARCH_DEPTH);
    json_open(out, "lines", '[');
    for (int i = 0; analysis.depth > 0 && i < analysis.count; i++)
        describe_best_line(out, &game, &analysis.lines[i], analysis.exact);
    text_append(out, "]}");
    return conclude(&game, true, &error);
}

static void answer_advice(const Game *game, Turn turn) {
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    describe_advice(out, game->rules, game_position(game), &turn);
    text_append(out, "}");
}

// `left_ms` is 0 in a game with no clock.
EXPORT(levelTurn, Advice)
const char *call_level_turn(TEXT(Line) line, int level, unsigned seed, int left_ms,
                            int increment_ms) {
    Game game;
    Error error;
    bool ready = prepare(line, &game, &error) &&
                 ((level >= 1 && level <= LEVELS) || FAIL(&error, "there is no level %d", level));
    Limits hurry = {0};
    if (left_ms > 0)
        limits_set_clock(&hurry, left_ms, increment_ms, 0);
    thinker.level = level;
    if (ready)
        answer_advice(&game, rival_turn(&thinker, &game, &hurry, &(Rng){seed}));
    return conclude(&game, ready, &error);
}

EXPORT(hint, Advice) const char *call_hint(TEXT(Line) line) {
    Game game;
    Error error;
    bool ready = prepare(line, &game, &error);
    if (ready)
        answer_advice(&game, rival_hint(&thinker, &game));
    return conclude(&game, ready, &error);
}

EXPORT(acceptsDraw, boolean)
const char *call_accepts_draw(TEXT(Line) line, TEXT(Side) side_text) {
    Game game;
    Error error;
    Side side = WHITE;
    bool ready = prepare(line, &game, &error) && side_read(side_text, &side, &error);
    if (ready)
        json_flag(answer_begin(), NULL, rival_accepts_draw(&thinker, &game, side));
    return conclude(&game, ready, &error);
}

// With this the tests can afford to review hundreds of games. 0 lifts the cap.
EXPORT(capNodes, null) const char *call_cap_nodes(unsigned nodes) {
    Error error;
    if (!thinker_prepare(&TRADITIONAL_RULES, &error))
        return answer_error(&error);
    master_cap_nodes(thinker.master, nodes);
    return "null";
}

EXPORT(bench, Benchmark) const char *call_bench(int depth) {
    Master *master = master_create(BENCHMARK_HASH_BYTES, 1);
    if (!master)
        return answer_error(&(Error){.message = OUT_OF_MEMORY});
    Benchmark total =
        benchmark_run(master, thinker.platform, least(greatest(depth, 1), MAX_SEARCH_DEPTH));
    master_free(master);
    text_printf(answer_begin(), "{\"nodes\":%" PRIu64 ",\"milliseconds\":%d}", total.nodes,
                (int)total.spent_ms);
    return answer_end();
}
