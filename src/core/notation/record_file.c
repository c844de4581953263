// Opens people's files. It stands apart, so that a front end which reads only its own records, as
// the streak game does, links neither the decoder, nor other spellings, nor SGF.
#include "notation/encoding.h"
#include "notation/fgn.h"
#include "notation/sgf.h"

static Scanner game_beginning(const Scanner *scanner, bool is_first) {
    return is_first ? fgn_past_title(*scanner) : *scanner;
}

static bool read_any_game(GameReader *reader, Error *error) {
    Scanner start = game_beginning(reader->scanner, reader->is_first);
    if (!sgf_begins(&start))
        return fgn_read(reader, error);
    *reader->scanner = start;
    bool read = sgf_read(reader->scanner, reader->record, error);
    reader->line = reader->scanner->line;
    if (read && !fgn_has_game(*reader->scanner))
        reader->scanner->cursor = reader->scanner->end;
    return read;
}

bool reader_open(RecordReader *reader, const char *bytes, size_t length, const Rules *default_rules,
                 Error *error) {
    *reader = (RecordReader){.default_rules = default_rules, .read_game = read_any_game};
    if (length > MAX_RECORD_BYTES)
        return REFUSE(error, longRecord, "a record is at most %d MiB", MAX_RECORD_BYTES >> 20);
    if (!encoding_decode(bytes, length, &reader->text, error))
        return false;
    reader->scanner = scanner_open(text_string(&reader->text));
    Scanner start = fgn_past_title(reader->scanner);
    return sgf_begins(&start) || fgn_has_game(start) || refuse_no_game(error);
}

void reader_skip_faulty(RecordReader *reader) {
    reader->scanner = game_beginning(&reader->game_start, reader->games == 1);
    if (sgf_begins(&reader->scanner))
        sgf_skip(&reader->scanner);
    else
        fgn_skip(&reader->scanner);
    if (!fgn_has_game(reader->scanner))
        reader->scanner.cursor = reader->scanner.end;
}

bool records_visit(const char *bytes, size_t length, const Rules *default_rules,
                   RecordVisitor *visit, void *context, Error *error) {
    RecordReader reader;
    bool valid = reader_open(&reader, bytes, length, default_rules, error) &&
                 reader_visit(&reader, visit, context, error);
    reader_close(&reader);
    return valid;
}
