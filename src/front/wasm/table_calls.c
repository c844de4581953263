// Calls that solve the endgame tables a little at a time, and pass them to and from storage.
#include "wasm/line.h"
#include "wasm/thinker.h"

// NULL unless this game goes on, is down to so many stones, and has tables that are not all solved.
static TableSet *set_wanted(const Game *game, int stones) {
    TableSet *set = thinker_table_set(game->rules);
    const EndgameTables reach = {set->tables.rules, .stones = stones};
    bool wanted = game->outcome.result == UNFINISHED && !table_set_is_whole(set) &&
                  tables_apply(&reach, game->rules, game_position(game));
    return wanted ? set : NULL;
}

// The rules of the tables that `growTables` would solve for this game, if any.
EXPORT(missingTables, RulesName | null)
const char *call_missing_tables(TEXT(Line) line, int stones) {
    Game game;
    Error error;
    bool valid = line_replay(line, &game, &error);
    const TableSet *set = valid ? set_wanted(&game, stones) : NULL;
    if (set)
        json_text(answer_begin(), NULL, set->tables.rules->name);
    else
        text_append(answer_begin(), "null");
    return conclude(&game, valid, &error);
}

// Solves tables for about this long if the game is down to so many stones, and says whether it did.
EXPORT(growTables, boolean)
const char *call_grow_tables(TEXT(Line) line, int stones, int milliseconds) {
    Game game;
    Error error;
    bool valid = line_replay(line, &game, &error);
    TableSet *set = valid ? set_wanted(&game, stones) : NULL;
    double until = platform_now(NULL) + milliseconds;
    bool grown = set && table_set_advance(set);
    while (grown && !table_set_is_whole(set) && platform_now(NULL) < until)
        grown = table_set_advance(set);
    json_flag(answer_begin(), NULL, grown);
    return conclude(&game, valid, &error);
}

// All the tables of these rules, to be kept. There is nothing until they are all solved.
EXPORT(writeTables, Uint8Array | null) const char *call_write_tables(TEXT(RulesName) rules_name) {
    const TableSet *set = thinker_table_set(rules_named(rules_name));
    size_t size = table_set_image_bytes(set);
    uint8_t *image = table_set_is_whole(set) ? answer_space(size) : NULL;
    if (!image)
        return "null";
    table_set_write(set, image);
    return answer_bytes(image, size);
}

// Takes what `writeTables` gave, and says whether it was sound and of this version.
EXPORT(readTables, boolean)
const char *call_read_tables(TEXT(RulesName) rules_name, const char *bytes, size_t length) {
    TableSet *set = thinker_table_set(rules_named(rules_name));
    return answer_flag(table_set_read(set, (const uint8_t *)bytes, length));
}
