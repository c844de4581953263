#include "wasm/line.h"

#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"

#include <string.h>

bool line_replay(const char *rules_name, const char *start, const char *turns, Game *game,
                 Error *error) {
    const Rules *rules = NULL;
    Position position;
    *game = (Game){0};
    if (!read_rules(rules_name, &rules, error) || !read_position(rules, start, &position, error))
        return false;
    *game = game_start(rules, &position);
    for (size_t length = 0; *(turns += length + strspn(turns + length, " "));) {
        char word[MAX_WORD + 1] = "";
        length = strcspn(turns, " ");
        memcpy(word, turns, length < MAX_WORD ? length : MAX_WORD);
        if (!game_play_text(game, word, error))
            return FAIL_AT(error, "%s", turn_place(game, game->length).text);
    }
    return true;
}

void describe_line(Text *out, const char *key, const Game *game) {
    bool usual = same_position(&game->start, &game->rules->start);
    json_open(out, key, '{');
    json_text(out, "rules", game->rules->name);
    json_text(out, "start", usual ? "" : position_text(game->rules, &game->start).text);
    json_open(out, "turns", '[');
    for (int i = 0; i < game->length; i++)
        json_text(out, NULL, turn_text(&game->turns[i].turn).text);
    text_append(out, "]}");
}
