#include "store/folding.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

typedef enum { DIVIDER, LETTER, DIGIT } Kind;

static Kind kind_of(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    if (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO)
        return DIGIT;
    // An emoji can be as rude as a word.
    bool is_letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    return is_letter || category == UTF8PROC_CATEGORY_SO ? LETTER : DIVIDER;
}

bool text_fold(const char *text, Text *folded, Error *error) {
    utf8proc_uint8_t *plain = NULL;
    utf8proc_ssize_t size =
        utf8proc_map((const utf8proc_uint8_t *)text, 0, &plain,
                     UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                         UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    if (size < 0)
        return FAIL(error, "the text cannot be read: %s", utf8proc_errmsg(size));
    const char *end = (const char *)plain + size;
    Kind last = DIVIDER;
    bool has_word = false;
    for (const char *cursor = (const char *)plain; cursor < end;) {
        int32_t character = utf8_next(&cursor, end);
        Kind kind = kind_of(character);
        if (kind != DIVIDER && kind != last && has_word)
            text_append(folded, " ");
        if (kind != DIVIDER)
            utf8_append(folded, character);
        has_word |= kind != DIVIDER;
        last = kind;
    }
    free(plain);
    return !folded->failed || FAIL(error, OUT_OF_MEMORY);
}

// NULL unless the text begins with the word's letters.
static const char *after_word(const char *text, const char *word) {
    for (; *word && *word != '*'; word++, text++) {
        text += *text == ' ';
        if (*text != *word)
            return NULL;
    }
    return text;
}

static bool holds(const char *folded, const char *word) {
    bool begins_anywhere = *word == '*';
    word += begins_anywhere;
    for (const char *start = folded; *start; start++) {
        const char *end =
            begins_anywhere || start == folded || start[-1] == ' ' ? after_word(start, word) : NULL;
        if (end && (!*end || *end == ' ' || strchr(word, '*')))
            return true;
    }
    return false;
}

bool folded_holds_any(const char *folded, const Text *words) {
    for (size_t at = 0; at < words->length; at += strlen(words->data + at) + 1)
        if (holds(folded, words->data + at))
            return true;
    return false;
}
