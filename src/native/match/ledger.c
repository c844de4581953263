#include "match/ledger.h"

#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LABELS = 5 };

typedef struct {
    const char *name;
    char value[MAX_TAG_VALUE];
} Label;

static void describe_entrant(const Entrant *entrant, Label *name, Label *pace) {
    snprintf(name->value, sizeof name->value, "%s%s%s", entrant->command,
             entrant->options.length ? " < " : "", text_string(&entrant->options));
    for (char *letter = name->value; *letter; letter++)
        *letter = (char)((unsigned char)*letter < ' ' ? ';' : *letter);
    if (entrant->choose)
        snprintf(pace->value, sizeof pace->value, "no limit");
    else if (entrant->pace.turn_ms)
        snprintf(pace->value, sizeof pace->value, "%d ms a turn", entrant->pace.turn_ms);
    else
        snprintf(pace->value, sizeof pace->value, "%d+%d ms", entrant->pace.clock_ms,
                 entrant->pace.increment_ms);
}

static void make_labels(const Match *match, int round, Label labels[LABELS]) {
    static const char *const NAMES[LABELS] = {"Round", "White", "Black", "WhiteTime", "BlackTime"};
    for (int i = 0; i < LABELS; i++)
        labels[i].name = NAMES[i];
    snprintf(labels[0].value, sizeof labels[0].value, "%d", round);
    describe_entrant(&match->entrants[(round + 1) % 2], &labels[1], &labels[3]);
    describe_entrant(&match->entrants[round % 2], &labels[2], &labels[4]);
}

bool ledger_label(const Match *match, int round, Record *record, Error *error) {
    Label labels[LABELS];
    make_labels(match, round, labels);
    for (int i = 0; i < LABELS; i++)
        if (!tags_add(&record->tags, labels[i].name, labels[i].value, error))
            return false;
    return true;
}

bool ledger_label_forfeit(Record *record, Side loser, const char *reason, Error *error) {
    record->stated = win_for(other_side(loser));
    return tags_add(&record->tags, "Forfeit", reason, error);
}

static void count_pair(Ledger *ledger, int pair, Record records[2]) {
    int half_points[2];
    for (Side side = WHITE; side <= BLACK; side++) {
        Result result = record_result(&records[side]);
        half_points[side] = result == DRAWN ? 1 : 2 * (result == win_for(side));
        if (tags_find(&records[side].tags, "Forfeit"))
            ledger->result.forfeits[half_points[side] > 0]++;
    }
    tally_add(&ledger->result.tally, half_points[0], half_points[1]);
    ledger->finished[pair] = true;
    const Audience *audience = &ledger->match->audience;
    for (int i = 0; audience->take_game && i < 2; i++)
        audience->take_game(&records[i], audience->context);
}

static bool belongs(const Match *match, int round, const Record *record) {
    Label labels[LABELS];
    make_labels(match, round, labels);
    Game opening;
    bool same =
        opening_play(&match->openings, (round - 1) / 2, &opening) &&
        record->game.rules == opening.rules && record->game.length >= opening.length &&
        same_position(game_position(&opening), game_position_at(&record->game, opening.length));
    game_free(&opening);
    for (int i = 0; same && i < LABELS; i++) {
        const char *value = tags_find(&record->tags, labels[i].name);
        same = value && strcmp(value, labels[i].value) == 0;
    }
    return same && record_result(record) != UNFINISHED;
}

static bool resume_pair(Ledger *ledger, Record records[2], Error *error) {
    const char *text = tags_find(&records[0].tags, "Round");
    uint64_t round = 0;
    if (!text || !number_read(text, strlen(text), MAX_MATCH_GAMES, &round) || round % 2 == 0 ||
        ledger->finished[round / 2] || !belongs(ledger->match, (int)round, &records[0]) ||
        !belongs(ledger->match, (int)round + 1, &records[1]))
        return FAIL(error, "it holds games that are not of this match, so it was left as it is");
    count_pair(ledger, (int)round / 2, records);
    return true;
}

static bool resume(Ledger *ledger, const Text *contents, Error *error) {
    RecordReader reader;
    bool read = reader_open(&reader, contents->data, contents->length, &TRADITIONAL_RULES, error);
    while (read && reader_has_game(&reader)) {
        Record records[2] = {0};
        read = reader_next(&reader, &records[0], error) &&
               (!reader_has_game(&reader) || reader_next(&reader, &records[1], error)) &&
               resume_pair(ledger, records, error);
        record_free(&records[0]);
        record_free(&records[1]);
    }
    reader_close(&reader);
    return read;
}

bool ledger_open(Ledger *ledger, const Match *match, Error *error) {
    *ledger = (Ledger){match, .finished = calloc(MAX_MATCH_GAMES / 2, sizeof(bool))};
    if (!ledger->finished)
        return FAIL(error, OUT_OF_MEMORY);
    if (!match->records)
        return true;
    Text contents = {0};
    ledger->file = fopen(match->records, "ae");
    bool opened = (ledger->file || FAIL(error, "%s", strerror(errno))) &&
                  descriptor_lock(fileno(ledger->file), "another match is writing to it", error) &&
                  file_read(match->records, MAX_RECORD_BYTES, &contents, error) &&
                  (contents.length == 0 || resume(ledger, &contents, error));
    text_free(&contents);
    return opened || FAIL_AT(error, "%s", match->records);
}

void ledger_close(Ledger *ledger) {
    if (ledger->file)
        fclose(ledger->file);
    free(ledger->finished);
}

static bool append_whole(FILE *file, const Text *text, Error *error) {
    int descriptor = fileno(file);
    off_t length = lseek(descriptor, 0, SEEK_END);
    errno = ENOSPC; // a short write sets none
    if (write(descriptor, text->data, text->length) == (ssize_t)text->length)
        return true;
    error_set(error, "cannot keep the games: %s", strerror(errno));
    return ftruncate(descriptor, length) == 0 ? false : FAIL_AT(error, "half a game was left");
}

static bool append_pair(FILE *file, const Record records[2], Error *error) {
    Text text = {0};
    record_write(&records[0], &text);
    record_write(&records[1], &text);
    text_append(&text, "\n");
    bool kept = text.failed ? FAIL(error, OUT_OF_MEMORY) : append_whole(file, &text, error);
    text_free(&text);
    return kept;
}

bool ledger_add(Ledger *ledger, int pair, Record records[2], Error *error) {
    if (ledger->file && !append_pair(ledger->file, records, error))
        return false;
    count_pair(ledger, pair, records);
    return true;
}
