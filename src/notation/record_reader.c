
#include "notation/position_text.h"
#include "notation/record.h"

#include <string.h>

// Reads one game, and keeps the place that an error would name.
typedef struct {
    Scanner *scanner;
    Record *record;
    int line;
    bool at_turn;
    int variant_line;
    int vela_line;
    int position_line;
} GameReader;

// A tag's value is scanned like the turns, so that its dash may be of any kind too.
static bool read_result_tag(const Text *value, Result *result, Error *error) {
    Scanner scanner = scanner_open(value);
    bool valid = scanner_advance(&scanner, error) &&
                 (scanner.token.kind == TOKEN_END || result_read(scanner.token.word, result));
    scanner_close(&scanner);
    return valid || REFUSE(error, result, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%.20s'",
                           text_string(value));
}

static bool advance(GameReader *reader, Error *error) {
    bool scanned = scanner_advance(reader->scanner, error);
    reader->line = reader->scanner->token.line;
    return scanned;
}

static bool read_tags(GameReader *reader, Error *error) {
    const Token *token = &reader->scanner->token;
    Record *record = reader->record;
    while (token->kind == TOKEN_TAG) {
        if (!tags_add(&record->tags, token->word, text_string(&token->value), error))
            return false;
        if (same_word(token->word, "Result") &&
            !read_result_tag(&token->value, &record->stated, error))
            return false;
        if (same_word(token->word, "Vela"))
            reader->vela_line = token->line;
        if (same_word(token->word, "Variant"))
            reader->variant_line = token->line;
        if (same_word(token->word, "FEN"))
            reader->position_line = token->line;
        if (!advance(reader, error))
            return false;
    }
    return true;
}

static bool read_vela(const char *eater, const Rules **rules, Error *error) {
    bool white = same_word(eater, "White") || same_word(eater, "Blancs");
    if (!white && !same_word(eater, "Black") && !same_word(eater, "Noirs"))
        return REFUSE(error, velaSide, "the Vela is White or Black, not '%.40s'", eater);
    if (*rules != &TRADITIONAL_RULES && !(*rules)->vela)
        return REFUSE(error, velaRules, "a vela is played in Fanoron-Tsivy, not %s",
                      (*rules)->variant);
    *rules = vela_rules(white ? WHITE : BLACK);
    return true;
}

static bool start_game(GameReader *reader, const Rules *default_rules, Error *error) {
    const char *variant = tags_find(&reader->record->tags, "Variant");
    const Rules *rules = variant ? rules_named(variant) : default_rules;
    if (!rules) {
        reader->line = reader->variant_line;
        return REFUSE(error, variant,
                      "the Variant '%.40s' is not House, Fanoron-Tsivy or Fanoron-Dimy", variant);
    }
    const char *eater = tags_find(&reader->record->tags, "Vela");
    if (eater && *eater && !read_vela(eater, &rules, error)) {
        reader->line = reader->vela_line;
        return false;
    }
    Position start = rules->start;
    const char *position = tags_find(&reader->record->tags, "FEN");
    if (position && !position_read(rules, position, &start, error)) {
        reader->line = reader->position_line;
        return FAIL_AT(error, "FEN");
    }
    reader->record->game = game_start(rules, &start);
    return true;
}

static bool state_result(Record *record, Result result, Error *error) {
    if (result == UNFINISHED)
        return true;
    if (record->stated != UNFINISHED && record->stated != result)
        return REFUSE(error, twoResults, "the game ends with %s, but its Result tag says %s",
                      result_text(result), result_text(record->stated));
    record->stated = result;
    return true;
}

static bool read_turns(GameReader *reader, Error *error) {
    const Token *token = &reader->scanner->token;
    while (token->kind == TOKEN_WORD) {
        Result result = UNFINISHED;
        if (result_read(token->word, &result))
            return state_result(reader->record, result, error) && advance(reader, error);
        if (!game_play_text(&reader->record->game, token->word, error)) {
            reader->at_turn = true;
            return false;
        }
        if (!advance(reader, error))
            return false;
    }
    return true;
}

bool reader_begin(RecordReader *reader, Error *error) {
    if (scanner_advance(&reader->scanner, error))
        return reader_has_game(reader) ||
               REFUSE(error, noGame, "there is no game here: no tags and no turns");
    error->place.line = reader->scanner.token.line;
    return FAIL_AT(error, "line %d", error->place.line);
}

bool reader_open_own(RecordReader *reader, const char *text, const Rules *default_rules,
                     Error *error) {
    *reader = (RecordReader){.default_rules = default_rules};
    text_append(&reader->text, text);
    reader->scanner = scanner_open(&reader->text);
    return reader->text.failed ? FAIL(error, OUT_OF_MEMORY) : reader_begin(reader, error);
}

void reader_close(RecordReader *reader) {
    scanner_close(&reader->scanner);
    text_free(&reader->text);
}

bool reader_has_game(const RecordReader *reader) {
    const char *rest = reader->scanner.cursor;
    return reader->read_foreign ? rest[strspn(rest, " \t\n")] != '\0'
                                : reader->scanner.token.kind != TOKEN_END;
}

bool reader_next(RecordReader *reader, Record *record, Error *error) {
    *record = (Record){0};
    reader->games++;
    GameReader game = {
        .scanner = &reader->scanner, .record = record, .line = reader->scanner.token.line};
    if (reader->read_foreign
            ? reader->read_foreign(&reader->scanner, record, error)
            : read_tags(&game, error) && start_game(&game, reader->default_rules, error) &&
                  read_turns(&game, error))
        return true;
    Place *place = &error->place;
    place->game = reader->games;
    place->line = reader->read_foreign ? reader->scanner.line : game.line;
    return game.at_turn ? FAIL_AT(error, "game %d, line %d, %s", place->game, place->line,
                                  blame_next_turn(&record->game, error).text)
                        : FAIL_AT(error, "game %d, line %d", place->game, place->line);
}

bool reader_visit(RecordReader *reader, RecordVisitor *visit, void *context, Error *error) {
    bool valid = true;
    while (valid && reader_has_game(reader)) {
        Record record;
        valid =
            reader_next(reader, &record, error) && visit(&record, reader->games, context, error);
        record_free(&record);
    }
    return valid;
}

bool own_records_visit(const char *text, const Rules *default_rules, RecordVisitor *visit,
                       void *context, Error *error) {
    RecordReader reader;
    bool valid = reader_open_own(&reader, text, default_rules, error) &&
                 reader_visit(&reader, visit, context, error);
    reader_close(&reader);
    return valid;
}
