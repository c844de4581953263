#include "notation/spelling.h"

#include <string.h>

static bool at_word_end(const Scanner *scanner) {
    return !scanner_peek(scanner) || scanner_sees(scanner, WORD_ENDERS);
}

// Of the largest board. Whether the game's board has it is found when the turn is played.
static bool read_point(Scanner *scanner, Point *point) {
    if (scanner->end - scanner->cursor < 2 ||
        !point_read(&TRADITIONAL_RULES, scanner->cursor, point))
        return false;
    scanner->cursor += 2;
    return true;
}

static bool sees_point(Scanner ahead) {
    return read_point(&ahead, &(Point){0});
}

// `signs` allows + and - for the letters. Where points have dashes between them, + is only a mark.
static Capture read_letter(Scanner *scanner, bool signs) {
    Scanner ahead = *scanner;
    char c = lower_case(scanner_take(&ahead));
    bool approach = (c == 'a' && !sees_point(*scanner)) || (signs && c == '+');
    if (!approach && c != 'w' && !(signs && c == '-' && at_word_end(&ahead)))
        return QUIET;
    *scanner = ahead;
    return approach ? APPROACH : WITHDRAWAL;
}

// Reads (+2) or (-3): the stones taken, by approach or by withdrawal. Other brackets are asides.
static Capture read_signed_count(Scanner *scanner, uint8_t *count) {
    Scanner ahead = *scanner;
    if (!scanner_accept(&ahead, "(") || !scanner_sees(&ahead, "+-"))
        return QUIET;
    Capture capture = scanner_take(&ahead) == '+' ? APPROACH : WITHDRAWAL;
    if (!scanner_sees(&ahead, "123456789"))
        return QUIET;
    char digit = scanner_take(&ahead);
    if (!scanner_accept(&ahead, ")"))
        return QUIET;
    *count = (uint8_t)(digit - '0');
    *scanner = ahead;
    return capture;
}

// A comma also divides turns. It carries a chain on before a lone landing point, or before a step
// from where the stone now stands, which could not be the other side's.
static bool skip_chain_comma(Scanner *scanner, Point stone) {
    Scanner ahead = *scanner;
    Point point = 0;
    if (!scanner_accept(&ahead, ","))
        return false;
    Scanner after_comma = ahead;
    if (!read_point(&ahead, &point))
        return false;
    if (point == stone) {
        *scanner = ahead;
        return true;
    }
    read_letter(&ahead, true);
    if (!at_word_end(&ahead))
        return false;
    *scanner = after_comma;
    return true;
}

bool spelling_read_turn(Scanner *scanner, TurnText *text, StatedCounts *counts) {
    Scanner ahead = *scanner;
    Turn turn = {0};
    Point stone = 0;
    if (!read_point(&ahead, &stone))
        return false;
    *counts = (StatedCounts){0};
    bool joined = false;
    do {
        Step step = {.from = stone};
        char joint = (char)(scanner_sees(&ahead, "-xX:<>") ? scanner_take(&ahead) : 0);
        joined |= joint != 0;
        if (turn.length == MAX_TURN_STEPS || !read_point(&ahead, &stone))
            return false;
        step.to = stone;
        step.capture = (uint8_t)(joint == '>'   ? APPROACH
                                 : joint == '<' ? WITHDRAWAL
                                                : read_letter(&ahead, !joined));
        if (step.capture == QUIET)
            step.capture = (uint8_t)read_signed_count(&ahead, &counts->of_step[turn.length]);
        turn.steps[turn.length++] = step;
    } while (skip_chain_comma(&ahead, stone) || !at_word_end(&ahead));
    *text = turn_text(&turn);
    *scanner = ahead;
    return true;
}

enum { NO_SCORE = -1 };

// In half points.
static int read_score(Scanner *scanner) {
    static const struct {
        const char *text;
        int halves;
    } SCORES[] = {{"1/2", 1}, {"½", 1}, {"0.5", 1}, {"0,5", 1}, {"1", 2}, {"0", 0}};
    for (size_t i = 0; i < COUNT_OF(SCORES); i++) {
        size_t length = strlen(SCORES[i].text);
        if ((size_t)(scanner->end - scanner->cursor) >= length &&
            memcmp(scanner->cursor, SCORES[i].text, length) == 0) {
            scanner->cursor += length;
            return SCORES[i].halves;
        }
    }
    return NO_SCORE;
}

static bool read_scores(Scanner *scanner, Result *result) {
    int white = read_score(scanner);
    if (white == NO_SCORE)
        return false;
    scanner_skip(scanner, " ");
    if (!scanner_accept(scanner, "-:"))
        return false;
    scanner_skip(scanner, " ");
    *result = white == 2 ? WHITE_WINS : white == 0 ? BLACK_WINS : DRAWN;
    return white + read_score(scanner) == 2;
}

bool spelling_read_result(Scanner *scanner, Result *result) {
    Scanner ahead = *scanner;
    Result read = UNFINISHED;
    if ((!scanner_accept(&ahead, "*") && !read_scores(&ahead, &read)) ||
        (!at_word_end(&ahead) && !scanner_sees(&ahead, ")")))
        return false;
    *result = read;
    *scanner = ahead;
    return true;
}
