// Opens people's files. It stands apart, so that a host which reads only its own records, as the
// streak game does, links neither the decoder nor SGF.
#include "notation/encoding.h"
#include "notation/record.h"
#include "notation/sgf.h"

bool reader_open(RecordReader *reader, const char *bytes, size_t length, const Rules *default_rules,
                 Error *error) {
    *reader = (RecordReader){.default_rules = default_rules};
    if (length > MAX_RECORD_BYTES)
        return REFUSE(error, longRecord, "a record is at most %d MiB", MAX_RECORD_BYTES >> 20);
    if (!encoding_decode(bytes, length, &reader->text, error))
        return false;
    reader->scanner = scanner_open(&reader->text);
    scanner_skip_title(&reader->scanner);
    reader->read_foreign = sgf_begins(&reader->scanner) ? sgf_read : NULL;
    return reader->read_foreign || reader_begin(reader, error);
}

bool records_visit(const char *bytes, size_t length, const Rules *default_rules,
                   RecordVisitor *visit, void *context, Error *error) {
    RecordReader reader;
    bool valid = reader_open(&reader, bytes, length, default_rules, error) &&
                 reader_visit(&reader, visit, context, error);
    reader_close(&reader);
    return valid;
}
