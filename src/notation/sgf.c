#include "notation/sgf.h"

#include "notation/boardspace.h"

#include <string.h>

enum { MAX_NAME = 15, MAX_VALUE = 255 };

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

// Keeps the beginning of a long value, which can only be a comment.
static bool read_value(Scanner *scanner, char value[MAX_VALUE + 1], Error *error) {
    size_t length = 0;
    int lines = 0;
    for (scanner->cursor++; scanner->cursor < scanner->end && *scanner->cursor != ']';
         scanner->cursor++) {
        scanner->cursor += *scanner->cursor == '\\' && scanner->cursor + 1 < scanner->end;
        lines += *scanner->cursor == '\n';
        value[length] = *scanner->cursor;
        length += length < MAX_VALUE;
    }
    value[length] = '\0';
    if (scanner->cursor++ >= scanner->end)
        return REFUSE(error, sgfOpenValue, "a value opened with [ is never closed");
    scanner->line += lines;
    return true;
}

// `table` is NULL on a line that is not followed.
static bool read_property(Scanner *scanner, Boardspace *table, Error *error) {
    char name[MAX_NAME + 1] = "";
    size_t length = strcspn(scanner->cursor, "[;() \t\n");
    memcpy(name, scanner->cursor, length < MAX_NAME ? length : MAX_NAME);
    scanner->cursor += length;
    if (length == 0 || peek_past_space(scanner) != '[')
        return REFUSE(error, sgfProperty, "'%s' is not a property, such as P0[2 done]", name);
    do {
        char value[MAX_VALUE + 1];
        if (!read_value(scanner, value, error) ||
            (table && !boardspace_take(table, name, value, error)))
            return false;
    } while (peek_past_space(scanner) == '[');
    return true;
}

bool sgf_read(Scanner *scanner, Record *record, Error *error) {
    Boardspace table = boardspace_start(record);
    if (!sgf_begins(scanner)) {
        peek_past_space(scanner);
        return REFUSE(error, sgfBeginning, "a game in SGF begins with (;");
    }
    bool following = true;
    int depth = 0;
    do {
        char c = peek_past_space(scanner);
        if (!c)
            return REFUSE(error, sgfOpenGame, "a game opened with ( is never closed");
        if (!strchr("();", c)) {
            if (!read_property(scanner, following ? &table : NULL, error))
                return false;
            continue;
        }
        scanner->cursor++;
        depth += (c == '(') - (c == ')');
        following &= c != ')';
        if (depth > 1 + MAX_VARIATION_DEPTH)
            return REFUSE(error, deepVariations, "variations are more than %d deep",
                          MAX_VARIATION_DEPTH);
    } while (depth > 0);
    return boardspace_finish(&table, error);
}
