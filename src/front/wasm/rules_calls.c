// Calls about positions and records. They keep nothing between calls.
#include "notation/game_text.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"
#include "streak/streak_game.h"
#include "wasm/describe.h"

typedef struct {
    const Rules *rules;
    Position before;
    Text *out;
} Listing;

static void list_turn(const Turn *turn, const Position *after, void *context) {
    const Listing *listing = context;
    json_open(listing->out, NULL, '{');
    json_text(listing->out, "text", turn_text(turn).text);
    json_text(listing->out, "position", position_text(listing->rules, after).text);
    describe_turn(listing->out, "steps", listing->rules, &listing->before, turn);
    text_append(listing->out, "}");
}

// A position and its legal turns. An empty position is the start.
EXPORT(survey, Survey) const char *call_survey(TEXT(RulesName) rules_name, const char *position) {
    Game game;
    Error error;
    if (!game_open(rules_name, position, &game, &error))
        return answer_error(&error);
    Listing listing = {.rules = game.rules, .before = game.start, .out = answer_begin()};
    json_open(listing.out, NULL, '{');
    describe_position(listing.out, "board", &listing.before);
    json_open(listing.out, "turns", '[');
    turns_visit_in_order(listing.rules, &listing.before, list_turn, &listing);
    text_append(listing.out, "]}");
    return answer_end();
}

static void describe_game(Text *out, const Game *game) {
    json_open(out, NULL, '{');
    describe_position(out, "start", &game->start);
    json_open(out, "turns", '[');
    for (int i = 0; i < game->length; i++)
        describe_turn(out, NULL, game->rules, game_position_at(game, i), &game->turns[i].turn);
    text_append(out, "]");
    describe_outcome(out, "outcome", game->outcome);
    describe_link(out, game, UNFINISHED);
    text_append(out, "}");
}

// Replays one game of a record, counted from 0.
EXPORT(replay, Replay) const char *call_replay(const char *text, int index) {
    RecordReader reader;
    Record record = {0};
    Error error;
    bool found = reader_open_own(&reader, text, &TRADITIONAL_RULES, &error);
    while (found && reader.games <= index) {
        record_free(&record);
        found = reader_has_game(&reader) ? reader_next(&reader, &record, &error)
                                         : FAIL(&error, "there is no game %d", index + 1);
    }
    if (found)
        describe_game(answer_begin(), &record.game);
    record_free(&record);
    reader_close(&reader);
    return found ? answer_end() : answer_error(&error);
}

static bool describe_cuts(Record *record, int number, void *out, Error *error) {
    (void)number;
    const char *tag = tags_find(&record->tags, "Cut");
    Cuts cuts = {0};
    if (tag && !cuts_read(tag, &cuts, error))
        return false;
    json_open(out, NULL, '[');
    for (int clock = 0; clock < HOUSE_STEP_LIMIT; clock++)
        if (cuts.at[clock])
            json_number(out, NULL, clock);
    text_append(out, "]");
    return true;
}

// For each game of a record, the clocks just before its cut steps.
EXPORT(cutsByGame, number[][]) const char *call_cuts_by_game(const char *text) {
    Error error;
    Text *out = answer_begin();
    text_append(out, "[");
    bool valid = own_records_visit(text, &TRADITIONAL_RULES, describe_cuts, out, &error);
    text_append(out, "]");
    return valid ? answer_end() : answer_error(&error);
}
