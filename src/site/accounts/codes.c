#include "accounts/codes.h"

#include "base/unicode.h"

#include <sodium.h>
#include <string.h>
#include <utf8proc.h>

// They leave out those that are read as others. A card's code has 48 bits, and a recovery code 97.
#define EASY_LETTERS "0123456789ACDEFGHJKMNPQRTVWXY"

static const struct {
    const char *alphabet;
    int length;
    int group;
} FORMS[] = {
    [SHORT_CODE] = {"0123456789", SHORT_CODE_DIGITS, 3},
    [CARD_CODE] = {EASY_LETTERS, CARD_CODE_LETTERS, 5},
    [RECOVERY_CODE] = {EASY_LETTERS, RECOVERY_CODE_LETTERS, 4},
};

// East Asian keyboards give the wide forms of digits and letters.
enum { MINUS_SIGN = 0x2212, WIDE_ZERO = 0xFF10, WIDE_SMALL_Z = 0xFF5A };

static const char LOOK_ALIKES[] = "OILZSBU";
static const char READ_AS[] = "011258V";

Code code_draw(CodeKind kind) {
    Code code = {.kind = kind};
    const char *alphabet = FORMS[kind].alphabet;
    for (int i = 0; i < FORMS[kind].length; i++)
        code.letters[i] = alphabet[randombytes_uniform((uint32_t)strlen(alphabet))];
    return code;
}

Code code_derive(CodeKind kind, Derivation derivation) {
    Code code = {.kind = kind};
    letters_derive(derivation, FORMS[kind].alphabet, FORMS[kind].length, code.letters);
    return code;
}

CodeText code_text(const Code *code) {
    CodeText grouped = {0};
    char *end = grouped.text;
    for (int i = 0; code->letters[i]; i++) {
        if (i > 0 && i % FORMS[code->kind].group == 0)
            *end++ = ' ';
        *end++ = code->letters[i];
    }
    return grouped;
}

// Keyboards and copying bring spaces and punctuation of many kinds, and some that cannot be seen.
static bool is_separator(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF) ||
           (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) ||
           character == MINUS_SIGN;
}

// 0 for a character that is in no code.
static char letter_meant(int32_t character) {
    if (character >= WIDE_ZERO && character <= WIDE_SMALL_Z)
        character += '0' - WIDE_ZERO;
    if (character >= 'a' && character <= 'z')
        character += 'A' - 'a';
    if (character < '0' || character > 'Z')
        return 0;
    const char *alike = strchr(LOOK_ALIKES, character);
    const char *letter = alike ? &READ_AS[alike - LOOK_ALIKES] : strchr(EASY_LETTERS, character);
    return *(letter ? letter : "");
}

bool code_read(const char *typed, Code *code, Error *error) {
    *code = (Code){0};
    int length = 0;
    const char *end = typed + strlen(typed);
    for (int place = 1; typed < end; place++) {
        int32_t character = utf8_next(&typed, end);
        if (character != NOT_UTF8 && is_separator(character))
            continue;
        char letter = letter_meant(character);
        if (!letter)
            return FAIL(error, "character %d of the code is not a plain letter or digit", place);
        if (length < RECOVERY_CODE_LETTERS)
            code->letters[length] = letter;
        length++;
    }
    for (code->kind = SHORT_CODE; code->kind <= RECOVERY_CODE; code->kind++)
        if (length == FORMS[code->kind].length &&
            !code->letters[strspn(code->letters, FORMS[code->kind].alphabet)])
            return true;
    return FAIL(error,
                "a code is %d digits, or else %d letters and digits on a card, or %d letters and "
                "digits for recovery",
                SHORT_CODE_DIGITS, CARD_CODE_LETTERS, RECOVERY_CODE_LETTERS);
}

Digest code_digest(const Code *code) {
    return digest_of_text(code->letters);
}
