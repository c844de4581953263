#include "notation/prose.h"

#include "notation/spelling.h"

#include <string.h>

static bool tells_result(const char *start, size_t length) {
    static const char *const WORDS[] = {
        "result",   "resign",   "resigns",  "resigned",  "winner",    "wins",
        "won",      "drawn",    "draw",     "abandon",   "abandonne", "résultat",
        "resultat", "gagne",    "gagnent",  "gagnant",   "nulle",     "vainqueur",
        "vokatra",  "mandresy", "nandresy", "mpandresy", "resy"};
    char word[16] = "";
    if (length >= sizeof word)
        return false;
    memcpy(word, start, length);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (same_word(word, WORDS[i]))
            return true;
    return false;
}

// Reads a run of letters, and notes what it is.
static void read_letters(Scanner *scanner, Prose *prose) {
    const char *start = scanner->cursor;
    int letters = 0;
    for (; is_letter(scanner_peek(scanner)) || scanner_peek(scanner) == OTHER; letters++)
        scanner_take(scanner);
    if (letters == 1 && is_digit(scanner_peek(scanner))) {
        prose->points++;
        scanner_skip(scanner, "0123456789");
        prose->board_points +=
            scanner->cursor == start + 2 && point_read(&TRADITIONAL_RULES, start, &(Point){0});
        prose->turn |= scanner_sees(scanner, "-<>") || is_letter(scanner_peek(scanner));
        // What follows the point is part of the same attempt at a turn.
        while (is_letter(scanner_peek(scanner)) || scanner_sees(scanner, "-<>:0123456789"))
            prose->turn |= is_digit(scanner_take(scanner));
    } else {
        prose->words |= letters > 1;
        prose->result_words |= tells_result(start, (size_t)(scanner->cursor - start));
    }
}

Prose prose_at(Scanner scanner, const char *enders) {
    Prose prose = {.text = scanner};
    while (scanner_peek(&scanner) && !scanner_sees(&scanner, "\n") &&
           !scanner_sees(&scanner, enders)) {
        Result result = UNFINISHED;
        char c = scanner_peek(&scanner);
        if (c != '*' && spelling_read_result(&scanner, &result))
            prose.result = true;
        else if (is_letter(c) || c == OTHER)
            read_letters(&scanner, &prose);
        else if (scanner_accept(&scanner, "?"))
            prose.result_words = false;
        else if (is_digit(scanner_take(&scanner)))
            scanner_skip(&scanner, "0123456789-/");
    }
    prose.text.end = scanner.cursor;
    return prose;
}

static bool begins_with_result(Scanner text) {
    scanner_skip(&text, " ");
    return spelling_read_result(&text, &(Result){0});
}

bool prose_is_title(const Prose *line) {
    if (!scanner_peek(&line->text) || scanner_sees(&line->text, "[{(;%") || line->turn)
        return false;
    if (line->words)
        return line->board_points <= 1;
    return line->points == 0 && !line->result && !begins_with_result(line->text);
}

bool semicolon_divides(Scanner scanner, bool touches_word) {
    scanner_take(&scanner);
    Prose column = prose_at(scanner, ";{([%");
    if (column.words)
        return false;
    if (column.turn || column.points > 1 ||
        (touches_word && (column.points > 0 || column.result || begins_with_result(column.text))))
        return true;
    scanner_skip(&scanner, " .,|!?0123456789");
    return scanner.cursor == column.text.end && (touches_word || scanner_sees(&scanner, ";"));
}
