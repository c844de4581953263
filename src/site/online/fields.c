#include "online/fields.h"

#include "notation/game_text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

Denial body_read(const char *bytes, size_t length, json_t **body, Error *error) {
    json_error_t fault;
    *body = json_loadb(bytes, length, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, &fault);
    if (!*body)
        return DENY(DENIED_MALFORMED, error, "the body is not JSON: %s, at byte %d", fault.text,
                    fault.position);
    return json_is_object(*body) ? GRANTED
                                 : DENY(DENIED_MALFORMED, error, "the body must be an object");
}

static bool is_absent(const json_t *value) {
    return !value || json_is_null(value);
}

Denial text_field(const json_t *body, const char *key, bool required, const char **text,
                  Error *error) {
    const json_t *value = json_object_get(body, key);
    if (is_absent(value) && !required)
        return GRANTED;
    if (!json_is_string(value) || strlen(json_string_value(value)) != json_string_length(value))
        return DENY(DENIED_MALFORMED, error, "\"%s\" must be a string, with no NUL", key);
    *text = json_string_value(value);
    return GRANTED;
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

Denial terms_read(const json_t *body, Terms *terms, Error *error) {
    *terms = (Terms){0};
    const char *rules = TRADITIONAL_RULES.name;
    TRY(text_field(body, "rules", false, &rules, error));
    if (!rules_read(rules, &terms->rules, error))
        return DENIED_TERMS;
    const json_t *clock = json_object_get(body, "clock");
    if (is_absent(clock))
        return GRANTED;
    int seconds = 0;
    int increment = 0;
    TRY(number_field(clock, "seconds", true, &seconds, error));
    TRY(number_field(clock, "increment", false, &increment, error));
    if (seconds < MIN_CLOCK_SECONDS || seconds > MAX_CLOCK_SECONDS ||
        increment > MAX_INCREMENT_SECONDS)
        return DENY(DENIED_TERMS, error,
                    "a clock has %d to %d seconds, and an increment of at most %d",
                    MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS);
    terms->control = (TimeControl){1000 * seconds, 1000 * increment};
    return GRANTED;
}

json_t *clock_json(TimeControl control) {
    return control.start_ms ? json_pack("{sisi}", "seconds", control.start_ms / 1000, "increment",
                                        control.increment_ms / 1000)
                            : json_null();
}

Denial seat_read(const json_t *body, Seat *seat, Token *token, Error *error) {
    const json_t *name = json_object_get(body, "name");
    if (!json_is_string(name))
        return DENY(DENIED_MALFORMED, error, "\"name\" must be a string");
    if (!name_read(json_string_value(name), json_string_length(name), &seat->name, error))
        return DENIED_NAME;
    *token = token_draw();
    const char *chosen = token->text;
    TRY(text_field(body, "token", false, &chosen, error));
    size_t length = strspn(chosen, "0123456789abcdef");
    if (chosen[length] || length < MIN_TOKEN_LENGTH || length > MAX_TOKEN_LENGTH)
        return DENY(DENIED_MALFORMED, error, "a token is %d to %d random hex digits, in lower case",
                    MIN_TOKEN_LENGTH, MAX_TOKEN_LENGTH);
    memmove(token->text, chosen, length + 1);
    seat->key = digest_of(chosen, length);
    return GRANTED;
}

json_t *seat_stored(const Seat *seat) {
    return json_pack("{ssss}", "name", seat->name.text, "key", seat->key.text);
}

Digest digest_restore(const char *text) {
    Digest digest = {0};
    snprintf(digest.text, sizeof digest.text, "%s", text);
    return digest;
}

bool seat_restore(const json_t *stored, Seat *seat) {
    const char *name = json_string_value(json_object_get(stored, "name"));
    const char *key = json_string_value(json_object_get(stored, "key"));
    if (!name || !key || strlen(name) > MAX_NAME_BYTES)
        return false;
    snprintf(seat->name.text, sizeof seat->name.text, "%s", name);
    seat->key = digest_restore(key);
    return true;
}

json_t *text_or_null(const char *text) {
    return text && *text ? json_string(text) : json_null();
}
