// Records (.fgn): tags, then numbered turns, then the result, for one game after another.
// The reader also takes Boardspace's SGF.
#pragma once

#include "notation/game_text.h"
#include "notation/scanner.h"

enum { MAX_RECORD_BYTES = 16 << 20 };

// One game of a record. Finish with record_free.
typedef struct {
    Game game;
    Tags tags;
    Result stated; // what the record says, which the board may not bear out
} Record;

void record_free(Record *record);

// The board's result if it has one, else the record's.
Result record_result(const Record *record);

// Appends a game. Variant, Vela, FEN and Result come from the game; other tags are kept as they
// are.
void record_write(const Record *record, Text *out);

// What is said of a turn. Each part may be NULL.
typedef struct {
    const char *mark;    // such as "?!"
    const char *comment; // words with single spaces between, and no braces
} Remark;

// The same, with a remark before the first turn and then one for each turn.
void record_write_remarked(const Record *record, const Remark *remarks, Text *out);

// Reads a game at a time, so memory follows the longest game and time the size of the file.
typedef struct {
    Text text;
    Scanner scanner;
    const Rules *default_rules;
    bool (*read_foreign)(Scanner *scanner, Record *record, Error *error); // NULL for .fgn
    int games;                                                            // begun so far
} RecordReader;

// `default_rules` serve games with no Variant tag. Refuses bytes that hold no game.
// Call reader_close whatever this returns.
bool reader_open(RecordReader *reader, const char *bytes, size_t length, const Rules *default_rules,
                 Error *error);

// The same for text that record_write wrote, which needs no decoding.
bool reader_open_own(RecordReader *reader, const char *text, const Rules *default_rules,
                     Error *error);

// How both of those end: it finds the first game of an .fgn text.
bool reader_begin(RecordReader *reader, Error *error);

void reader_close(RecordReader *reader);

bool reader_has_game(const RecordReader *reader);

// Replays the next game. Free the record whatever this returns. An error names the game, the line
// and the turn; the record then holds the turns before the fault, and the reader can only be
// closed.
bool reader_next(RecordReader *reader, Record *record, Error *error);

// `number` counts from 1. The visitor may take the record over, by emptying it.
typedef bool RecordVisitor(Record *record, int number, void *context, Error *error);

// Reads each game and visits it, until one is faulty or a visit fails.
bool reader_visit(RecordReader *reader, RecordVisitor *visit, void *context, Error *error);

// Each opens a reader, visits its games and closes it.
bool records_visit(const char *bytes, size_t length, const Rules *default_rules,
                   RecordVisitor *visit, void *context, Error *error);
bool own_records_visit(const char *text, const Rules *default_rules, RecordVisitor *visit,
                       void *context, Error *error);
