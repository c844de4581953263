#include "notation/game_reader.h"
#include "notation/position_text.h"

bool refuse_result(const char *text, Error *error) {
    return REFUSE(error, result, "a result is 1-0, 0-1, 1/2-1/2 or *, not '%.20s'", text);
}

bool refuse_no_game(Error *error) {
    return REFUSE(error, noGame, "there is no game here: no tags and no turns");
}

bool game_reader_tag(GameReader *reader, const Tag *tag, Error *error) {
    if (same_word(tag->name, "Vela"))
        reader->vela_line = reader->line;
    if (same_word(tag->name, "Variant"))
        reader->variant_line = reader->line;
    if (same_word(tag->name, "FEN"))
        reader->position_line = reader->line;
    return tags_add(&reader->record->tags, tag->name, tag->value, error);
}

static bool read_vela(const char *eater, const Rules **rules, Error *error) {
    bool white =
        same_word(eater, "White") || same_word(eater, "Blancs") || same_word(eater, "Fotsy");
    if (!white && !same_word(eater, "Black") && !same_word(eater, "Noirs") &&
        !same_word(eater, "Mainty"))
        return REFUSE(error, velaSide, "the Vela is White or Black, not '%.40s'", eater);
    if (*rules != &TRADITIONAL_RULES && !(*rules)->vela)
        return REFUSE(error, velaRules, "a vela is played in Fanoron-Tsivy, not %s",
                      (*rules)->variant);
    *rules = vela_rules(white ? WHITE : BLACK);
    return true;
}

bool game_reader_start(GameReader *reader, Error *error) {
    const char *variant = tags_find(&reader->record->tags, "Variant");
    const Rules *rules = variant ? rules_named(variant) : reader->default_rules;
    if (!rules) {
        reader->line = reader->variant_line;
        return REFUSE(
            error, variant,
            "the Variant '%.40s' is not House, Fanoron-Tsivy, Fanoron-Dimy or Fanoron-Telo",
            variant);
    }
    const char *eater = tags_find(&reader->record->tags, "Vela");
    if (eater && *eater && !read_vela(eater, &rules, error)) {
        reader->line = reader->vela_line;
        return false;
    }
    Position start = rules->start;
    const char *position = tags_find(&reader->record->tags, "FEN");
    if (position && !same_word(position, "startpos") &&
        !position_read(rules, position, &start, error)) {
        reader->line = reader->position_line;
        return FAIL_AT(error, "FEN");
    }
    reader->record->game = game_start(rules, &start);
    return true;
}

bool game_reader_result(GameReader *reader, Result result, Error *error) {
    Record *record = reader->record;
    if (result == UNFINISHED)
        return true;
    if (record->stated != UNFINISHED && record->stated != result)
        return REFUSE(error, twoResults, "the game ends with %s, but its Result tag says %s",
                      result_text(result), result_text(record->stated));
    record->stated = result;
    return true;
}

static bool read_own_turn(GameReader *reader, const char *word, Error *error) {
    reader->at_turn = !game_play_text(&reader->record->game, word, error);
    return !reader->at_turn;
}

// Passes over spaces, and gives the character after them.
static char next_part(GameReader *reader) {
    scanner_skip(reader->scanner, " \n");
    reader->line = reader->scanner->line;
    return scanner_peek(reader->scanner);
}

static bool read_own_tags(GameReader *reader, Error *error) {
    for (Tag tag; next_part(reader) == '[';) {
        if (!scanner_read_tag(reader->scanner, &tag, error) ||
            !game_reader_tag(reader, &tag, error))
            return false;
        if (same_word(tag.name, "Result") && !result_read(tag.value, &reader->record->stated))
            return refuse_result(tag.value, error);
    }
    return true;
}

static bool read_own_game(GameReader *reader, Error *error) {
    if (!read_own_tags(reader, error) || !game_reader_start(reader, error))
        return false;
    while (next_part(reader) && !scanner_sees(reader->scanner, "[")) {
        char word[MAX_WORD + 1];
        Result result = UNFINISHED;
        if (!scanner_read_word(reader->scanner, " \n.", MAX_WORD, word, error))
            return false;
        if (result_read(word, &result)) {
            scanner_skip(reader->scanner, " \n");
            return game_reader_result(reader, result, error);
        }
        if (is_digit(word[0]) && scanner_sees(reader->scanner, "."))
            scanner_skip(reader->scanner, ".");
        else if (!read_own_turn(reader, word, error))
            return false;
    }
    return true;
}

bool reader_open_own(RecordReader *reader, const char *text, const Rules *default_rules,
                     Error *error) {
    *reader = (RecordReader){.default_rules = default_rules, .read_game = read_own_game};
    text_append(&reader->text, text);
    if (reader->text.failed)
        return FAIL(error, OUT_OF_MEMORY);
    reader->scanner = scanner_open(text_string(&reader->text));
    scanner_skip(&reader->scanner, " \n");
    return reader_has_game(reader) || refuse_no_game(error);
}

void reader_close(RecordReader *reader) {
    text_free(&reader->text);
}

bool reader_has_game(const RecordReader *reader) {
    return reader->scanner.cursor != reader->scanner.end;
}

bool reader_next(RecordReader *reader, Record *record, Error *error) {
    *record = (Record){0};
    reader->game_start = reader->scanner;
    GameReader game = {.scanner = &reader->scanner,
                       .default_rules = reader->default_rules,
                       .record = record,
                       .is_first = reader->games++ == 0};
    if (reader->read_game(&game, error)) {
        Error *fault = record->annotations.variation_fault;
        if (fault) {
            fault->place.game = reader->games;
            error_locate(fault, "game %d, line %d", reader->games, fault->place.line);
        }
        return true;
    }
    Place *place = &error->place;
    place->game = reader->games;
    place->line = game.line;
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
