#include "cli/endgame_options.h"
#include "cli/record_report.h"
#include "coach/commentary.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "system/progress.h"

#include <stdlib.h>

// About an hour's work.
enum { MAX_REVIEWED_TURNS = 100000 };

typedef struct {
    Master *master;
    Tablebase *tablebase;
    RecordReport *report;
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

static bool show_progress(void *context) {
    Reviewer *reviewer = context;
    progress_show(&reviewer->progress, (double)reviewer->reviewed++ / reviewer->turns);
    return true;
}

static bool review_record(Record *record, int number, void *context, Error *error) {
    (void)number;
    Reviewer *reviewer = context;
    RecordReport *report = reviewer->report;
    const Game *game = &record->game;
    Verdict *verdicts = calloc((size_t)game->length + 1, sizeof *verdicts);
    master_use_tables(reviewer->master, tablebase_tables_in_reach(reviewer->tablebase, game));
    bool done = verdicts && review_game(reviewer->master, game, verdicts, show_progress, reviewer);
    if (done && report->as_json)
        report_add(report, game_json(record, verdicts));
    else if (done)
        commentary_write(record, verdicts, &report->text);
    free(verdicts);
    return (done && !report->text.failed) || FAIL(error, OUT_OF_MEMORY);
}

static bool review_games(RecordReport *report, Error *error) {
    Reviewer reviewer = {.report = report};
    if (!report_check(report, count_turns, &reviewer, error))
        return false;
    Tablebase *tablebase = option_tablebase(report->arguments, error);
    if (!tablebase)
        return false;
    reviewer.master = master_create(REVIEW_HASH_BYTES, 1);
    bool done = reviewer.master || FAIL(error, OUT_OF_MEMORY);
    if (done) {
        reviewer.tablebase = tablebase;
        reviewer.progress = progress_start("The review");
        done = report_write(report, review_record, &reviewer, error);
        reviewer.progress.title = NULL;
        progress_end(&reviewer.progress);
    }
    master_free(reviewer.master);
    tablebase_close(tablebase);
    return done;
}

static int run_review(const Arguments *arguments) {
    return report_run(arguments, review_games);
}

const Command REVIEW_COMMAND = {
    .name = "review",
    .summary = "Annotate a record with its mistakes, and the reasons for them",
    .operands = {"FILE"},
    .options = {RECORD_RULES_OPTION, FOLDER_OPTION, KEEP_GOING_OPTION, JSON_OPTION},
    .example = "echo '1. e2-e3A f4-e5W' | fanorona review -",
    .run = run_review,
};
