#include "wasm/session_bridge.h"

#include "notation/opening.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "wasm/describe.h"
#include "wasm/names.h"

#include <string.h>

static bool read_step(const Rules *rules, const char *text, Step *step) {
    Path path;
    bool valid = path_read(rules, text, &path, &(Error){0}) && path.length == 1;
    *step = (Step){path.points[0], path.points[1], .capture = (uint8_t)path.letters[0]};
    return valid;
}

Refusal event_read(const Session *session, const char *kind, const char *detail, Event *event) {
    const Game *game = &session->game;
    *event = (Event){0};
    while (event->kind < EVENT_KINDS &&
           (!EVENT_NAMES[event->kind] || strcmp(kind, EVENT_NAMES[event->kind]) != 0))
        event->kind++;
    Error error;
    bool valid = event->kind < EVENT_KINDS;
    if (event->kind == EVENT_STEP && !read_step(game->rules, detail, &event->step))
        return REFUSED_TOO_FAR;
    if (event->kind == EVENT_LIFT)
        valid = point_read(game->rules, detail, &event->step.from);
    else if (event->kind == EVENT_TURN)
        valid = turn_read(game->rules, game_position(game), detail, &event->turn, &error);
    else if (event->kind >= EVENT_RESIGN && event->kind <= EVENT_DECLINE_DRAW)
        valid = side_read(detail, &event->side, &error);
    return valid ? NOT_REFUSED : REFUSED_NOT_NOW;
}

static void describe_legal_steps(Text *out, const Session *session, const SessionView *view) {
    const Rules *rules = session->game.rules;
    StepList legal = {0};
    if (view->phase != PHASE_OVER)
        steps_list(rules, &view->moment, &legal);
    steps_sort(&legal);
    json_open(out, "legal", '[');
    for (int i = 0; i < legal.count; i++) {
        Turn turn = session->chain;
        turn.steps[turn.length++] = legal.steps[i];
        json_open(out, NULL, '{');
        Moment next = describe_step_members(out, rules, &view->moment, legal.steps[i]);
        json_text(out, "turn", turn_text(&turn).text);
        json_flag(out, "goesOn", in_chain(&next));
        text_append(out, "}");
    }
    text_append(out, "]");
}

static void describe_latest_turn(Text *out, const Game *game, const Turn *chain) {
    bool played = chain->length == 0 && game->length > 0;
    describe_turn(out, "latest", game->rules, game_position_at(game, game->length - played),
                  played ? &game->turns[game->length - 1].turn : chain);
}

static void describe_choice(Text *out, const Session *session) {
    Point from = session->choice.from;
    json_open(out, "choice", '{');
    json_text(out, "from", point_text(from).text);
    json_text(out, "to", point_text(session->choice.to).text);
    describe_points(out, "approach", session_choice_taken(session, APPROACH), from);
    describe_points(out, "withdrawal", session_choice_taken(session, WITHDRAWAL), from);
    text_append(out, "}");
}

static void describe_clocks(Text *out, const Clocks *clocks) {
    json_open(out, "clocks", '{');
    json_number(out, "start", clocks->control.start_ms);
    json_number(out, "increment", clocks->control.increment_ms);
    json_number(out, "white", clocks->left_ms[WHITE]);
    json_number(out, "black", clocks->left_ms[BLACK]);
    text_append(out, "}");
}

void describe_view(Text *out, const Session *session, const SessionView *view) {
    const Game *game = &session->game;
    const Rules *rules = game->rules;
    describe_line(out, "line", game);
    json_text(out, "chain", turn_text(&session->chain).text);
    json_text(out, "phase", PHASE_NAMES[view->phase]);
    describe_position(out, "board", &view->moment.position);
    json_text(out, "position", position_text(rules, game_position(game)).text);
    describe_side(out, "side", view->moment.position.side);
    describe_side(out, "first", game->start.side);
    describe_legal_steps(out, session, view);
    describe_latest_turn(out, game, &session->chain);
    describe_outcome(out, "outcome", view->outcome);
    json_number(out, "clockLimit", rules->clock_limit);
    json_flag(out, "countsSteps", rules->clock == COUNTS_STEPS);
    json_flag(out, "canUndo", view->can_undo);
    json_flag(out, "canRedo", view->can_redo);
    if (session->choosing)
        describe_choice(out, session);
    if (is_timed(&session->clocks))
        describe_clocks(out, &session->clocks);
    if (session->draw_offered)
        describe_side(out, "offerer", session->offerer);
    if (opening_name(game))
        json_text(out, "opening", opening_name(game));
    if (under_handicap(rules, game_position(game)))
        describe_side(out, "eater", rules->eater);
}
