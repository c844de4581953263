// What the C tests share: cmocka, test data, and short ways to write positions and turns.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

// cmocka needs the four headers above first.
#include <cmocka.h>

#include "notation/position_text.h"
#include "notation/record.h"
#include "notation/turn_text.h"

#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" does not contain \"%s\"", text, part);                                \
    } while (0)

Text data_file(const char *name);

// Calls `check` with the columns of each row of a table, which must have `rows` of them.
void each_row(const char *name, int rows, void (*check)(char **columns));

int number_of(const char *text);
Point point_of(const char *name);
Position position_of(const Rules *rules, const char *text);

// Plays turns written with spaces between them.
void play_turns(Game *game, const char *turns);

// Any legal turn, at random.
Turn random_turn(const Game *game, uint64_t *seed);

// A copy of `text` with the first `old` replaced.
Text replaced(const char *text, const char *old, const char *replacement);
