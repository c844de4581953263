#include "notation/sgf.h"

#include "notation/asides.h"
#include "notation/boardspace.h"

#include <string.h>

enum { MAX_NAME = 15 };

static char peek_past_space(Scanner *scanner) {
    for (; scanner->cursor < scanner->end && strchr(" \t\n", *scanner->cursor); scanner->cursor++)
        scanner->line += *scanner->cursor == '\n';
    return (char)(scanner->cursor < scanner->end ? *scanner->cursor : '\0');
}

bool sgf_begins(const Scanner *scanner) {
    Scanner ahead = *scanner;
    if (peek_past_space(&ahead) != '(')
        return false;
    ahead.cursor++;
    return peek_past_space(&ahead) == ';';
}

bool sgf_has_property(const Scanner *scanner) {
    if (!scanner_sees(scanner, "(") || !sgf_begins(scanner))
        return false;
    Scanner ahead = *scanner;
    scanner_take(&ahead);
    scanner_skip(&ahead, "; \n");
    if (!is_letter(scanner_peek(&ahead)))
        return false;
    while (is_letter(scanner_peek(&ahead)) || scanner_sees(&ahead, "-0123456789"))
        scanner_take(&ahead);
    return scanner_sees(&ahead, "[");
}

// `value` may be NULL.
static bool read_value(Scanner *scanner, Text *value, Error *error) {
    int lines = 0;
    for (scanner->cursor++; scanner->cursor < scanner->end && *scanner->cursor != ']';
         scanner->cursor++) {
        scanner->cursor += *scanner->cursor == '\\' && scanner->cursor + 1 < scanner->end;
        lines += *scanner->cursor == '\n';
        if (value)
            text_append_bytes(value, scanner->cursor, 1);
    }
    if (scanner->cursor == scanner->end)
        return REFUSE(error, sgfOpenValue, "a value opened with [ is never closed");
    scanner->cursor++;
    scanner->line += lines;
    return !value || !value->failed || FAIL(error, OUT_OF_MEMORY);
}

// A game that is cut short ends where a line begins another, with its GM property.
static bool begins_another(Scanner ahead) {
    if (!scanner_accept(&ahead, "\n") || !sgf_has_property(&ahead))
        return false;
    scanner_skip(&ahead, "(; \n");
    return strncmp(ahead.cursor, "GM[", strlen("GM[")) == 0;
}

void sgf_skip(Scanner *scanner) {
    peek_past_space(scanner);
    int depth = 0;
    do {
        if (scanner_sees(scanner, "[")) {
            read_value(scanner, NULL, &(Error){0});
        } else {
            char c = scanner_take(scanner);
            depth += (c == '(') - (c == ')');
        }
    } while (depth > 0 && scanner_peek(scanner) && !begins_another(*scanner));
}

// A line of play. A fault in a variation only ends it.
typedef struct {
    Boardspace follower;
    bool is_variation;
    bool ended;
} Branch;

static bool take_property(Branch *branch, const char *name, Text *value, Error *error) {
    char empty[] = "";
    branch->ended = branch->ended || !boardspace_take(&branch->follower, name,
                                                      value->data ? value->data : empty, error);
    return !branch->ended || branch->is_variation;
}

static bool read_property(Scanner *scanner, Branch *branch, Error *error) {
    char name[MAX_NAME + 1] = "";
    size_t length = strcspn(scanner->cursor, "[;() \t\n");
    memcpy(name, scanner->cursor, length < MAX_NAME ? length : MAX_NAME);
    scanner->cursor += length;
    if (length == 0 || peek_past_space(scanner) != '[')
        return REFUSE(error, sgfProperty, "'%s' is not a property, such as P0[2 done]", name);
    do {
        Text value = {0};
        bool taken =
            read_value(scanner, &value, error) && take_property(branch, name, &value, error);
        text_free(&value);
        if (!taken)
            return false;
    } while (peek_past_space(scanner) == '[');
    return true;
}

typedef struct {
    Scanner *scanner;
    int variations;
    int variation_turns;
} TreeReader;

static bool read_tree(TreeReader *reader, Branch *branch, int depth, Error *error);

// Plays a branch on a copy of the game as it stood at the fork, after `length` turns.
static bool read_variation(TreeReader *reader, Branch fork, int length, int depth, Error *error) {
    Record record = {0};
    fork.is_variation = true;
    fork.ended |=
        reader->variations++ >= MAX_VARIATIONS || reader->variation_turns >= MAX_VARIATION_TURNS;
    if (!fork.ended) {
        Game before = game_until(&fork.follower.record->game, length);
        if (!game_copy(&before, 0, &record.game))
            return FAIL(error, OUT_OF_MEMORY);
    }
    fork.follower.record = &record;
    bool read = read_tree(reader, &fork, depth, error);
    if (record.game.length > length) {
        annotations_reach(fork.follower.tree, &record.game, &fork.follower.commented);
        reader->variation_turns += record.game.length - length;
    }
    record_free(&record);
    return read && (!fork.follower.tree->failed || FAIL(error, OUT_OF_MEMORY));
}

// Reads from a ( to its ).
static bool read_tree(TreeReader *reader, Branch *branch, int depth, Error *error) {
    Scanner *scanner = reader->scanner;
    if (depth > MAX_VARIATION_DEPTH)
        return REFUSE(error, deepVariations, "variations are more than %d deep",
                      MAX_VARIATION_DEPTH);
    Branch fork = *branch;
    int fork_length = -1;
    bool read = true;
    for (scanner->cursor++; read && peek_past_space(scanner) != ')';) {
        if (scanner->cursor == scanner->end)
            return REFUSE(error, sgfOpenGame, "a game opened with ( is never closed");
        if (*scanner->cursor == ';') {
            scanner->cursor++;
        } else if (*scanner->cursor != '(') {
            Branch stray = {.is_variation = true, .ended = true};
            read = read_property(scanner, fork_length < 0 ? branch : &stray, error);
        } else if (fork_length < 0) {
            fork = *branch;
            fork_length = branch->follower.record->game.length;
            read = read_tree(reader, branch, depth + 1, error);
        } else {
            // The first branch goes into the tree before the others.
            Boardspace *follower = &branch->follower;
            annotations_reach(follower->tree, &follower->record->game, &follower->commented);
            read = read_variation(reader, fork, fork_length, depth + 1, error);
        }
    }
    scanner->cursor += read;
    return read;
}

bool sgf_read(Scanner *scanner, Record *record, Error *error) {
    Branch main_line = {.follower = boardspace_start(record)};
    peek_past_space(scanner);
    return read_tree(&(TreeReader){.scanner = scanner}, &main_line, 0, error) &&
           boardspace_finish(&main_line.follower, error);
}
