#include "base/numbers.h"
#include "cli/endgame_options.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"

#include <stdio.h>

typedef struct {
    const RatedTurn *rated;
    json_t *turns; // NULL to print lines
} Listing;

static json_t *value_json(const RatedTurn *rated) {
    Value value = rated->value;
    json_t *json = json_pack(
        "{ssso}", "value", wdl_name(value_wdl(value)), "distance",
        value == DRAW_VALUE || rated->on_count ? json_null() : json_integer(value_distance(value)));
    if (rated->on_count)
        json_object_set_new(json, "onCount", json_true());
    return json;
}

static void print_value(const char *label, const RatedTurn *rated) {
    Value value = rated->value;
    printf("%s\t%s", label, wdl_name(value_wdl(value)));
    if (rated->on_count)
        fputs("\ton the count", stdout);
    else if (value != DRAW_VALUE)
        printf("\t%d", value_distance(value));
    putchar('\n');
}

static void list_if_same(const Turn *turn, const Position *after, void *context) {
    const Listing *listing = context;
    if (!same_position(after, &listing->rated->after))
        return;
    if (!listing->turns) {
        print_value(turn_text(turn).text, listing->rated);
        return;
    }
    json_t *entry = value_json(listing->rated);
    json_object_set_new(entry, "turn", json_string(turn_text(turn).text));
    json_array_append_new(listing->turns, entry);
}

static int print_probe(const Game *game, const RatedTurns *rated, bool json) {
    const Position *position = game_position(game);
    Result result = game->outcome.result;
    RatedTurn ended = {.value = value_of((Wdl)(half_points_for(result, position->side) - 1), 0),
                       .on_count = game->outcome.ending == ENDED_STEP_LIMIT && result != DRAWN};
    const RatedTurn *value = rated->count > 0 ? &rated->turns[0] : &ended;
    Listing listing = {.turns = json ? json_array() : NULL};
    if (!json)
        print_value(position_text(game->rules, position).text, value);
    for (int i = 0; i < rated->count; i++) {
        listing.rated = &rated->turns[i];
        turns_visit_in_order(game->rules, position, list_if_same, &listing);
    }
    if (!json)
        return 0;
    json_t *answer = value_json(value);
    json_object_set_new(answer, "turns", listing.turns);
    return print_json(answer);
}

static bool explain_lack(const Tablebase *tablebase, const Rules *rules, int stones, Error *error) {
    if (tablebase_met_unreadable(tablebase))
        return FAIL(error, "the tables that can be read do not hold this position");
    return FAIL(error,
                "a table that it needs is missing or damaged; "
                "'fanorona tables build%s --stones %d' makes it",
                rules_flag(rules), stones);
}

static bool rate(const Arguments *arguments, int most, const Game *game, RatedTurns *rated,
                 Error *error) {
    const Position *position = game_position(game);
    int stones = stones_in(position);
    if (stones > most)
        return FAIL(error, "--position has %d stones, and the tables stop at %d", stones, most);
    if (game->outcome.result == win_for(position->side))
        return FAIL(error, "--position: the side to move has already won");
    Tablebase *tablebase = option_tablebase(arguments, error);
    bool found =
        tablebase && (game->outcome.result != UNFINISHED ||
                      tables_rate_turns(tablebase_tables(tablebase, game->rules), game, rated) ||
                      explain_lack(tablebase, game->rules, stones, error));
    tablebase_close(tablebase);
    return found;
}

static int run_probe(const Arguments *arguments) {
    int most = MAX_TABLE_STONES;
    Position position;
    const Rules *rules = NULL;
    Error error;
    if (!option_table_rules(arguments, &rules, &error) ||
        !option_number(arguments, "stones", (Range){2, MAX_TABLE_STONES}, &most, &error) ||
        !(option_value(arguments, "position") || FAIL(&error, "--position is missing")))
        return misuse(arguments, &error);
    if (!option_position(arguments, rules, &position, &error))
        return refuse(&error);
    most = rules == &HOUSE_RULES ? least(most, MAX_HOUSE_STONES) : most;
    Game game = game_start(rules, &position);
    RatedTurns rated = {0};
    return rate(arguments, most, &game, &rated, &error)
               ? print_probe(&game, &rated, option_value(arguments, "json"))
               : refuse(&error);
}

const Command TABLES_PROBE_COMMAND = {
    .name = "tables probe",
    .summary = "Give the exact value of an endgame, and of each of its turns",
    .options = {{"position", "P", "the position"},
                TABLE_RULES_OPTION,
                FOLDER_OPTION,
                {"stones", "N", "refuse a position with more (default: 8)"},
                JSON_OPTION},
    .example = "fanorona tables probe --position '8B/9/4W4/3W5/9 w'",
    .run = run_probe,
};
