#include "wasm/line.h"

#include "notation/game_text.h"
#include "notation/position_text.h"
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

static void describe_turns(Text *out, const char *key, const BestLine *line) {
    json_open(out, key, '[');
    for (int i = 0; i < line->length; i++)
        json_text(out, NULL, turn_text(&line->turns[i]).text);
    text_append(out, "]");
}

static void describe_counts(Text *out, const char *key, LineCounts counts) {
    json_open(out, key, '{');
    json_number(out, "takes", counts.takes);
    json_number(out, "loses", counts.loses);
    json_number(out, "ownLeft", counts.own_left);
    json_number(out, "enemyLeft", counts.enemy_left);
    json_number(out, "safeSteps", counts.safe_steps);
    text_append(out, "}");
}

void describe_fault(Text *out, const Explanation *why, const BestLine *played,
                    const BestLine *best) {
    json_open(out, "fault", '{');
    json_text(out, "reason", reason_name(why->reason));
    json_number(out, "turns", why->turns);
    json_number(out, "toldTurns", why->told_turns);
    describe_counts(out, "played", why->played);
    describe_counts(out, "best", why->best);
    json_text(out, "stop", point_text(why->stop).text);
    json_text(out, "from", point_text(why->blow.from).text);
    json_text(out, "to", point_text(why->blow.to).text);
    json_text(out, "way", CAPTURE_NAMES[why->blow.capture == APPROACH ? APPROACH : WITHDRAWAL]);
    describe_points(out, "stones", why->stones, 0);
    describe_turns(out, "line", played);
    describe_turns(out, "bestLine", best);
    text_append(out, "}");
}

void describe_marking(Text *out, const Marking *marking, const Correction *correction) {
    json_open(out, NULL, '{');
    json_text(out, "mark", MARK_NAMES[marking->mark]);
    if (marking->reply.length > 0)
        json_text(out, "reply", turn_text(&marking->reply).text);
    describe_points(out, "points", marking->points, 0);
    if (correction) {
        json_flag(out, "good", correction->good);
        describe_fault(out, &correction->explanation, &correction->played, &correction->best);
    }
    text_append(out, "}");
}
