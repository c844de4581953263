#include "cli/endgame_options.h"
#include "engine/master.h"
#include "notation/turn_text.h"
#include "system/system.h"
#include "ugi/settings.h"

#include <inttypes.h>
#include <stdio.h>

static Wdl wdl_of(int score) {
    return (Wdl)((score > 0) - (score < 0));
}

static void print_line(const BestLine *line, bool exact) {
    int turns = own_turns_to_end(line->score);
    printf("%s\t", turn_text(&line->turns[0]).text);
    if (ends_in_sight(line->score))
        printf("%s in %d", turns > 0 ? "win" : "loss", abs(turns));
    else if (is_proven(line->score) || exact)
        printf("%s%s", wdl_name(wdl_of(line->score)),
               exact && is_on_count(line->score) ? " on the count" : "");
    else
        printf("%+.2f", (double)line->score / STONE);
    for (int i = 0; i < line->length; i++)
        printf("%c%s", i ? ' ' : '\t', turn_text(&line->turns[i]).text);
    putchar('\n');
}

static json_t *line_json(const BestLine *line, bool exact) {
    json_t *turns = json_array();
    for (int i = 0; i < line->length; i++)
        json_array_append_new(turns, json_string(turn_text(&line->turns[i]).text));
    return json_pack(
        "{sssiss?sososb}", "turn", turn_text(&line->turns[0]).text, "score", line->score, "value",
        exact || is_proven(line->score) ? wdl_name(wdl_of(line->score)) : NULL, "endsIn",
        ends_in_sight(line->score) ? json_integer(own_turns_to_end(line->score)) : json_null(),
        "line", turns, "onCount", exact && is_on_count(line->score));
}

static int print_analysis(const Analysis *analysis, bool json) {
    if (json) {
        json_t *lines = json_array();
        for (int i = 0; i < analysis->count; i++)
            json_array_append_new(lines, line_json(&analysis->lines[i], analysis->exact));
        return print_json(json_pack("{sisIso}", "depth", analysis->depth, "nodes",
                                    (json_int_t)analysis->nodes, "lines", lines));
    }
    if (analysis->exact)
        fputs("Exact values, for the side to move.\n", stderr);
    else
        fprintf(stderr,
                "Depth %d, %" PRIu64 " nodes. Scores are in stones, for the side to move.\n",
                analysis->depth, analysis->nodes);
    for (int i = 0; i < analysis->count; i++)
        print_line(&analysis->lines[i], analysis->exact);
    return 0;
}

static int run_analyse(const Arguments *arguments) {
    const Rules *rules = &TRADITIONAL_RULES;
    Limits limits = {.lines = 3};
    int time = option_value(arguments, "depth") ? 0 : 1000;
    int threads = 1;
    int hash_mb = DEFAULT_HASH_MB;
    Game game;
    Error error;
    if (!option_rules(arguments, &rules, &error) ||
        !option_number(arguments, "movetime", (Range){1, MAX_THINKING_MS}, &time, &error) ||
        !option_number(arguments, "depth", (Range){1, MAX_SEARCH_DEPTH}, &limits.depth, &error) ||
        !option_number(arguments, "lines", (Range){1, MAX_BEST_LINES}, &limits.lines, &error) ||
        !option_number(arguments, "hash", (Range){1, MAX_HASH_MB}, &hash_mb, &error) ||
        !option_number(arguments, "threads", (Range){1, MAX_THREADS}, &threads, &error))
        return misuse(arguments, &error);
    if (!option_game(arguments, rules, &game, &error))
        return refuse(&error);
    Tablebase *tablebase = option_tablebase(arguments, &error);
    Master *master = tablebase ? master_create((size_t)hash_mb << 20, threads) : NULL;
    if (!master) {
        tablebase_close(tablebase);
        return refuse(tablebase ? &(Error){.message = OUT_OF_MEMORY} : &error);
    }
    master_use_tables(master, tablebase_tables_in_reach(tablebase, &game));
    limits.most_ms = time;
    MasterPlatform platform = {&SYSTEM_CLOCK, .in_parallel = in_parallel};
    Analysis analysis;
    master_analyse(master, &game, &limits, &platform, &analysis);
    master_free(master);
    tablebase_close(tablebase);
    return print_analysis(&analysis, option_value(arguments, "json"));
}

const Command ANALYSE_COMMAND = {
    .name = "analyse",
    .summary = "Find the best turns, with their scores and lines",
    .options = {RULES_OPTION,
                POSITION_OPTION,
                {"movetime", "MS", "how long to think (default: 1000, unless --depth is given)"},
                {"depth", "N", "how deep to search, 1 to 100"},
                {"lines", "N", "how many turns to score, 1 to 16 (default: 3)"},
                {"hash", "MB", "the size of the hash table (default: 16)"},
                THREADS_OPTION,
                FOLDER_OPTION,
                JSON_OPTION},
    .example = "fanorona analyse --position 'B7B/3B5/9/1W1W1W3/4W4 w' --movetime 500",
    .run = run_analyse,
};
