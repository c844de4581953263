#include "base/error.h"

#include "base/unicode.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 0))) static void set_message(Error *error, const char *format,
                                                              va_list arguments) {
    *error = (Error){0};
    vsnprintf(error->message, sizeof error->message, format, arguments);
    make_printable(error->message);
}

void error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_message(error, format, arguments);
    va_end(arguments);
}

// Formats the conversions alone, each on a line of its own.
static void set_particulars(Error *error, const char *format, va_list arguments) {
    char bare[MAX_PARTICULARS * 8] = "";
    size_t length = 0;
    for (; error->particular_count < MAX_PARTICULARS && (format = strchr(format, '%')); format++) {
        int size = (int)strcspn(format, "sdu") + 1;
        length += snprintf(bare + length, sizeof bare - length, "%.*s\n", size, format);
        error->particular_count++;
    }
    char values[sizeof error->message];
    vsnprintf(values, sizeof values, bare, arguments);
    const char *value = values;
    for (int i = 0; i < error->particular_count; i++) {
        int size = (int)strcspn(value, "\n");
        snprintf(error->particulars[i], sizeof error->particulars[i], "%.*s", size, value);
        make_printable(error->particulars[i]);
        value += size + (value[size] == '\n');
    }
}

void error_refuse(Error *error, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_message(error, format, arguments);
    va_end(arguments);
    error->code = code;
    va_start(arguments, format);
    set_particulars(error, format, arguments);
    va_end(arguments);
}

void error_locate(Error *error, const char *format, ...) {
    char cause[sizeof error->message];
    char place[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    memcpy(cause, error->message, sizeof cause);
    int room = (int)(sizeof cause - strlen(place) - sizeof ": ");
    snprintf(error->message, sizeof error->message, "%s: %.*s", place, room, cause);
    make_printable(error->message);
}
