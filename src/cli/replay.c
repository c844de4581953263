#include "cli/command.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "system/system.h"

#include <stdio.h>

typedef struct {
    json_t *games; // NULL unless JSON is wanted
    Text lines;
} Endings;

static bool note_ending(Record *record, int number, void *context, Error *error) {
    (void)number;
    Endings *endings = context;
    PositionText position = position_text(record->game.rules, game_position(&record->game));
    const char *result = result_text(record_result(record));
    if (endings->games)
        json_array_append_new(endings->games,
                              json_pack("{ssss}", "position", position.text, "result", result));
    else
        text_printf(&endings->lines, "%s\t%s\n", position.text, result);
    return !endings->lines.failed || FAIL(error, OUT_OF_MEMORY);
}

static int run_replay(const Arguments *arguments) {
    const Rules *rules = &TRADITIONAL_RULES;
    Error error;
    if (!option_rules(arguments, &rules, &error))
        return misuse(arguments, &error);
    const char *path = arguments->operands[0];
    Text file = {0};
    // Nothing is printed until every game is known to be good.
    Endings endings = {.games = option_value(arguments, "json") ? json_array() : NULL};
    int status = 0;
    if (!file_read(path, MAX_RECORD_BYTES, &file, &error) ||
        !records_visit(text_string(&file), file.length, rules, note_ending, &endings, &error))
        status = refuse_file(path, &error);
    else if (endings.games)
        status = print_json(json_pack("{sO}", "games", endings.games));
    else
        fputs(text_string(&endings.lines), stdout);
    json_decref(endings.games);
    text_free(&endings.lines);
    text_free(&file);
    return status;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .summary = "Replay a record, and give each game's last position and result",
    .operands = {"FILE"},
    .options = {{"rules", "R", "for games with no Variant tag (default: traditional)"},
                JSON_OPTION},
    .example = "echo '1. e2-e3A f4-e5W' | fanorona replay -",
    .run = run_replay,
};
