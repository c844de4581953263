#include "cli/command.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"

#include <stdio.h>

typedef struct {
    const Rules *rules;
    json_t *turns; // NULL to print lines
} Listing;

static void list_turn(const Turn *turn, const Position *after, void *context) {
    const Listing *listing = context;
    TurnText text = turn_text(turn);
    PositionText position = position_text(listing->rules, after);
    if (listing->turns)
        json_array_append_new(listing->turns,
                              json_pack("{ssss}", "turn", text.text, "position", position.text));
    else
        printf("%s\t%s\n", text.text, position.text);
}

static int run_moves(const Arguments *arguments) {
    Listing listing = {.rules = &TRADITIONAL_RULES};
    Position position;
    Error error;
    if (!option_rules(arguments, &listing.rules, &error))
        return misuse(arguments, &error);
    if (!option_position(arguments, listing.rules, &position, &error))
        return refuse(&error);
    bool json = option_value(arguments, "json");
    listing.turns = json ? json_array() : NULL;
    turns_visit_in_order(listing.rules, &position, list_turn, &listing);
    return json ? print_json(json_pack("{so}", "turns", listing.turns)) : 0;
}

const Command MOVES_COMMAND = {
    .name = "moves",
    .summary = "List every legal turn, with the position after it",
    .options = {RULES_OPTION, POSITION_OPTION, JSON_OPTION},
    .example = "fanorona moves --rules house --position '9/9/2BW1B3/9/9 w'",
    .run = run_moves,
};
