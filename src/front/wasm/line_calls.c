// Calls about a line or a position that need no search.
#include "coach/threats.h"
#include "coach/trades.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"
#include "rules/match.h"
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

// What each of the line's turns took, and what it proved to cost.
EXPORT(trades, Trade[]) const char *call_trades(TEXT(Line) line) {
    Game game;
    Error error;
    if (!line_replay(line, &game, &error))
        return conclude(&game, false, &error);
    Text *out = answer_begin();
    json_open(out, NULL, '[');
    for (int i = 0; i < game.length; i++) {
        Trade trade = trade_at(&game, i);
        json_open(out, NULL, '{');
        describe_side(out, "side", game_position_at(&game, i)->side);
        json_number(out, "steps", game.turns[i].turn.length);
        json_number(out, "taken", trade.taken);
        json_number(out, "lead", trade.lead);
        json_flag(out, "exposed", trade.exposed);
        json_number(out, "needlessLoss", trade.needless_loss);
        text_append(out, "}");
    }
    text_append(out, "]");
    return conclude(&game, true, &error);
}

static void describe_score(Text *out, MatchScore score) {
    json_open(out, "score", '{');
    json_number(out, "white", score.half_points[WHITE]);
    json_number(out, "black", score.half_points[BLACK]);
    json_number(out, "velas", score.velas);
    text_append(out, "}");
}

static void describe_next_game(Text *out, const char *key, NextGame next) {
    if (!next.rules)
        return;
    json_open(out, key, '{');
    json_text(out, "rules", next.rules->name);
    json_flag(out, "swapsSides", next.swaps_sides);
    describe_score(out, next.score);
    text_append(out, "}");
}

// How a match stands with this game, given each side's half points and the velas before it.
EXPORT(matchAfter, Match)
const char *call_match_after(TEXT(Line) line, TEXT(Result) result_name, int white, int black,
                             int velas) {
    Game game;
    Error error;
    if (!line_replay(line, &game, &error))
        return conclude(&game, false, &error);
    Result result = UNFINISHED;
    result_read(result_name, &result);
    MatchScore before = {{white, black}, velas};
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    describe_score(out, match_score(before, &game, result));
    describe_next_game(out, "rematch", match_rematch(before, &game, result));
    describe_next_game(out, "vela", match_vela(before, &game, result));
    json_flag(out, "paysVela", match_pays_vela(&game, result));
    text_append(out, "}");
    return conclude(&game, true, &error);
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
