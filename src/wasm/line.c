#include "wasm/line.h"

#include "notation/game_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"
#include "wasm/names.h"

#include <string.h>

bool line_replay(const char *line, Game *game, Error *error) {
    const char *start = line + strlen(line) + 1;
    const char *turns = start + strlen(start) + 1;
    return game_open(line, start, game, error) &&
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
    json_open(out, NULL, '{');
    json_text(out, "mark", MARK_NAMES[marking->mark]);
    if (marking->reply.length > 0)
        json_text(out, "reply", turn_text(&marking->reply).text);
    describe_points(out, "points", marking->points, 0);
    text_append(out, "}");
}
