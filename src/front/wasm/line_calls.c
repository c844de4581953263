// Calls about a line or a position that need no search.
#include "coach/threats.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"
#include "rules/perft.h"
#include "wasm/describe.h"
#include "wasm/line.h"

#include <inttypes.h>

static void describe_threats(Text *out, const Rules *rules, const Position *position, Side side) {
    Threats threats;
    threats_against(rules, position, side, &threats);
    Position before = with_enemy_to_move(position, side);
    json_open(out, NULL, '[');
    for (int i = 0; i < threats.count; i++) {
        json_open(out, NULL, '{');
        describe_advice(out, rules, &before, &threats.threats[i].way);
        describe_points(out, "stones", threats.threats[i].stones, 0);
        text_append(out, "}");
    }
    text_append(out, "]");
}

// The threats against the side to move, once it has played `turn` if that is not empty.
EXPORT(threats, Threat[])
const char *call_threats(TEXT(Line) line, const char *turn) {
    Game game;
    Error error;
    bool valid = line_replay(line, &game, &error);
    Side side = game_position(&game)->side;
    valid = valid && (!*turn || game_play_text(&game, turn, &error));
    if (valid && game.outcome.result == UNFINISHED)
        describe_threats(answer_begin(), game.rules, game_position(&game), side);
    else
        text_append(answer_begin(), "[]");
    return conclude(&game, valid, &error);
}

// The vela that is owed after a game with this result, or null.
EXPORT(velaAfter, RulesName | null)
const char *call_vela_after(TEXT(RulesName) rules_name, TEXT(Result) result_name) {
    const Rules *rules = rules_named(rules_name);
    Result result = UNFINISHED;
    const Rules *vela =
        rules && result_read(result_name, &result) ? vela_after(rules, result) : NULL;
    return answer_name(vela ? vela->name : NULL);
}

EXPORT(matchHalfPoints, number)
const char *call_match_half_points(TEXT(RulesName) rules_name, TEXT(Result) result_name,
                                   TEXT(Side) side_name) {
    const Rules *rules = NULL;
    Result result = UNFINISHED;
    Side side = WHITE;
    Error error;
    if (!rules_read(rules_name, &rules, &error) || !side_read(side_name, &side, &error))
        return answer_error(&error);
    result_read(result_name, &result);
    json_number(answer_begin(), NULL, match_half_points(rules, result, side));
    return answer_end();
}

static Bitboard points_named(const Rules *rules, const char *names) {
    Bitboard points = 0;
    for (Point point = 0; point_read(rules, names, &point); names += 2 + (names[2] == ' '))
        points |= point_bit(point);
    return points;
}

// The text of a position, which may be invalid.
EXPORT(compose, string)
const char *call_compose(TEXT(RulesName) rules_name, TEXT(Point[]) white, TEXT(Point[]) black,
                         TEXT(Side) side) {
    const Rules *rules = NULL;
    Error error;
    if (!rules_read(rules_name, &rules, &error))
        return answer_error(&error);
    Position position = {.stones = {points_named(rules, white), points_named(rules, black)}};
    if (!side_read(side, &position.side, &error))
        return answer_error(&error);
    json_text(answer_begin(), NULL, position_text(rules, &position).text);
    return answer_end();
}

EXPORT(perft, number) const char *call_perft(TEXT(RulesName) rules, const char *start, int depth) {
    Game game;
    Error error;
    if (!game_open(rules, start, &game, &error))
        return answer_error(&error);
    text_printf(answer_begin(), "%" PRIu64, perft(game.rules, &game.start, depth));
    return answer_end();
}
