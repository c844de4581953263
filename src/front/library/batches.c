#include "base/rng.h"
#include "library/actions.h"
#include "library/bridge.h"
#include "library/observation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(FANORONA_MAX_TURN_ACTIONS == MAX_TURN_STEPS + 1, "a turn's steps, and its end");

typedef struct {
    Game game;
    Turn chain;    // the steps of the turn under way
    Moment moment; // after them
    int chosen;    // the action that a step has checked, and has yet to take
    int legal_count;
    int16_t legal[MAX_STEPS + 1];
} Slot;

struct fanorona_batch {
    Game start;
    bool auto_reset;
    Actions actions;
    Observer observer;
    int size;
    Slot slots[];
};

static bool is_over(const Slot *slot) {
    return slot->game.outcome.result != UNFINISHED;
}

static void list_legal(const Actions *actions, Slot *slot) {
    slot->legal_count = 0;
    if (is_over(slot))
        return;
    StepList list;
    steps_list(slot->game.rules, &slot->moment, &list);
    for (int i = 0; i < list.count; i++)
        slot->legal[slot->legal_count++] = (int16_t)action_of(actions, list.steps[i]);
    if (in_chain(&slot->moment))
        slot->legal[slot->legal_count++] = (int16_t)actions->end;
}

static void begin_turn(Slot *slot, const Position *position) {
    slot->chain.length = 0;
    slot->moment.position = *position;
    slot->moment.chain = (Chain){0};
}

// It keeps the memory of the game before.
static void restart(const fanorona_batch *batch, Slot *slot) {
    Game fresh = batch->start;
    fresh.turns = slot->game.turns;
    fresh.capacity = slot->game.capacity;
    slot->game = fresh;
    begin_turn(slot, &fresh.start);
}

fanorona_shape fanorona_batch_shape(const fanorona_batch *batch) {
    const Rules *rules = batch->start.rules;
    return (fanorona_shape){batch->size, OBSERVATION_PLANES, board_ranks(rules->points),
                            rules->files, batch->actions.count};
}

// Follows every change to a game. `reached` is the result that a step has just given it.
static void publish(fanorona_batch *batch, size_t index, Result reached,
                    const fanorona_arrays *arrays) {
    Slot *slot = &batch->slots[index];
    list_legal(&batch->actions, slot);
    if (arrays->observations) {
        size_t length = OBSERVATION_PLANES * (size_t)count_points(batch->start.rules->points);
        observation_write(&batch->observer, &slot->game, &slot->moment,
                          arrays->observations + index * length);
    }
    if (arrays->masks) {
        bool *mask = arrays->masks + index * batch->actions.count;
        memset(mask, 0, batch->actions.count);
        for (int i = 0; i < slot->legal_count; i++)
            mask[slot->legal[i]] = true;
    }
    if (arrays->sides)
        arrays->sides[index] = (uint8_t)slot->moment.position.side;
    for (Side side = WHITE; arrays->rewards && side <= BLACK; side++)
        arrays->rewards[2 * index + side] =
            reached == UNFINISHED ? 0 : (float)(half_points_for(reached, side) - 1);
    if (arrays->done)
        arrays->done[index] = reached != UNFINISHED || is_over(slot);
}

void fanorona_batch_reset(fanorona_batch *batch, const bool *which, const fanorona_arrays *arrays) {
    for (int i = 0; i < batch->size; i++)
        if (!which || which[i]) {
            restart(batch, &batch->slots[i]);
            publish(batch, i, UNFINISHED, arrays);
        }
}

fanorona_batch *fanorona_batch_new(int size, const char *rules, const char *position,
                                   bool auto_reset, fanorona_error *error) {
    Error cause = {.message = OUT_OF_MEMORY};
    Game start;
    fanorona_batch *batch = NULL;
    if (check_range("a batch's size", size, 1, FANORONA_MAX_BATCH, &cause) &&
        game_open(rules, position ? position : "", &start, &cause) && game_goes_on(&start, &cause))
        batch = calloc(1, sizeof *batch + size * sizeof(Slot));
    if (!report(batch != NULL, &cause, error))
        return NULL;
    batch->start = start;
    batch->auto_reset = auto_reset;
    batch->size = size;
    actions_list(start.rules, &batch->actions);
    observer_start(&batch->observer);
    fanorona_batch_reset(batch, NULL, &(fanorona_arrays){0});
    return batch;
}

void fanorona_batch_free(fanorona_batch *batch) {
    for (int i = 0; batch && i < batch->size; i++)
        game_free(&batch->slots[i].game);
    free(batch);
}

fanorona_text fanorona_batch_action_text(const fanorona_batch *batch, int action) {
    if (action < 0 || action >= batch->actions.count)
        return public_text("");
    return action == batch->actions.end ? public_text("end")
                                        : public_text(step_text(batch->actions.steps[action]).text);
}

// Always false.
static bool refuse_action(const fanorona_batch *batch, const Slot *slot, int64_t action,
                          Error *cause) {
    if (action < 0 || action >= batch->actions.count)
        return FAIL(cause, "an action is from 0 to %d, not %" PRId64, batch->actions.count - 1,
                    action);
    fanorona_text text = fanorona_batch_action_text(batch, (int)action);
    Path path;
    Turn turn;
    if (action == batch->actions.end)
        error_set(cause, "no chain is open");
    else if (path_read(slot->game.rules, text.text, &path, cause) &&
             path_resolve(slot->game.rules, &slot->moment, &path, &turn, cause))
        error_set(cause, "that step captures, as %s", turn_text(&turn).text);
    return FAIL_AT(cause, "action %d (%s) is illegal", (int)action, text.text);
}

static bool make_room_for_a_turn(Game *game, Error *cause) {
    enum { SPARE_TURNS = 64 };
    Game roomier;
    if (game->length < game->capacity)
        return true;
    if (!game_copy(game, game->length + SPARE_TURNS, &roomier))
        return FAIL(cause, OUT_OF_MEMORY);
    game_free(game);
    *game = roomier;
    return true;
}

// Does all that could fail in taking the action.
static bool choose(const fanorona_batch *batch, Slot *slot, int64_t action, Error *cause) {
    for (int i = 0; i < slot->legal_count; i++)
        if (slot->legal[i] == action) {
            slot->chosen = slot->legal[i];
            return make_room_for_a_turn(&slot->game, cause);
        }
    return is_over(slot) || refuse_action(batch, slot, action, cause);
}

static Result take_chosen(const Actions *actions, Slot *slot) {
    if (slot->chosen != actions->end) {
        Step step = actions->steps[slot->chosen];
        slot->chain.steps[slot->chain.length++] = step;
        slot->moment = step_play(slot->game.rules, &slot->moment, step);
        if (in_chain(&slot->moment))
            return UNFINISHED;
    }
    Position after = chain_stop(&slot->moment);
    game_play_to(&slot->game, &slot->chain, &after);
    begin_turn(slot, &after);
    return slot->game.outcome.result;
}

// The games' turns lie far apart, and waiting for that memory would take a tenth of a step.
static void prefetch_next_turn(const Game *game) {
    if (game->length == 0 || game->length == game->capacity)
        return;
    const PlayedTurn *next = &game->turns[game->length];
    __builtin_prefetch(&next[-1].after);
    __builtin_prefetch(&next->turn);
    __builtin_prefetch(&next->turn.steps[MAX_TURN_STEPS * 2 / 3]);
    __builtin_prefetch(&next->after.clock);
}

bool fanorona_batch_step(fanorona_batch *batch, const int64_t *actions,
                         const fanorona_arrays *arrays, fanorona_error *error) {
    Error cause;
    for (int i = 0; i < batch->size; i++)
        if (!choose(batch, &batch->slots[i], actions[i], &cause))
            return report(FAIL_AT(&cause, "game %d", i), &cause, error);
    for (int i = 0; i < batch->size; i++) {
        Slot *slot = &batch->slots[i];
        if (i + 2 < batch->size)
            prefetch_next_turn(&batch->slots[i + 2].game);
        Result reached = is_over(slot) ? UNFINISHED : take_chosen(&batch->actions, slot);
        if (batch->auto_reset && is_over(slot))
            restart(batch, slot);
        publish(batch, i, reached, arrays);
    }
    return true;
}

void fanorona_batch_random_actions(const fanorona_batch *batch, uint64_t seed, int64_t *actions) {
    Rng rng = {seed};
    for (int i = 0; i < batch->size; i++) {
        const Slot *slot = &batch->slots[i];
        actions[i] = is_over(slot) ? NO_ACTION : slot->legal[rng_draw(&rng, slot->legal_count)];
    }
}

static bool check_index(const fanorona_batch *batch, int index, Error *cause) {
    return check_range("a game's index", index, 0, batch->size - 1, cause);
}

int fanorona_batch_turn_actions(const fanorona_batch *batch, int index, const char *turn,
                                int64_t actions[FANORONA_MAX_TURN_ACTIONS], fanorona_error *error) {
    const Rules *rules = batch->start.rules;
    Error cause;
    if (!check_index(batch, index, &cause))
        return report(false, &cause, error);
    const Slot *slot = &batch->slots[index];
    Path path;
    Turn steps;
    if (!game_goes_on(&slot->game, &cause) || !path_read(rules, turn, &path, &cause) ||
        !path_resolve(rules, &slot->moment, &path, &steps, &cause))
        return report(FAIL_AT(&cause, "game %d", index), &cause, error);
    int count = 0;
    for (; count < steps.length; count++)
        actions[count] = action_of(&batch->actions, steps.steps[count]);
    Moment after = turn_play(rules, &slot->moment, &steps);
    if (in_chain(&after))
        actions[count++] = batch->actions.end;
    return count;
}

fanorona_game *fanorona_batch_game(const fanorona_batch *batch, int index, fanorona_text *chain,
                                   fanorona_error *error) {
    Error cause;
    if (!report(check_index(batch, index, &cause), &cause, error))
        return NULL;
    const Slot *slot = &batch->slots[index];
    fanorona_game *game = public_game(&slot->game, &cause);
    if (report(game != NULL, &cause, error) && chain)
        *chain = public_text(turn_text(&slot->chain).text);
    return game;
}

bool fanorona_batch_load(fanorona_batch *batch, int index, const fanorona_game *game,
                         const char *chain, const fanorona_arrays *arrays, fanorona_error *error) {
    const Game *own = &game->record.game;
    const Rules *rules = batch->start.rules;
    Error cause = {.message = OUT_OF_MEMORY};
    Turn steps = {0};
    Game copy;
    bool ready = check_index(batch, index, &cause) &&
                 (own->rules == rules ||
                  FAIL(&cause, "the batch plays %s, not %s", rules->name, own->rules->name)) &&
                 (!batch->auto_reset || game_goes_on(own, &cause)) &&
                 (!chain || !*chain || chain_read(own, chain, &steps, &cause)) &&
                 game_copy(own, 0, &copy);
    if (!ready)
        return report(false, &cause, error);
    Slot *slot = &batch->slots[index];
    game_free(&slot->game);
    *slot = (Slot){copy, steps, .moment = game_moment(&copy, &steps)};
    publish(batch, index, UNFINISHED, arrays);
    return true;
}
