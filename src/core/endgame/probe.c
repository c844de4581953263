#include "endgame/probe.h"

#include "endgame/house_probe.h"
#include "endgame/lead.h"
#include "rules/capture.h"
#include "rules/generator.h"

// How far past a turn to look for a third repetition, once some position has stood twice.
enum { TURNS_FOR_REPETITION = 2 };

static int turns_after(const EndgameTables *tables, const Position *position,
                       Position after[MAX_TABLE_TURNS]) {
    return turns_generate(best_instructions(), tables->rules, position, after, MAX_TABLE_TURNS);
}

static bool best_capture(const EndgameTables *tables, const Position *position, ProbeKind probe,
                         Value *value) {
    Position after[MAX_TABLE_TURNS];
    Wdl best = LOST;
    // Longer chains come later, and are likelier to win.
    for (int i = turns_after(
             tables,
             &(Position){{position->stones[WHITE], position->stones[BLACK]}, position->side, 0},
             after);
         i-- > 0 && best != WON;) {
        Value reply = value_of(LOST, 0);
        if (!ends_the_lead(tables->rules, position, &after[i]) &&
            !tables_value(tables, &after[i], probe == PROBE_DTC ? PROBE_WDL : probe, &reply))
            return false;
        best = -value_wdl(reply) > best ? (Wdl)-value_wdl(reply) : best;
    }
    *value = value_of(best, 1);
    return true;
}

bool tables_value(const EndgameTables *tables, const Position *position, ProbeKind probe,
                  Value *value) {
    Bitboard own = position->stones[position->side];
    Bitboard other = position->stones[other_side(position->side)];
    if (!own || !other) {
        *value = own ? value_of(WON, 1) : value_of(LOST, 0);
        return true;
    }
    if (capturing_stones(own, empty_points(tables->rules, position), other))
        return best_capture(tables, position, probe, value);
    return tables->read(tables->source, cell_of(tables->index, own, other), probe, value);
}

bool tables_full_value(const EndgameTables *tables, const Position *position, Value *value) {
    return tables_value(tables, position, PROBE_WDL, value) &&
           (*value == DRAW_VALUE || tables_value(tables, position, PROBE_DTC, value));
}

static bool turn_value(const EndgameTables *tables, const Position *before, const Position *after,
                       Value *value) {
    bool captures = after->stones[after->side] != before->stones[after->side];
    if (!tables_value(tables, after, captures ? PROBE_WDL : PROBE_DTC, value))
        return false;
    *value = value_at_clock(tables->rules, value_of_turn(*value, captures), before->clock);
    return true;
}

static bool count_traps(const EndgameTables *tables, RatedTurn *turn) {
    Position replies[MAX_TABLE_TURNS];
    for (int i = turns_after(tables, &turn->after, replies); i-- > 0;) {
        Value value = DRAW_VALUE;
        if (!turn_value(tables, &turn->after, &replies[i], &value))
            return false;
        turn->traps += value_wdl(value) == LOST;
    }
    return true;
}

// The defender of a win, or the winner of a loss, may find that its own best reply would stand a
// third time. So near the game's own positions a value is worked out again from the replies.
static bool value_in_game(const EndgameTables *tables, Game *game, const Position *after, int turns,
                          Value *value) {
    const Position before = *game_position(game);
    *value = DRAW_VALUE;
    if (game_would_repeat(game, after))
        return true;
    if (!turn_value(tables, &before, after, value))
        return false;
    Position replies[MAX_TABLE_TURNS];
    int count = turns > 0 && *value != DRAW_VALUE && after->clock > 0
                    ? turns_after(tables, after, replies)
                    : 0;
    if (count == 0)
        return true;
    Value best = value_of(LOST, 0);
    bool found = true;
    game->turns[game->length++].after = *after;
    for (int i = 0; found && i < count; i++) {
        Value reply = DRAW_VALUE;
        found = value_in_game(tables, game, &replies[i], turns - 1, &reply);
        best = value_merit(reply) > value_merit(best) ? reply : best;
    }
    game->length--;
    *value = value_of_turn(best, false);
    return found;
}

static bool any_stood_twice(const Game *game) {
    for (int i = game->length; i >= 0 && i > game->length - game_position(game)->clock; i--)
        if (game_times_stood(game, i) >= 2)
            return true;
    return false;
}

static bool rate_turn(const EndgameTables *tables, const Game *game, RatedTurn *turn) {
    if (tables->house)
        return house_rate_turn(tables->house, game_position(game), turn);
    int turns = any_stood_twice(game) ? TURNS_FOR_REPETITION : 0;
    Game scratch = *game;
    if (turns > 0 && !game_copy(game, turns, &scratch))
        return false;
    bool found = value_in_game(tables, &scratch, &turn->after, turns, &turn->value);
    if (turns > 0)
        game_free(&scratch);
    return found && (turn->value != DRAW_VALUE || game_would_repeat(game, &turn->after) ||
                     count_traps(tables, turn));
}

// Of captures that come to the same, the one that takes most leaves least to do.
static bool is_better(const RatedTurn *a, const RatedTurn *b) {
    if (a->value != b->value)
        return value_merit(a->value) > value_merit(b->value);
    if (a->traps != b->traps)
        return a->traps > b->traps;
    return count_points(a->after.stones[a->after.side]) <
           count_points(b->after.stones[b->after.side]);
}

bool tables_rate_turns(const EndgameTables *tables, const Game *game, RatedTurns *rated) {
    if (!tables_apply(tables, game->rules, game_position(game)))
        return false;
    Position after[MAX_TABLE_TURNS];
    int count = turns_after(tables, game_position(game), after);
    rated->count = 0;
    for (int i = 0; i < count; i++) {
        bool listed = false;
        for (int j = 0; j < i; j++)
            listed |= same_position(&after[i], &after[j]);
        RatedTurn turn = {.after = after[i]};
        if (listed)
            continue;
        if (!rate_turn(tables, game, &turn))
            return false;
        int place = rated->count++;
        for (; place > 0 && is_better(&turn, &rated->turns[place - 1]); place--)
            rated->turns[place] = rated->turns[place - 1];
        rated->turns[place] = turn;
    }
    return rated->count > 0;
}
