#include "cli/command.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "system/system.h"

#include <stdio.h>

static bool replay_all(const Text *file, const Rules *rules, Text *lines, json_t *games,
                       Error *error) {
    RecordReader reader;
    bool valid = reader_open(&reader, text_string(file), file->length, rules, error);
    Record record = {0};
    while (valid && reader_has_game(&reader) && (valid = reader_next(&reader, &record, error))) {
        PositionText position = position_text(record.game.rules, game_position(&record.game));
        const char *result = result_text(record_result(&record));
        if (games)
            json_array_append_new(games,
                                  json_pack("{ssss}", "position", position.text, "result", result));
        else
            text_printf(lines, "%s\t%s\n", position.text, result);
        record_free(&record);
    }
    record_free(&record);
    reader_close(&reader);
    return valid && (!lines->failed || FAIL(error, OUT_OF_MEMORY));
}

static int run_replay(const Arguments *arguments) {
    const Rules *rules = &TRADITIONAL_RULES;
    Error error;
    if (!option_rules(arguments, &rules, &error))
        return misuse(arguments, &error);
    const char *path = arguments->operands[0];
    Text file = {0};
    // Nothing is printed until every game is known to be good.
    Text lines = {0};
    json_t *games = option_value(arguments, "json") ? json_array() : NULL;
    int status = 0;
    if (!file_read(path, MAX_RECORD_BYTES, &file, &error) ||
        !replay_all(&file, rules, &lines, games, &error))
        status = refuse_file(path, &error);
    else if (games)
        status = print_json(json_pack("{sO}", "games", games));
    else
        fputs(text_string(&lines), stdout);
    json_decref(games);
    text_free(&lines);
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
