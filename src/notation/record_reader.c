#include "notation/encoding.h"
#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/sgf.h"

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
    return valid ||
           FAIL(error, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%.20s'", text_string(value));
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
        return FAIL(error, "the Vela is White or Black, not '%.40s'", eater);
    if (*rules != &TRADITIONAL_RULES && !(*rules)->vela)
        return FAIL(error, "a vela is played in Fanoron-Tsivy, not %s", (*rules)->variant);
    *rules = vela_rules(white ? WHITE : BLACK);
    return true;
}

static bool start_game(GameReader *reader, const Rules *default_rules, Error *error) {
    const char *variant = tags_find(&reader->record->tags, "Variant");
    const Rules *rules = variant ? rules_named(variant) : default_rules;
    if (!rules) {
        reader->line = reader->variant_line;
        return FAIL(error, "the Variant '%.40s' is not House, Fanoron-Tsivy or Fanoron-Dimy",
                    variant);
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
        return FAIL(error, "the game ends with %s, but its Result tag says %s", result_text(result),
                    result_text(record->stated));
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

bool reader_open(RecordReader *reader, const char *bytes, size_t length, const Rules *default_rules,
                 Error *error) {
    *reader = (RecordReader){.default_rules = default_rules};
    if (length > MAX_RECORD_BYTES)
        return FAIL(error, "a record is at most %d MiB", MAX_RECORD_BYTES >> 20);
    if (!encoding_decode(bytes, length, &reader->text, error))
        return false;
    reader->scanner = scanner_open(&reader->text);
    scanner_skip_title(&reader->scanner);
    if ((reader->sgf = sgf_begins(&reader->scanner)))
        return true;
    if (!scanner_advance(&reader->scanner, error))
        return FAIL_AT(error, "line %d", reader->scanner.token.line);
    return reader_has_game(reader) || FAIL(error, "there is no game here: no tags and no turns");
}

void reader_close(RecordReader *reader) {
    scanner_close(&reader->scanner);
    text_free(&reader->text);
}

bool reader_has_game(const RecordReader *reader) {
    const char *rest = reader->scanner.cursor;
    return reader->sgf ? rest[strspn(rest, " \t\n")] != '\0'
                       : reader->scanner.token.kind != TOKEN_END;
}

bool reader_next(RecordReader *reader, Record *record, Error *error) {
    *record = (Record){0};
    reader->games++;
    if (reader->sgf)
        return sgf_read(&reader->scanner, record, error) ||
               FAIL_AT(error, "game %d, line %d", reader->games, reader->scanner.line);
    GameReader game = {
        .scanner = &reader->scanner, .record = record, .line = reader->scanner.token.line};
    if (read_tags(&game, error) && start_game(&game, reader->default_rules, error) &&
        read_turns(&game, error))
        return true;
    if (game.at_turn)
        error_locate(error, "game %d, line %d, %s", reader->games, game.line,
                     turn_place(&record->game, record->game.length).text);
    else
        error_locate(error, "game %d, line %d", reader->games, game.line);
    return false;
}

bool records_visit(const char *bytes, size_t length, const Rules *default_rules,
                   RecordVisitor *visit, void *context, Error *error) {
    RecordReader reader;
    bool valid = reader_open(&reader, bytes, length, default_rules, error);
    while (valid && reader_has_game(&reader)) {
        Record record;
        valid =
            reader_next(&reader, &record, error) && visit(&record, reader.games, context, error);
        record_free(&record);
    }
    reader_close(&reader);
    return valid;
}
