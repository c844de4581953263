#include "fuzz.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"

static void require_round_trips(const Rules *rules, const Position *position) {
    Position again;
    Error error;
    require(position_read(rules, position_text(rules, position).text, &again, &error));
    require(same_position(position, &again));
    Moment moment = moment_at(position);
    StepList legal;
    steps_list(rules, &moment, &legal);
    for (int i = 0; i < legal.count; i++) {
        Turn turn;
        require(turn_read(rules, position, step_text(legal.steps[i]).text, &turn, &error));
        require(turn.length == 1 && same_step(turn.steps[0], legal.steps[i]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    for (size_t i = 0; rules_at(i); i++) {
        Position position;
        Error error;
        if (position_read(rules_at(i), text, &position, &error))
            require_round_trips(rules_at(i), &position);
        else
            require_printable(error.message);
    }
    free(text);
    return 0;
}
