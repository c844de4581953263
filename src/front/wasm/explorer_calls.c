// Calls for the opening explorer. The page fetches its file, and passes that with each call.
#include "coach/explorer.h"
#include "notation/opening.h"
#include "notation/position_text.h"
#include "wasm/line.h"

// The same however the position was reached.
static PositionText without_clock(const Rules *rules, Position position) {
    position.clock = 0;
    return position_text(rules, &position);
}

static void describe_explored(Text *out, const Game *game, const Explored *explored,
                              const ExploredTurn *turn) {
    const Position *before = game_position(game);
    PlayedTurn played = {turn->turn, turn->after};
    const char *name = opening_name(&(Game){game->rules, *before, &played, .length = 1});
    Side mover = before->side;
    json_open(out, NULL, '{');
    describe_advice(out, game->rules, before, &turn->turn);
    json_text(out, "after", without_clock(game->rules, turn->after).text);
    if (name)
        json_text(out, "name", name);
    json_number(out, "score", mover == WHITE ? turn->score : -turn->score);
    if (turn->proved)
        json_text(out, "proved",
                  turn->proved == PROVED_DRAW
                      ? "draw"
                      : side_key(turn->proved == PROVED_WIN ? mover : other_side(mover)));
    json_flag(out, "sound", explored_is_sound(explored, turn));
    json_open(out, "games", '{');
    json_number(out, side_key(mover), (int)turn->games[2]);
    json_number(out, "draw", (int)turn->games[1]);
    json_number(out, side_key(other_side(mover)), (int)turn->games[0]);
    text_append(out, "}}");
}

EXPORT(explore, Explored)
const char *call_explore(const char *bytes, size_t length, TEXT(Line) line) {
    static Explored explored;
    Game game;
    Error error;
    bool valid = line_replay(line, &game, &error) &&
                 explorer_find((Shipped){(const unsigned char *)bytes, length}, game.rules,
                               game_position(&game), &explored, &error);
    if (!valid)
        return conclude(&game, false, &error);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_text(out, "position", without_clock(game.rules, *game_position(&game)).text);
    json_open(out, "turns", '[');
    for (int i = 0; i < explored.count; i++)
        describe_explored(out, &game, &explored, &explored.turns[i]);
    text_append(out, "]}");
    return conclude(&game, true, &error);
}

// The start and the position after each turn, as `explore` names them.
EXPORT(positionsAlong, string[]) const char *call_positions_along(TEXT(Line) line) {
    Game game;
    Error error;
    bool valid = line_replay(line, &game, &error);
    Text *out = answer_begin();
    json_open(out, NULL, '[');
    for (int i = 0; valid && i <= game.length; i++)
        json_text(out, NULL, without_clock(game.rules, *game_position_at(&game, i)).text);
    text_append(out, "]");
    return conclude(&game, valid, &error);
}
