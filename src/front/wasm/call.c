#include "wasm/call.h"

#include <stdlib.h>
#include <string.h>

static char *argument_space;
static Text answer;

// NULL if there is no room.
EXPORT(arguments, number) char *arguments(size_t size) {
    free(argument_space);
    argument_space = malloc(size + 1);
    return argument_space;
}

uint8_t *answer_space(size_t size) {
    return (uint8_t *)arguments(size);
}

const char *answer_bytes(const uint8_t *bytes, size_t size) {
    text_printf(answer_begin(), "{\"bytes\":[%zu,%zu]}", (size_t)bytes, (size_t)bytes + size);
    return answer_end();
}

Text *answer_begin(void) {
    text_clear(&answer);
    return &answer;
}

const char *answer_end(void) {
    return answer.failed ? "{\"error\":{\"message\":\"" OUT_OF_MEMORY "\"}}" : text_string(&answer);
}

const char *answer_error(const Error *error) {
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_cause(out, "error", error);
    text_append(out, "}");
    return answer_end();
}

const char *answer_flag(bool flag) {
    return flag ? "true" : "false";
}

const char *answer_written(Text *text) {
    json_written(answer_begin(), NULL, text);
    return answer_end();
}

const char *answer_name(const char *name) {
    if (!name)
        return "null";
    json_text(answer_begin(), NULL, name);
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

void json_written(Text *out, const char *key, Text *text) {
    json_text(out, key, text_string(text));
    out->failed |= text->failed;
    text_free(text);
}

void json_cause(Text *out, const char *key, const Error *error) {
    json_open(out, key, '{');
    json_text(out, "message", error->message);
    if (error->code)
        json_text(out, "code", error->code);
    json_open(out, "particulars", '[');
    for (int i = 0; i < error->particular_count; i++)
        json_text(out, NULL, error->particulars[i]);
    text_append(out, "]");
    json_open(out, "place", '{');
    json_number(out, "game", error->place.game);
    json_number(out, "line", error->place.line);
    json_number(out, "move", error->place.move);
    json_flag(out, "black", error->place.black);
    text_append(out, "}}");
}
