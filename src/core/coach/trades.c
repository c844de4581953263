#include "coach/trades.h"

#include "coach/threats.h"

typedef struct {
    const Rules *rules;
    const Position *before;
    int least_loss; // below 0 for a gain
} Safest;

static void keep_if_safer(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Safest *safest = context;
    int taken = stones_taken(safest->before, after);
    if (-taken >= safest->least_loss)
        return;
    Haul reply = biggest_haul(safest->rules, after);
    int loss = (reply.turn.length > 0 ? reply.taken : 0) - taken;
    if (loss < safest->least_loss)
        safest->least_loss = loss;
}

static int taken_at(const Game *game, int index) {
    return stones_taken(game_position_at(game, index), game_position_at(game, index + 1));
}

static bool can_capture(const Rules *rules, const Position *position) {
    Moment moment = moment_at(position);
    StepList list;
    steps_list(rules, &moment, &list);
    return list.count > 0 && step_taken(rules, position, list.steps[0]) != 0;
}

Trade trade_at(const Game *game, int index) {
    const Position *before = game_position_at(game, index);
    const Position *after = game_position_at(game, index + 1);
    Trade trade = {
        .taken = taken_at(game, index),
        .lead = stone_lead(after, before->side),
        .exposed = can_capture(game->rules, after),
    };
    if (index + 1 == game->length || under_handicap(game->rules, before))
        return trade;
    int loss = taken_at(game, index + 1) - trade.taken;
    if (loss <= 0)
        return trade;
    Safest safest = {game->rules, before, loss};
    turns_visit(game->rules, before, keep_if_safer, &safest);
    trade.needless_loss = loss - safest.least_loss;
    return trade;
}
