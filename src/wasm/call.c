#include "wasm/call.h"

#include <stdlib.h>
#include <string.h>

static char *argument_space;
static Text answer;

// NULL if there is no room.
EXPORT(arguments) char *arguments(size_t size) {
    free(argument_space);
    argument_space = malloc(size + 1);
    return argument_space;
}

Text *answer_begin(void) {
    text_clear(&answer);
    return &answer;
}

const char *answer_end(void) {
    return answer.failed ? "{\"error\":\"" OUT_OF_MEMORY "\"}" : text_string(&answer);
}

const char *answer_error(const Error *error) {
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_text(out, "error", error->message);
    text_append(out, "}");
    return answer_end();
}

// Writes a comma if a value came before.
static void json_separate(Text *out) {
    if (out->length > 0 && !strchr("[{:", out->data[out->length - 1]))
        text_append(out, ",");
}

static void write_key(Text *out, const char *key) {
    json_separate(out);
    if (key)
        text_printf(out, "\"%s\":", key);
}

void json_open(Text *out, const char *key, char bracket) {
    write_key(out, key);
    text_append_bytes(out, &bracket, 1);
}

void json_text(Text *out, const char *key, const char *text) {
    json_open(out, key, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            text_printf(out, "\\u%04x", (unsigned)*text);
        else
            text_append_bytes(out, text, 1);
    }
    text_append(out, "\"");
}

void json_number(Text *out, const char *key, int number) {
    write_key(out, key);
    text_printf(out, "%d", number);
}

void json_flag(Text *out, const char *key, bool flag) {
    write_key(out, key);
    text_append(out, flag ? "true" : "false");
}
