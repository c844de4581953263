// Records (.fgn): tags, then numbered turns, then the result, for one game after another.
// The reader also takes Boardspace's SGF.
#pragma once

#include "notation/annotations.h"
#include "notation/game_text.h"

enum { MAX_RECORD_BYTES = 16 << 20 };

// One game of a record. Finish with record_free.
typedef struct {
    Game game;
    Tags tags;
    Result stated; // what the record says, which the board may not bear out
    Annotations annotations;
} Record;

void record_free(Record *record);

// The board's result if it has one, else the record's.
Result record_result(const Record *record);

// Appends a game's tags and turns. Variant, Vela, FEN and Result come from the game; other tags are
// kept as they are. The Hall of Fame compares this as text, so its layout is fixed.
void record_write(const Record *record, Text *out);

// The same, with its marks, comments and variations.
void record_write_annotated(const Record *record, Text *out);

// The same, as Fanorona-Engine reads it. Refuses rules that it does not play.
bool record_write_for_engine(const Record *record, Text *out, Error *error);

// What is said of a turn. Each part may be NULL.
typedef struct {
    const char *mark;    // such as "?!"
    const char *comment; // words with single spaces between, and no braces
} Remark;

// Annotated, with a further remark before the first turn and then one for each turn. A turn that
// has a mark keeps it.
void record_write_remarked(const Record *record, const Remark *remarks, Text *out);

typedef struct GameReader GameReader;

// Reads a game at a time, so memory follows the longest game and time the size of the file.
typedef struct {
    Text text;
    Scanner scanner; // at the next game, or the end
    Scanner game_start;
    const Rules *default_rules;
    bool (*read_game)(GameReader *reader, Error *error);
    int games; // begun so far
} RecordReader;

// `default_rules` serve games with no Variant tag. Refuses bytes that hold no game.
// Call reader_close whatever this returns.
bool reader_open(RecordReader *reader, const char *bytes, size_t length, const Rules *default_rules,
                 Error *error);

// The same for text that record_write wrote, which needs no decoding and has no annotations.
bool reader_open_own(RecordReader *reader, const char *text, const Rules *default_rules,
                     Error *error);

void reader_close(RecordReader *reader);

bool reader_has_game(const RecordReader *reader);

// Replays the next game. Free the record whatever this returns. An error names the game, the line
// and the turn; the record then holds the turns before the fault, and the reader must be
// closed or skip the game.
bool reader_next(RecordReader *reader, Record *record, Error *error);

// Passes over the rest of the game that reader_next has just refused. For reader_open only.
void reader_skip_faulty(RecordReader *reader);

// `number` counts from 1. The visitor may take the record over, by emptying it.
typedef bool RecordVisitor(Record *record, int number, void *context, Error *error);

// Reads each game and visits it, until one is faulty or a visit fails.
bool reader_visit(RecordReader *reader, RecordVisitor *visit, void *context, Error *error);

// Each opens a reader, visits its games and closes it.
bool records_visit(const char *bytes, size_t length, const Rules *default_rules,
                   RecordVisitor *visit, void *context, Error *error);
bool own_records_visit(const char *text, const Rules *default_rules, RecordVisitor *visit,
                       void *context, Error *error);
