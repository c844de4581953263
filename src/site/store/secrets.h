// Random names for games and clubs, and the tokens that prove whose a seat is.
#pragma once

#include "base/error.h"

#include <stddef.h>

enum { ID_LENGTH = 10, MIN_TOKEN_LENGTH = 32, MAX_TOKEN_LENGTH = 64 };

// Each is empty where there is none.
typedef struct {
    char text[ID_LENGTH + 1];
} Id;

typedef struct {
    char text[MAX_TOKEN_LENGTH + 1];
} Token;

typedef struct {
    char text[33];
} Digest;

// Call it before the rest.
bool secrets_start(Error *error);

Id id_draw(void);

// A name or a code that follows from a client's random `request`, so that a repeated request makes
// the same one. It tells nothing of the request.
typedef struct {
    const Token *request;
    const char *purpose;
    const Id *owner;
} Derivation;

Id id_derive(Derivation derivation);

// `length` is at most 32. No NUL is written.
void letters_derive(Derivation derivation, const char *alphabet, int length, char *letters);

// Empty unless the text could be an id. It may be NULL.
Id id_of(const char *text);

// For tsearch: each is an id, or a struct that begins with one.
int compare_ids(const void *a, const void *b);

Token token_draw(void);

// BLAKE2b, in hex. A token is stored only in this form.
Digest digest_of(const void *bytes, size_t length);
Digest digest_of_text(const char *text);

// As it was stored.
Digest digest_restore(const char *text);

// `token` may be NULL. No token opens an empty digest.
bool token_opens(const char *token, const Digest *digest);
