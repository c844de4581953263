#include "classes/labels.h"

#include <string.h>

enum { MAX_LABEL_LENGTH = 40 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

Denial label_require(const char *label, size_t length, const char *what, Error *error) {
    return label && length >= 1 && length <= MAX_LABEL_LENGTH && strspn(label, LETTERS) == length
               ? GRANTED
               : DENY(DENIED_MALFORMED, error, "%s is named by 1 to %d letters, digits or dashes",
                      what, MAX_LABEL_LENGTH);
}
