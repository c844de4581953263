#include "store/fields.h"

#include <limits.h>
#include <string.h>

// Four megabytes of "[[],[],..." would take jansson some 200 MB.
static bool has_few_values(const char *body, size_t length, int most_values) {
    int values = 0;
    bool quoted = false;
    for (size_t i = 0; i < length && values <= most_values; i++) {
        if (quoted && body[i] == '\\')
            i++;
        else if (body[i] == '"')
            quoted = !quoted;
        else if (!quoted)
            values += body[i] == ',' || body[i] == '[' || body[i] == '{';
    }
    return values <= most_values;
}

Denial body_read(const char *bytes, size_t length, int most_values, json_t **body, Error *error) {
    if (!has_few_values(bytes, length, most_values))
        return DENY(DENIED_MALFORMED, error, "the body holds more than %d JSON values",
                    most_values);
    json_error_t fault;
    *body = json_loadb(bytes, length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &fault);
    return *body ? GRANTED
                 : DENY(DENIED_MALFORMED, error, "the body is not JSON: %s, at byte %d", fault.text,
                        fault.position);
}

static bool is_absent(const json_t *value) {
    return !value || json_is_null(value);
}

Denial bytes_field(const json_t *body, const char *key, const char **bytes, size_t *length,
                   Error *error) {
    const json_t *value = json_object_get(body, key);
    if (!json_is_string(value))
        return DENY(DENIED_MALFORMED, error, "the body must be an object with a string \"%s\"",
                    key);
    *bytes = json_string_value(value);
    *length = json_string_length(value);
    return GRANTED;
}

Denial text_field(const json_t *body, const char *key, bool required, const char **text,
                  Error *error) {
    if (is_absent(json_object_get(body, key)) && !required)
        return GRANTED;
    size_t length = 0;
    TRY(bytes_field(body, key, text, &length, error));
    return strlen(*text) == length ? GRANTED
                                   : DENY(DENIED_MALFORMED, error, "\"%s\" holds a NUL", key);
}

Denial number_field(const json_t *body, const char *key, bool required, int *number, Error *error) {
    const json_t *value = json_object_get(body, key);
    if (is_absent(value) && !required)
        return GRANTED;
    json_int_t read = json_integer_value(value);
    if (!json_is_integer(value) || read < 0 || read > INT_MAX)
        return DENY(DENIED_MALFORMED, error, "\"%s\" must be a whole number from 0 to %d", key,
                    INT_MAX);
    *number = (int)read;
    return GRANTED;
}

Denial flag_field(const json_t *body, const char *key, bool *flag, Error *error) {
    const json_t *value = json_object_get(body, key);
    if (is_absent(value))
        return GRANTED;
    *flag = json_is_true(value);
    return json_is_boolean(value) ? GRANTED
                                  : DENY(DENIED_MALFORMED, error, "\"%s\" is true or false", key);
}

Denial token_field(const json_t *body, const char *key, Token *token, Error *error) {
    *token = token_draw();
    const char *chosen = token->text;
    TRY(text_field(body, key, false, &chosen, error));
    size_t length = strspn(chosen, "0123456789abcdef");
    if (chosen[length] || length < MIN_TOKEN_LENGTH || length > MAX_TOKEN_LENGTH)
        return DENY(DENIED_MALFORMED, error, "a %s is %d to %d random hex digits, in lower case",
                    key, MIN_TOKEN_LENGTH, MAX_TOKEN_LENGTH);
    memmove(token->text, chosen, length + 1);
    return GRANTED;
}

const char *query_text(const Call *call, const char *key) {
    return json_string_value(json_object_get(call->query, key));
}

json_t *text_or_null(const char *text) {
    return text && *text ? json_string(text) : json_null();
}

static int append(const char *bytes, size_t length, void *text) {
    text_append_bytes(text, bytes, length);
    return 0;
}

void text_append_json(Text *text, json_t *value) {
    text->failed |= !value || json_dump_callback(value, append, text, JSON_COMPACT) != 0;
    json_decref(value);
}
