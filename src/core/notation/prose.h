// Tells words for people from turns, where no bracket does: in a title, and after a semicolon.
#pragma once

#include "notation/scanner.h"

// What a stretch of text has in it.
typedef struct {
    Scanner text;
    bool words;        // of two letters or more
    int points;        // a lone letter and a digit, however wrong
    int board_points;  // those of them that are on the board
    bool turn;         // a point that is joined to something, however badly
    bool result;       // such as 1-0
    bool result_words; // such as "resigns", and not in a question
} Prose;

// Looks from the cursor to the end of the line, or to one of `enders`.
Prose prose_at(Scanner scanner, const char *enders);

// Whether this line may stand above a game without being part of it.
bool prose_is_title(const Prose *line);

// Whether the semicolon that is next divides turns or columns. If not, it begins a comment.
bool semicolon_divides(Scanner scanner, bool touches_word);
