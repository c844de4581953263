#include "wasm/line.h"

#include "notation/game_text.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"

#include <string.h>

bool line_replay(const char *rules, const char *start, const char *turns, Game *game,
                 Error *error) {
    return game_open(rules, start, game, error) &&
           game_play_list(game, turns, strlen(turns), ' ', error);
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
