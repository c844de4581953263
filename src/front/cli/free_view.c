#include "cli/free_view.h"

#include "cli/diagram.h"
#include "notation/opening.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "rules/telo.h"

#include <stdio.h>

void print_free_turn(const Game *played) {
    printf("%s plays %s", side_name(game_position_at(played, played->length - 1)->side),
           turn_text(&played->turns[played->length - 1].turn).text);
    if (last_taken(played))
        printf(", taking %d", count_points(last_taken(played)));
    if (played->length == 1 && opening_name(played))
        printf(": the opening called %s", opening_name(played));
    puts(".");
}

static void print_ending(const Rules *rules, Outcome outcome) {
    static const char *const REASONS[] = {
        [ENDED_ALL_TAKEN] = "all the other side's stones are taken",
        [ENDED_BLOCKED] = "the other side is blocked",
        [ENDED_STEP_LIMIT] = "the stones are counted at the last step",
        [ENDED_QUIET_LIMIT] = "too many turns have passed with no capture",
        [ENDED_REPETITION] = "the same position has stood three times",
        [ENDED_STARVED] = "the eater has no capture",
        [ENDED_IN_LINE] = "three stones stand in a line",
        [ENDED_RESIGNED] = "the other side resigned",
        [ENDED_AGREED] = "it was agreed",
        [ENDED_ON_TIME] = "the other side ran out of time"};
    Result result = outcome.result;
    printf("%s: %s.\n",
           result == DRAWN        ? "A draw"
           : result == WHITE_WINS ? "White wins"
                                  : "Black wins",
           REASONS[outcome.ending]);
    const Rules *vela = vela_after(rules, result);
    if (vela)
        printf("%s may play the vela: type vela.\n", side_name(vela->eater));
    puts("Type new to play again, undo, or save FILE.");
}

static void print_side(const FreeGame *game, const Position *position, Side side) {
    printf("%s (", side_name(side));
    if (game->level != PERSON && side != game->player)
        printf("level %d, ", game->level);
    printf("%c) %d", side == WHITE ? 'W' : 'B', count_points(position->stones[side]));
    int left_ms = game->session.clocks.left_ms[side];
    if (is_timed(&game->session.clocks))
        printf(" [%d:%02d]", left_ms / 60000, left_ms / 1000 % 60);
}

void print_free_game(const FreeGame *game, bool flipped) {
    const Rules *rules = game->session.game.rules;
    SessionView view = session_view(&game->session);
    Moment moment = view.moment;
    const Position *position = &moment.position;
    Marks marks = marks_for(&game->session.game, &moment);
    marks.flipped = flipped;
    putchar('\n');
    diagram_print(rules, position, marks);
    putchar('\n');
    print_side(game, position, WHITE);
    fputs(", ", stdout);
    print_side(game, position, BLACK);
    printf(rules->clock == COUNTS_STEPS || is_telo(rules) ? ". Step %d of %d.\n"
                                                          : ". Turns with no capture: %d of %d.\n",
           position->clock, rules->clock_limit);
    if (view.phase == PHASE_OVER) {
        print_ending(rules, view.outcome);
    } else if (marks.highlighted) {
        printf(in_chain(&moment) ? "%s may capture again, or type end:\n" : "%s must capture:\n",
               side_name(position->side));
        print_steps(rules, &moment);
    } else if (stones_in_hand(rules, position, position->side)) {
        printf("%s to place a stone: type its point, such as b2.\n", side_name(position->side));
    } else {
        printf("%s to step%s.\n", side_name(position->side),
               under_handicap(rules, position) ? ", taking nothing and leaving the eater a capture"
                                               : "");
    }
}

void print_free_help(void) {
    puts("  e2-e3        step a stone; add A or W if it could capture both ways\n"
         "  b2           in Telo, place a stone\n"
         "  d4, end      in a chain, step the same stone on, or stop\n"
         "  undo, redo   take back a step of a chain or your last turn, or play it again\n"
         "  hint         ask the master\n"
         "  moves        list the legal steps\n"
         "  list         show the game so far\n"
         "  board, flip  show the board again, or from the other side\n"
         "  draw, resign offer a draw, or give up; resign white or resign black says who\n"
         "  new, vela    start again, or play the vela that a defeat earns\n"
         "  save FILE    write the record to a new file\n"
         "  quit         leave");
}
