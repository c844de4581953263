#include "store/secrets.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

// With no letters that are mistaken for one another, as an id may be read off a projector.
static const char ID_LETTERS[] = "23456789abcdefghjkmnpqrstuvwxyz";

bool secrets_start(Error *error) {
    return sodium_init() >= 0 || FAIL(error, "cannot start libsodium");
}

Id id_draw(void) {
    Id id = {0};
    for (int i = 0; i < ID_LENGTH; i++)
        id.text[i] = ID_LETTERS[randombytes_uniform(sizeof ID_LETTERS - 1)];
    return id;
}

void letters_derive(Derivation derivation, const char *alphabet, int length, char *letters) {
    char seed[2 * MAX_TOKEN_LENGTH];
    snprintf(seed, sizeof seed, "%s %s %s", derivation.request->text, derivation.owner->text,
             derivation.purpose);
    unsigned char hash[crypto_generichash_BYTES_MAX];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)seed, strlen(seed), NULL, 0);
    // With two bytes for each, the letters are all but equally likely.
    for (size_t i = 0; i < (size_t)length; i++)
        letters[i] = alphabet[(size_t)(hash[2 * i] << 8 | hash[2 * i + 1]) % strlen(alphabet)];
}

Id id_derive(Derivation derivation) {
    Id id = {0};
    letters_derive(derivation, ID_LETTERS, ID_LENGTH, id.text);
    return id;
}

Id id_of(const char *text) {
    Id id = {0};
    if (text && strspn(text, ID_LETTERS) == ID_LENGTH && !text[ID_LENGTH])
        memcpy(id.text, text, ID_LENGTH);
    return id;
}

int compare_ids(const void *a, const void *b) {
    return strcmp(a, b);
}

Token token_draw(void) {
    unsigned char bytes[MIN_TOKEN_LENGTH / 2];
    randombytes_buf(bytes, sizeof bytes);
    Token token;
    sodium_bin2hex(token.text, sizeof token.text, bytes, sizeof bytes);
    return token;
}

Digest digest_of(const void *bytes, size_t length) {
    Digest digest;
    unsigned char hash[sizeof digest.text / 2];
    crypto_generichash(hash, sizeof hash, bytes, length, NULL, 0);
    sodium_bin2hex(digest.text, sizeof digest.text, hash, sizeof hash);
    return digest;
}

Digest digest_of_text(const char *text) {
    return digest_of(text, strlen(text));
}

Digest digest_restore(const char *text) {
    Digest digest = {0};
    snprintf(digest.text, sizeof digest.text, "%s", text);
    return digest;
}

bool token_opens(const char *token, const Digest *digest) {
    if (!token || !digest->text[0])
        return false;
    Digest given = digest_of_text(token);
    return sodium_memcmp(given.text, digest->text, sizeof given.text) == 0;
}
