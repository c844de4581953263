#include "base/words.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

const char *words_next(Words *words) {
    char *word = words->rest + strspn(words->rest, SPACES);
    words->rest = word + strcspn(word, SPACES);
    if (*words->rest)
        *words->rest++ = '\0';
    return *word ? word : NULL;
}

const char *words_until(Words *words, const char *keyword) {
    char *start = words->rest + strspn(words->rest, SPACES);
    char *end = start;
    for (words->rest = start; *words->rest;) {
        char *word = words->rest;
        size_t length = strcspn(word, SPACES);
        words->rest += length + strspn(word + length, SPACES);
        if (length == strlen(keyword) && strncmp(word, keyword, length) == 0)
            break;
        end = word + length;
    }
    *end = '\0';
    return start;
}

bool words_number(Words *words, const char *what, uint64_t least, uint64_t most, uint64_t *number,
                  Error *error) {
    const char *word = words_next(words);
    return (word && number_read(word, strlen(word), most, number) && *number >= least) ||
           FAIL(error, "%s is a whole number from %" PRIu64 " to %" PRIu64 ", not '%.40s'", what,
                least, most, word ? word : "");
}

bool words_end(Words *words, Error *error) {
    const char *word = words_next(words);
    return !word || FAIL(error, "unexpected '%.40s'", word);
}
