#include "cli/table_options.h"
#include "coach/commentary.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "system/progress.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>

// About an hour's work.
enum { MAX_REVIEWED_TURNS = 100000 };

typedef struct {
    Master *master;
    json_t *games; // NULL unless JSON is wanted
    Text records;
    int turns; // in the whole file
    int reviewed;
    Progress progress;
} Reviewer;

static json_t *turns_json(const BestLine *line) {
    json_t *turns = json_array();
    for (int i = 0; i < least(line->length, SHOWN_TURNS); i++)
        json_array_append_new(turns, json_string(turn_text(&line->turns[i]).text));
    return turns;
}

static json_t *verdict_json(const Verdict *verdict) {
    json_t *json = json_pack("{sssssssfsfsbsb}", "turn", turn_text(&verdict->played.turns[0]).text,
                             "side", side_key(verdict->side), "grade", grade_name(verdict->grade),
                             "bestChances", (double)verdict->best_chances / CERTAIN, "chances",
                             (double)verdict->chances / CERTAIN, "forced", verdict->forced, "exact",
                             verdict->exact);
    if (verdict->grade == SOUND)
        return json;
    Text comment = {0};
    comment_on_turn(verdict, &comment);
    json_object_update_new(
        json, json_pack("{sssssoso}", "reason", reason_name(verdict->explanation.reason), "comment",
                        text_string(&comment), "line", turns_json(&verdict->played), "bestLine",
                        turns_json(&verdict->best)));
    text_free(&comment);
    return json;
}

static json_t *figure_json(int figure) {
    return figure == NO_FIGURE ? json_null() : json_integer(figure);
}

static json_t *side_json(const Summary *summary, Side side) {
    const int *grades = summary->sides[side].grades;
    return json_pack("{sosisisi}", "accuracy", figure_json(summary_accuracy(summary, side)),
                     "inaccuracies", grades[INACCURACY], "mistakes", grades[MISTAKE], "blunders",
                     grades[BLUNDER]);
}

static json_t *game_json(const Record *record, const Verdict *verdicts) {
    Summary summary = {0};
    json_t *turns = json_array();
    for (int i = 0; i < record->game.length; i++) {
        summary_add(&summary, &verdicts[i]);
        json_array_append_new(turns, verdict_json(&verdicts[i]));
    }
    Result result = record_result(record);
    return json_pack("{sssosososo}", "result", result_text(result), "turningPoint",
                     figure_json(summary_turning_point(&summary, result)), "white",
                     side_json(&summary, WHITE), "black", side_json(&summary, BLACK), "turns",
                     turns);
}

static bool count_turns(Record *record, int number, void *context, Error *error) {
    (void)number;
    Reviewer *reviewer = context;
    reviewer->turns += record->game.length;
    return reviewer->turns <= MAX_REVIEWED_TURNS ||
           FAIL(error, "a review covers at most %d turns", MAX_REVIEWED_TURNS);
}

static bool review_game(Record *record, int number, void *context, Error *error) {
    (void)number;
    Reviewer *reviewer = context;
    const Game *game = &record->game;
    Verdict *verdicts = calloc((size_t)game->length + 1, sizeof *verdicts);
    bool done = verdicts != NULL;
    master_forget(reviewer->master);
    for (int i = 0; done && i < game->length; i++) {
        done = review_turn(reviewer->master, game, i, &verdicts[i]);
        progress_show(&reviewer->progress, (double)++reviewer->reviewed / reviewer->turns);
    }
    if (done && reviewer->games)
        json_array_append_new(reviewer->games, game_json(record, verdicts));
    else if (done)
        commentary_write(record, verdicts, &reviewer->records);
    free(verdicts);
    return (done && !reviewer->records.failed) || FAIL(error, OUT_OF_MEMORY);
}

static int review_file(const Arguments *arguments, const Text *file, const Rules *rules,
                       Reviewer *reviewer) {
    Error error = {OUT_OF_MEMORY};
    Tablebase *tablebase = option_tablebase(arguments, &error);
    reviewer->master = tablebase ? master_create(REVIEW_HASH_BYTES, 1) : NULL;
    reviewer->games = option_value(arguments, "json") ? json_array() : NULL;
    bool done = reviewer->master != NULL;
    if (done) {
        master_use_tables(reviewer->master, tablebase_tables(tablebase));
        reviewer->progress = progress_start("The review");
        done = records_visit(text_string(file), file->length, rules, review_game, reviewer, &error);
        reviewer->progress.title = NULL;
        progress_end(&reviewer->progress);
    }
    int status = !done             ? refuse(&error)
                 : reviewer->games ? print_json(json_pack("{sO}", "games", reviewer->games))
                                   : fputs(text_string(&reviewer->records), stdout) == EOF;
    json_decref(reviewer->games);
    text_free(&reviewer->records);
    master_free(reviewer->master);
    tablebase_close(tablebase);
    return status;
}

static int run_review(const Arguments *arguments) {
    const Rules *rules = &TRADITIONAL_RULES;
    Error error;
    if (!option_rules(arguments, &rules, &error))
        return misuse(arguments, &error);
    const char *path = arguments->operands[0];
    Text file = {0};
    Reviewer reviewer = {0};
    // A fault in the last game is told at once, and not after all the searching.
    int status = file_read(path, MAX_RECORD_BYTES, &file, &error) &&
                         records_visit(text_string(&file), file.length, rules, count_turns,
                                       &reviewer, &error)
                     ? review_file(arguments, &file, rules, &reviewer)
                     : refuse_file(path, &error);
    text_free(&file);
    return status;
}

const Command REVIEW_COMMAND = {
    .name = "review",
    .summary = "Annotate a record with its mistakes, and the reasons for them",
    .operands = {"FILE"},
    .options = {{"rules", "R", "for games with no Variant tag (default: traditional)"},
                FOLDER_OPTION,
                JSON_OPTION},
    .example = "echo '1. e2-e3A f4-e5W' | fanorona review -",
    .run = run_review,
};
