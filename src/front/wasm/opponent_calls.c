// Calls to the streak opponent. They keep nothing between calls, and so can run in a worker.
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "streak/lookahead.h"
#include "streak/streak_game.h"
#include "wasm/call.h"

static bool read_question(const char *text, int streak, Position *position, Error *error) {
    if (streak < 0 || streak > MAX_STREAK)
        return FAIL(error, "a streak is from 0 to %d", MAX_STREAK);
    return position_read(&HOUSE_RULES, text, position, error) &&
           (position_outcome(&HOUSE_RULES, position).result == UNFINISHED ||
            FAIL(error, "the game is over"));
}

EXPORT(opponentTurn, Reply)
const char *call_opponent_turn(const char *text, int streak, const char *seed) {
    Opponent opponent = {.streak = streak};
    Position position;
    Error error;
    if (!read_question(text, streak, &position, &error) || !seed_read(seed, &opponent.seed, &error))
        return answer_error(&error);
    Cuts cuts = {0};
    Turn turn = opponent_turn(opponent, &position, &(Clock){platform_now, NULL}, &cuts);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_text(out, "turn", turn_text(&turn).text);
    json_flag(out, "careless", opponent_is_careless(opponent, &position));
    json_open(out, "cuts", '"');
    cuts_write(&cuts, out);
    text_append(out, "\"}");
    return answer_end();
}

// With this the tests hold the WebAssembly build to the values of the native one.
EXPORT(opponentScores, Record<string, number>)
const char *call_opponent_scores(const char *text, int streak) {
    Position position;
    Error error;
    if (!read_question(text, streak, &position, &error))
        return answer_error(&error);
    Moment moment = moment_at(&position);
    StepList legal;
    steps_list(&HOUSE_RULES, &moment, &legal);
    steps_sort(&legal);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    for (int i = 0; i < legal.count; i++)
        json_number(out, step_text(legal.steps[i]).text,
                    lookahead_value(&moment, legal.steps[i], opponent_depth(streak)));
    text_append(out, "}");
    return answer_end();
}

EXPORT(opponentStrength, Strength) const char *call_opponent_strength(int streak) {
    // This module's printf has no floating point, to keep the first load small.
    double digits = opponent_careless_chance(streak);
    int exponent = 0;
    for (; digits > 0 && digits < 1e5; exponent--)
        digits *= 10;
    text_printf(answer_begin(), "{\"depth\":%d,\"careless\":%de%d}", opponent_depth(streak),
                (int)__builtin_nearbyint(digits), exponent);
    return answer_end();
}
