#include "session/clocks.h"

#include "base/numbers.h"

#include <string.h>

Clocks clocks_start(TimeControl control) {
    if (control.start_ms == 0)
        return (Clocks){0};
    return (Clocks){
        control, {control.start_ms, control.start_ms}, .began_ms = {control.start_ms}, .turns = 1};
}

void clocks_charge(Clocks *clocks, Side mover, int64_t now_ms) {
    int64_t spent_ms = clocks->charged_until_ms ? now_ms - clocks->charged_until_ms : 0;
    int *left_ms = &clocks->left_ms[mover];
    // A front end's clock may be set back.
    if (spent_ms > 0)
        *left_ms = spent_ms < *left_ms ? *left_ms - (int)spent_ms : 0;
}

void clocks_end_turn(Clocks *clocks, Side mover) {
    if (!is_timed(clocks))
        return;
    clocks->left_ms[mover] =
        least(clocks->left_ms[mover] + clocks->control.increment_ms, MAX_CLOCK_MS);
    if (clocks->turns == REMEMBERED_TURNS)
        memmove(clocks->began_ms, clocks->began_ms + 1, --clocks->turns * sizeof *clocks->began_ms);
    clocks->began_ms[clocks->turns++] = clocks->left_ms[other_side(mover)];
}

void clocks_restart_turn(Clocks *clocks, Side mover) {
    if (!is_timed(clocks))
        return;
    clocks->left_ms[mover] = clocks->began_ms[clocks->turns - 1];
    // A loss on time that was saved with no turn times leaves nothing to go back to.
    if (clocks->left_ms[mover] == 0)
        *clocks = (Clocks){0};
}

void clocks_take_back(Clocks *clocks, Side mover) {
    if (clocks->turns > 1)
        clocks->turns--;
    else // That turn is not remembered, but its increment at least goes back.
        clocks->began_ms[0] = greatest(clocks->left_ms[mover] - clocks->control.increment_ms, 1);
    clocks_restart_turn(clocks, mover);
}
