#include "notation/sgf.h"

#include "notation/boardspace.h"
#include "notation/token.h"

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

// `table` is NULL on a line that is not followed.
static bool read_property(Scanner *scanner, Boardspace *table, Error *error) {
    char name[MAX_NAME + 1] = "";
    size_t length = strcspn(scanner->cursor, "[;() \t\n");
    memcpy(name, scanner->cursor, length < MAX_NAME ? length : MAX_NAME);
    scanner->cursor += length;
    if (length == 0 || peek_past_space(scanner) != '[')
        return REFUSE(error, sgfProperty, "'%s' is not a property, such as P0[2 done]", name);
    do {
        Text value = {0};
        bool taken =
            read_value(scanner, &value, error) &&
            (!table || boardspace_take(table, name, value.data ? value.data : (char[]){""}, error));
        text_free(&value);
        if (!taken)
            return false;
    } while (peek_past_space(scanner) == '[');
    return true;
}

bool sgf_read(Scanner *scanner, Record *record, Error *error) {
    Boardspace table = boardspace_start(record);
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
