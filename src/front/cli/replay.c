#include "cli/record_report.h"
#include "notation/position_text.h"

static bool note_ending(Record *record, int number, void *context, Error *error) {
    (void)number;
    (void)error;
    RecordReport *report = context;
    PositionText position = position_text(record->game.rules, game_position(&record->game));
    const char *result = result_text(record_result(record));
    if (report->as_json)
        report_add(report, json_pack("{ssss}", "position", position.text, "result", result));
    else
        text_printf(&report->text, "%s\t%s\n", position.text, result);
    return true;
}

static bool note_endings(RecordReport *report, Error *error) {
    return report_check(report, NULL, NULL, error) &&
           report_write(report, note_ending, report, error);
}

static bool export_game(Record *record, int number, void *text, Error *error) {
    return record_write_for_engine(record, text, error) || FAIL_AT(error, "game %d", number);
}

static bool try_export(Record *record, int number, void *context, Error *error) {
    (void)context;
    Text text = {0};
    bool written = export_game(record, number, &text, error);
    text_free(&text);
    return written;
}

static bool export_games(RecordReport *report, Error *error) {
    return report_check(report, try_export, NULL, error) &&
           report_write(report, export_game, &report->text, error);
}

static int run_replay(const Arguments *arguments) {
    bool exports = option_value(arguments, "for-engine") != NULL;
    if (exports && option_value(arguments, "json"))
        return misuse(arguments, &(Error){.message = "--for-engine prints a record, not JSON"});
    return report_run(arguments, exports ? export_games : note_endings);
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .summary = "Replay a record, and give each game's last position and result",
    .operands = {"FILE"},
    .options = {RECORD_RULES_OPTION,
                KEEP_GOING_OPTION,
                {"for-engine", NULL, "print the record as Fanorona-Engine reads it"},
                JSON_OPTION},
    .example = "echo '1. e2-e3A f4-e5W' | fanorona replay -",
    .run = run_replay,
};
