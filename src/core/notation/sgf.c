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

// A line of play. A fault in a variation only ends it, and the rest becomes a comment.
typedef struct {
    Boardspace follower;
    bool is_variation;
    bool ended;
} Branch;

// Adds to the comment on the last turn that the branch has played.
static void comment_on(Branch *branch, Scanner text) {
    Boardspace *follower = &branch->follower;
    int node = annotations_reach(follower->tree, &follower->record->game, &follower->commented);
    annotations_comment(follower->tree, node, text);
}

// False if the fault is the whole game's.
static bool end_at_fault(Branch *branch, const Error *fault, int line) {
    if (!branch->is_variation || !fault->code)
        return false;
    branch->ended = true;
    annotations_note_fault(branch->follower.tree, fault, line);
    return true;
}

static bool take_property(Branch *branch, const char *name, Text *value, int line, Error *error) {
    char empty[] = "";
    return branch->ended ||
           boardspace_take(&branch->follower, name, value->data ? value->data : empty, error) ||
           end_at_fault(branch, error, line);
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
        bool taken = read_value(scanner, &value, error) &&
                     take_property(branch, name, &value, scanner->line, error);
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

// SGF allows no property after a branch, so one that stands there belongs to no line of play.
static bool read_stray_property(Scanner *scanner, Branch fork, Error *error) {
    Scanner text = *scanner;
    if (!read_property(scanner, &(Branch){.ended = true}, error))
        return false;
    if (!fork.ended) {
        Error fault;
        (void)REFUSE(&fault, sgfAfterBranch, "a property after a branch belongs to no line");
        annotations_note_fault(fork.follower.tree, &fault, text.line);
        text.end = scanner->cursor;
        annotations_comment(fork.follower.tree, fork.follower.commented.node, text);
    }
    return true;
}

// Plays a branch on a copy of the game as it stood at the fork.
static bool read_variation(TreeReader *reader, Branch fork, int depth, Error *error) {
    Annotations *tree = fork.follower.tree;
    int length = fork.follower.commented.depth;
    Scanner text = *reader->scanner;
    bool past_limit = !fork.ended && (reader->variations++ >= MAX_VARIATIONS ||
                                      reader->variation_turns >= MAX_VARIATION_TURNS);
    Record record = {0};
    fork.is_variation = true;
    fork.ended |= past_limit;
    if (!fork.ended) {
        Game before = game_until(&fork.follower.record->game, length);
        if (!game_copy(&before, 0, &record.game))
            return FAIL(error, OUT_OF_MEMORY);
    }
    fork.follower.record = &record;
    bool read = read_tree(reader, &fork, depth, error);
    if (past_limit) {
        note_variation_limit(tree, text.line);
        text.end = reader->scanner->cursor;
        comment_on(&fork, text);
    }
    if (record.game.length > length) {
        annotations_reach(tree, &record.game, &fork.follower.commented);
        reader->variation_turns += record.game.length - length;
    }
    // A record has one result, its main line's.
    if (record.stated != UNFINISHED)
        comment_on(&fork, scanner_open(result_text(record.stated)));
    record_free(&record);
    return read;
}

// Reads the nodes up to the first branch or the ), and moves `unplayed` past all that was played.
static bool read_nodes(Scanner *scanner, Branch *branch, Scanner *unplayed, Error *error) {
    for (char next = 0; (next = peek_past_space(scanner)) && next != '(' && next != ')';) {
        if (next == ';')
            scanner->cursor++;
        else if (!read_property(scanner, branch, error))
            return false;
        if (!branch->ended && boardspace_is_between_turns(&branch->follower))
            *unplayed = *scanner;
    }
    return !scanner_sees(scanner, ")") || !branch->is_variation || branch->ended ||
           boardspace_end_line(&branch->follower, error) ||
           end_at_fault(branch, error, scanner->line);
}

// The first branch carries the line on, and goes into the tree before the others.
static bool read_branches(TreeReader *reader, Branch *branch, int depth, Error *error) {
    Scanner *scanner = reader->scanner;
    Boardspace *follower = &branch->follower;
    annotations_reach(follower->tree, &follower->record->game, &follower->commented);
    Branch fork = *branch;
    bool read = read_tree(reader, branch, depth, error);
    annotations_reach(follower->tree, &follower->record->game, &follower->commented);
    for (char next = 0; read && (next = peek_past_space(scanner)) && next != ')';) {
        if (next == ';')
            scanner->cursor++;
        else if (next == '(')
            read = read_variation(reader, fork, depth, error);
        else
            read = read_stray_property(scanner, fork, error);
    }
    return read;
}

// Reads from a ( to its ).
static bool read_tree(TreeReader *reader, Branch *branch, int depth, Error *error) {
    Scanner *scanner = reader->scanner;
    if (depth > MAX_VARIATION_DEPTH)
        return REFUSE(error, deepVariations, "variations are more than %d deep",
                      MAX_VARIATION_DEPTH);
    scanner->cursor++;
    Scanner unplayed = *scanner;
    bool had_ended = branch->ended;
    if (!read_nodes(scanner, branch, &unplayed, error))
        return false;
    bool ends_here = branch->ended && !had_ended;
    if (scanner_sees(scanner, "(") && !read_branches(reader, branch, depth + 1, error))
        return false;
    if (ends_here) {
        unplayed.end = scanner->cursor;
        comment_on(branch, unplayed);
    }
    return scanner_accept(scanner, ")") ||
           REFUSE(error, sgfOpenGame, "a game opened with ( is never closed");
}

bool sgf_read(Scanner *scanner, Record *record, Error *error) {
    Branch main_line = {.follower = boardspace_start(record)};
    peek_past_space(scanner);
    return read_tree(&(TreeReader){.scanner = scanner}, &main_line, 0, error) &&
           boardspace_finish(&main_line.follower, error) &&
           (!record->annotations.failed || FAIL(error, OUT_OF_MEMORY));
}
