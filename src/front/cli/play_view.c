#include "cli/play_view.h"

#include "cli/diagram.h"
#include "notation/turn_text.h"

#include <stdio.h>

void print_last_turn(const Game *game) {
    bool player = game_position_at(game, game->length - 1)->side == PLAYER;
    printf("%s %s", player ? "You play" : "The computer plays",
           turn_text(&game->turns[game->length - 1].turn).text);
    int taken = count_points(last_taken(game));
    if (taken > 0)
        printf(", taking %d", taken);
    puts(".");
}

static void print_result(const Run *run) {
    const Game *game = &run->session.game;
    bool won = run_continues(run);
    const char *verdict = won ? "You win" : "You lose";
    printf("%s: ", game->outcome.result == DRAWN ? "A draw" : verdict);
    if (game->outcome.ending == ENDED_ALL_TAKEN)
        printf("%s stones are taken.\n", won ? "all the computer's" : "all your");
    else if (game->outcome.ending == ENDED_BLOCKED)
        printf("%s blocked.\n", won ? "the computer is" : "you are");
    else
        printf("%d stones to %d at step %d.\n", count_points(game_position(game)->stones[WHITE]),
               count_points(game_position(game)->stones[BLACK]), HOUSE_STEP_LIMIT);
}

static void print_what_next(const Run *run, const Moment *moment, bool must_capture) {
    Phase phase = run_view(run).phase;
    if (phase == PHASE_OVER && !run->interrupted)
        print_result(run);
    if (run_continues(run)) {
        printf("Your streak is %d. Type next to play on, or save FILE.\n", run->streak);
    } else if (phase == PHASE_OVER) {
        printf("The run ends at a streak of %d. Type new to start again, or save FILE.\n",
               run->streak);
    } else if (phase == PHASE_CHOICE) {
        printf("That captures both ways. Type a to approach (x%d), w to withdraw (x%d), or "
               "cancel.\n",
               count_points(session_choice_taken(&run->session, APPROACH)),
               count_points(session_choice_taken(&run->session, WITHDRAWAL)));
    } else if (must_capture) {
        puts(in_chain(moment) ? "Capture again, or type end:" : "You must capture:");
        print_steps(&HOUSE_RULES, moment);
    } else {
        puts("Your turn. Nothing can be taken, so step any stone.");
    }
}

void print_run(const Run *run, int best) {
    Moment moment = run_view(run).moment;
    const Position *position = &moment.position;
    Marks marks = marks_for(&run->session.game, &moment);
    int streak = run->opponent.streak;
    printf("\nStreak %d, best %d. The computer looks %d steps ahead, and is careless %.3g%% of the "
           "time.\n\n",
           run->streak, best, opponent_depth(streak), 100 * opponent_careless_chance(streak));
    diagram_print(&HOUSE_RULES, position, marks);
    printf("\nYou (W) %d, computer (B) %d. Step %d of %d%s\n",
           count_points(position->stones[WHITE]), count_points(position->stones[BLACK]),
           position->clock, HOUSE_STEP_LIMIT,
           step_limit_is_near(position->clock) ? ": then the side with more stones wins!" : ".");
    print_what_next(run, &moment, marks.highlighted != 0);
}

void print_play_help(void) {
    puts("Take the computer's stones by stepping up to a row of them (A) or away from one (W).\n"
         "  e2-e3       step a stone; add A or W to say how it captures\n"
         "  d4          in a chain, step the same stone on; or type it all, as in d2-e3-d4\n"
         "  end         end a chain early\n"
         "  moves       list the legal steps\n"
         "  board       show the board again\n"
         "  next        after a win, start the run's next game\n"
         "  new         give up this run and start another\n"
         "  save FILE   write the run's record to a new file\n"
         "  quit        leave");
}
