#include "streak/opponent.h"

#include "cli/command.h"
#include "notation/turn_text.h"
#include "streak/lookahead.h"

#include <stdio.h>

static int print_scores(const Position *position, int streak, bool json) {
    Moment moment = moment_at(position);
    StepList list;
    steps_list(&HOUSE_RULES, &moment, &list);
    steps_sort(&list);
    json_t *scores = json ? json_array() : NULL;
    for (int i = 0; i < list.count; i++) {
        TurnText step = step_text(list.steps[i]);
        int value = lookahead_value(&moment, list.steps[i], opponent_depth(streak));
        if (json)
            json_array_append_new(scores, json_pack("{sssi}", "step", step.text, "value", value));
        else
            printf("%s\t%d\n", step.text, value);
    }
    return json ? print_json(json_pack("{so}", "scores", scores)) : 0;
}

static int print_turn(const Position *position, Opponent opponent, bool json) {
    Turn turn = opponent_turn(opponent, position, NULL, &(Cuts){0});
    if (json)
        return print_json(json_pack("{sssb}", "turn", turn_text(&turn).text, "careless",
                                    opponent_is_careless(opponent, position)));
    puts(turn_text(&turn).text);
    return 0;
}

static int run_opponent(const Arguments *arguments) {
    bool scores = option_value(arguments, "scores");
    Opponent opponent = {0};
    Error error;
    if (!option_value(arguments, "streak"))
        return misuse(arguments, &(Error){.message = "--streak is missing"});
    if (!scores && !option_value(arguments, "seed"))
        return misuse(arguments,
                      &(Error){.message = "--seed is missing (only --scores needs none)"});
    if (!option_number(arguments, "streak", (Range){0, MAX_STREAK}, &opponent.streak, &error) ||
        !option_seed(arguments, &opponent.seed, &error))
        return misuse(arguments, &error);

    Game game;
    if (!option_game(arguments, &HOUSE_RULES, &game, &error))
        return refuse(&error);
    bool json = option_value(arguments, "json");
    return scores ? print_scores(&game.start, opponent.streak, json)
                  : print_turn(&game.start, opponent, json);
}

const Command OPPONENT_COMMAND = {
    .name = "opponent",
    .summary = "Give the streak opponent's turn, under house rules",
    .options = {{"streak", "N", "the run's wins so far, 0 to 1000000"},
                {"seed", "HEX", "the run's seed, up to 16 hex digits"},
                POSITION_OPTION,
                {"scores", NULL, "give the value of each first step instead"},
                JSON_OPTION},
    .example = "fanorona opponent --streak 4 --seed 4d2 --position '9/9/9/1B7/4W4 b 63'",
    .run = run_opponent,
};
