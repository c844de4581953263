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

const char *conclude(Game *game, bool done, const Error *error) {
    game_free(game);
    return done ? answer_end() : answer_error(error);
}

void describe_advice(Text *out, const Rules *rules, const Position *before, const Turn *turn) {
    json_text(out, "turn", turn_text(turn).text);
    describe_turn(out, "steps", rules, before, turn);
}

void describe_marking(Text *out, const Marking *marking) {
    static const char *const MARKS[] = {
        [WRONG] = "wrong", [RIGHT_SO_FAR] = "onward", [SOLVED] = "solved"};
    json_open(out, NULL, '{');
    json_text(out, "mark", MARKS[marking->mark]);
    if (marking->reply.length > 0)
        json_text(out, "reply", turn_text(&marking->reply).text);
    describe_points(out, "points", marking->points, 0);
    text_append(out, "}");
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
