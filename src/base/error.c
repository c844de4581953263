#include "base/error.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    make_printable(error->message);
}

void error_locate(Error *error, const char *format, ...) {
    Error cause = *error;
    char place[sizeof cause.message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    error_set(error, "%s: %s", place, cause.message);
}
