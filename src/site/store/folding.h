// Compares text as a reader would: letter case, accents and punctuation make no difference.
#pragma once

#include "base/error.h"
#include "base/text.h"

// Appends the words of a text, with one space between them. A word is letters, or digits.
bool text_fold(const char *text, Text *folded, Error *error);

// Whether some words in a row spell one of `words`, each of which has no spaces and ends in a NUL.
// One with a star before or after it may begin or end inside a word.
bool folded_holds_any(const char *folded, const Text *words);
