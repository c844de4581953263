// Reads the JSON body and the query of a call.
#pragma once

#include "store/handler.h"

// In a body whose route states no other limit.
enum { MAX_JSON_VALUES = 64 };

// The caller releases the body.
Denial body_read(const char *bytes, size_t length, int most_values, json_t **body, Error *error);

// A field that is missing or null leaves the value as it is, unless it is `required`.
Denial text_field(const json_t *body, const char *key, bool required, const char **text,
                  Error *error);
Denial number_field(const json_t *body, const char *key, bool required, int *number, Error *error);
Denial flag_field(const json_t *body, const char *key, bool *flag, Error *error);

// A required string that may hold NULs.
Denial bytes_field(const json_t *body, const char *key, const char **bytes, size_t *length,
                   Error *error);

// A token or a key that the client has chosen, so that it can safely ask twice, or else a new one.
Denial token_field(const json_t *body, const char *key, Token *token, Error *error);

// NULL if the query has none. A name with no value is JSON's null there.
const char *query_text(const Call *call, const char *key);

// JSON's null for an empty text.
json_t *text_or_null(const char *text);

// Appends the value, and releases it. NULL makes the text fail.
void text_append_json(Text *text, json_t *value);
