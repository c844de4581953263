#include "wasm/describe.h"

#include "notation/link.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"
#include "wasm/names.h"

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
    Moment next = step_play(rules, moment, step);
    describe_side(out, "side", moment->position.side);
    json_text(out, "from", point_text(step.from).text);
    json_text(out, "to", point_text(step.to).text);
    json_text(out, "capture", CAPTURE_NAMES[step.capture]);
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

void describe_outcome(Text *out, const char *key, Outcome outcome) {
    json_open(out, key, '{');
    json_text(out, "result", result_text(outcome.result));
    json_text(out, "ending", ending_name(outcome.ending));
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

void describe_link(Text *out, const Game *game, Result stated) {
    Text link = {0};
    link_write(&(Record){*game, .stated = stated}, &link);
    json_written(out, "link", &link);
}
