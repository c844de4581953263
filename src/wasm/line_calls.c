// Calls that show a line's last moment, and say what may be played there.
#include "coach/threats.h"
#include "notation/opening.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"
#include "rules/perft.h"
#include "wasm/describe.h"
#include "wasm/line.h"

#include <inttypes.h>

// A game, and the steps of a turn that is still open.
typedef struct {
    Game game;
    Turn chain;
    Moment moment;
} Standing;

static bool read_standing(Standing *standing, const char *rules, const char *start,
                          const char *turns, const char *chain, Error *error) {
    standing->chain.length = 0;
    if (!line_replay(rules, start, turns, &standing->game, error) ||
        (*chain && !chain_read(&standing->game, chain, &standing->chain, error)))
        return false;
    standing->moment = game_moment(&standing->game, &standing->chain);
    return true;
}

static void describe_options(Text *out, const Standing *standing) {
    const Rules *rules = standing->game.rules;
    StepList legal = {0};
    if (standing->game.outcome.result == UNFINISHED)
        steps_list(rules, &standing->moment, &legal);
    steps_sort(&legal);
    json_open(out, "legal", '[');
    for (int i = 0; i < legal.count; i++) {
        Turn turn = standing->chain;
        turn.steps[turn.length++] = legal.steps[i];
        json_open(out, NULL, '{');
        Moment next = describe_step_members(out, rules, &standing->moment, legal.steps[i]);
        json_text(out, "turn", turn_text(&turn).text);
        json_flag(out, "goesOn", in_chain(&next));
        text_append(out, "}");
    }
    text_append(out, "]");
}

static void describe_view(Text *out, const Standing *standing) {
    const Game *game = &standing->game;
    const Rules *rules = game->rules;
    json_open(out, NULL, '{');
    describe_line(out, "line", game);
    describe_position(out, "board", &standing->moment.position);
    json_text(out, "position", position_text(rules, game_position(game)).text);
    describe_side(out, "side", standing->moment.position.side);
    describe_side(out, "first", game->start.side);
    describe_options(out, standing);
    describe_latest_turn(out, game, &standing->chain);
    describe_outcome(out, "outcome", game->outcome);
    json_number(out, "clockLimit", rules->clock_limit);
    json_flag(out, "countsSteps", rules->clock == COUNTS_STEPS);
    if (opening_name(game))
        json_text(out, "opening", opening_name(game));
    if (under_handicap(rules, game_position(game)))
        describe_side(out, "eater", rules->eater);
    text_append(out, "}");
}

EXPORT(view)
const char *call_view(const char *rules, const char *start, const char *turns, const char *chain) {
    Standing standing;
    Error error;
    bool valid = read_standing(&standing, rules, start, turns, chain, &error);
    if (valid)
        describe_view(answer_begin(), &standing);
    return conclude(&standing.game, valid, &error);
}

// Why the stone on `from` cannot move or, if `to` is not empty, cannot step there.
EXPORT(refusal)
const char *call_refusal(const char *rules, const char *start, const char *turns, const char *chain,
                         const char *from_name, const char *to_name) {
    Standing standing;
    Point from = 0;
    Point to = 0;
    Refusal refusal = REFUSED_NOT_NOW;
    if (read_standing(&standing, rules, start, turns, chain, &(Error){0}) &&
        standing.game.outcome.result == UNFINISHED &&
        point_read(standing.game.rules, from_name, &from)) {
        if (!*to_name)
            refusal = stone_refusal(standing.game.rules, &standing.moment, from);
        else if (point_read(standing.game.rules, to_name, &to))
            refusal = step_refusal(standing.game.rules, &standing.moment, from, to);
    }
    game_free(&standing.game);
    return answer_refusal(refusal);
}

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
EXPORT(threats)
const char *call_threats(const char *rules, const char *start, const char *turns,
                         const char *turn) {
    Game game;
    Error error;
    bool valid = line_replay(rules, start, turns, &game, &error);
    Side side = game_position(&game)->side;
    valid = valid && (!*turn || game_play_text(&game, turn, &error));
    if (valid && game.outcome.result == UNFINISHED)
        describe_threats(answer_begin(), game.rules, game_position(&game), side);
    else
        text_append(answer_begin(), "[]");
    return conclude(&game, valid, &error);
}

// The vela that is owed after a game with this result, or null.
EXPORT(velaAfter) const char *call_vela_after(const char *rules_name, const char *result_name) {
    const Rules *rules = rules_named(rules_name);
    Result result = UNFINISHED;
    const Rules *vela =
        rules && result_read(result_name, &result) ? vela_after(rules, result) : NULL;
    if (!vela)
        return "null";
    json_text(answer_begin(), NULL, vela->name);
    return answer_end();
}

static Bitboard points_named(const Rules *rules, const char *names) {
    Bitboard points = 0;
    for (Point point = 0; point_read(rules, names, &point); names += 2)
        points |= point_bit(point);
    return points;
}

// The text of a position, from each side's points run together, as in "a1c3". It may be invalid.
EXPORT(compose)
const char *call_compose(const char *rules_name, const char *white, const char *black,
                         const char *side) {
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

EXPORT(perft) const char *call_perft(const char *rules, const char *start, int depth) {
    Game game;
    Error error;
    if (!line_replay(rules, start, "", &game, &error))
        return answer_error(&error);
    text_printf(answer_begin(), "%" PRIu64, perft(game.rules, &game.start, depth));
    return answer_end();
}
