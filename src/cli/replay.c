#include "cli/record_report.h"
#include "notation/position_text.h"

static bool note_ending(Record *record, int number, void *context, Error *error) {
    (void)number;
    RecordReport *report = context;
    PositionText position = position_text(record->game.rules, game_position(&record->game));
    const char *result = result_text(record_result(record));
    if (report->games)
        json_array_append_new(report->games,
                              json_pack("{ssss}", "position", position.text, "result", result));
    else
        text_printf(&report->text, "%s\t%s\n", position.text, result);
    return !report->text.failed || FAIL(error, OUT_OF_MEMORY);
}

static bool note_endings(RecordReport *report, Error *error) {
    return report_visit(report, note_ending, report, error);
}

static int run_replay(const Arguments *arguments) {
    return report_run(arguments, note_endings);
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .summary = "Replay a record, and give each game's last position and result",
    .operands = {"FILE"},
    .options = {RECORD_RULES_OPTION, JSON_OPTION},
    .example = "echo '1. e2-e3A f4-e5W' | fanorona replay -",
    .run = run_replay,
};
