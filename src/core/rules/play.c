#include "rules/play.h"

const Play FANORONA_PLAY = {list_capture_steps, play_capture_step, capture_outcome};

void steps_list(const Rules *rules, const Moment *moment, StepList *list) {
    rules->play->list_steps(rules, moment, list);
}

Moment step_play(const Rules *rules, const Moment *moment, Step step) {
    return rules->play->play_step(rules, moment, step);
}

Outcome position_outcome(const Rules *rules, const Position *position) {
    return rules->play->outcome(rules, position);
}
