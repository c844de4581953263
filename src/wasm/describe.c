#include "wasm/describe.h"

#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"

void describe_points(Text *out, const char *key, Bitboard points, Point origin) {
    json_open(out, key, '[');
    bool descending = points < point_bit(origin);
    for (int i = 0; i < RANKS * RANK_STRIDE; i++) {
        Point point = (Point)(descending ? RANKS * RANK_STRIDE - 1 - i : i);
        if (has_point(points, point))
            json_text(out, NULL, point_text(point).text);
    }
    text_append(out, "]");
}

void describe_position(Text *out, const char *key, const Position *position) {
    json_open(out, key, '{');
    describe_points(out, "white", position->stones[WHITE], 0);
    describe_points(out, "black", position->stones[BLACK], 0);
    json_number(out, "clock", position->clock);
    text_append(out, "}");
}

void describe_side(Text *out, const char *key, Side side) {
    json_text(out, key, side_key(side));
}

Moment describe_step_members(Text *out, const Rules *rules, const Moment *moment, Step step) {
    static const char *const CAPTURES[] = {
        [QUIET] = "quiet", [APPROACH] = "approach", [WITHDRAWAL] = "withdrawal"};
    Moment next = step_play(rules, moment, step);
    describe_side(out, "side", moment->position.side);
    json_text(out, "from", point_text(step.from).text);
    json_text(out, "to", point_text(step.to).text);
    json_text(out, "capture", CAPTURES[step.capture]);
    describe_points(out, "taken", step_taken(rules, &moment->position, step), step.from);
    describe_position(out, "after", &next.position);
    return next;
}

static Moment describe_step(Text *out, const Rules *rules, const Moment *moment, Step step) {
    json_open(out, NULL, '{');
    Moment next = describe_step_members(out, rules, moment, step);
    text_append(out, "}");
    return next;
}

void describe_turn(Text *out, const char *key, const Rules *rules, const Position *before,
                   const Turn *turn) {
    json_open(out, key, '[');
    Moment moment = moment_at(before);
    for (int i = 0; i < turn->length; i++)
        moment = describe_step(out, rules, &moment, turn->steps[i]);
    text_append(out, "]");
}

void describe_legal_steps(Text *out, const char *key, const Rules *rules, const Moment *moment) {
    StepList legal;
    steps_list(rules, moment, &legal);
    steps_sort(&legal);
    json_open(out, key, '[');
    for (int i = 0; i < legal.count; i++)
        describe_step(out, rules, moment, legal.steps[i]);
    text_append(out, "]");
}

void describe_outcome(Text *out, const char *key, Outcome outcome) {
    static const char *const ENDINGS[] = {
        [NOT_ENDED] = "none",          [ENDED_ALL_TAKEN] = "allTaken",
        [ENDED_BLOCKED] = "blocked",   [ENDED_STEP_LIMIT] = "stepLimit",
        [ENDED_QUIET_LIMIT] = "quiet", [ENDED_REPETITION] = "repetition",
        [ENDED_STARVED] = "starved"};
    json_open(out, key, '{');
    json_text(out, "result", result_text(outcome.result));
    json_text(out, "ending", ENDINGS[outcome.ending]);
    text_append(out, "}");
}

void describe_latest_turn(Text *out, const Game *game, const Turn *chain) {
    bool played = chain->length == 0 && game->length > 0;
    describe_turn(out, "latest", game->rules, game_position_at(game, game->length - played),
                  played ? &game->turns[game->length - 1].turn : chain);
}

const char *answer_refusal(Refusal refusal) {
    static const char *const NAMES[] = {
        [REFUSED_NOT_NOW] = "notNow",
        [REFUSED_NO_STONE] = "noStone",
        [REFUSED_ENEMY_STONE] = "enemyStone",
        [REFUSED_OTHER_STONE] = "otherStone",
        [REFUSED_HEMMED_IN] = "hemmedIn",
        [REFUSED_MUST_CAPTURE] = "mustCapture",
        [REFUSED_TOO_FAR] = "tooFar",
        [REFUSED_WEAK_POINT] = "weakPoint",
        [REFUSED_OCCUPIED] = "occupied",
        [REFUSED_POINT_VISITED] = "pointVisited",
        [REFUSED_DIRECTION_USED] = "directionUsed",
        [REFUSED_CHAIN_MUST_CAPTURE] = "chainMustCapture",
        [REFUSED_MUST_FEED] = "mustFeed",
    };
    if (refusal == NOT_REFUSED)
        return "null";
    json_text(answer_begin(), NULL, NAMES[refusal]);
    return answer_end();
}
