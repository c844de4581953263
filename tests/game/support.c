#include "game/support.h"

#include "base/rng.h"
#include "system/system.h"

#include <stdio.h>

enum { MAX_COLUMNS = 8 };

Text data_file(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", TEST_DATA, name);
    Text contents = {0};
    Error error;
    if (!file_read(path, MAX_RECORD_BYTES, &contents, &error))
        fail_msg("%s: %s", path, error.message);
    return contents;
}

void each_row(const char *name, int rows, void (*check)(char **columns)) {
    Text table = data_file(name);
    int seen = 0;
    for (char *rest = table.data, *line = NULL; (line = strsep(&rest, "\n"));) {
        if (!*line || *line == '#')
            continue;
        char *columns[MAX_COLUMNS] = {0};
        for (int i = 0; i < MAX_COLUMNS; i++)
            columns[i] = strsep(&line, "\t");
        check(columns);
        seen++;
    }
    assert_int_equal(seen, rows);
    text_free(&table);
}

int number_of(const char *text) {
    return (int)strtol(text, NULL, 10);
}

Point point_of(const char *name) {
    Point point = 0;
    assert_true(point_read(&HOUSE_RULES, name, &point));
    return point;
}

Position position_of(const Rules *rules, const char *text) {
    Position position = {0};
    Error error;
    if (!position_read(rules, text, &position, &error))
        fail_msg("%s: %s", text, error.message);
    return position;
}

void play_turns(Game *game, const char *turns) {
    while (*(turns += strspn(turns, " "))) {
        char word[128];
        int length = (int)strcspn(turns, " ");
        snprintf(word, sizeof word, "%.*s", length, turns);
        turns += length;
        Turn turn;
        Error error;
        assert_int_equal(game->outcome.result, UNFINISHED);
        if (!turn_read(game->rules, game_position(game), word, &turn, &error))
            fail_msg("%s: %s", word, error.message);
        assert_true(game_play(game, &turn));
    }
}

typedef struct {
    Rng rng;
    int seen;
    Turn chosen;
} Lottery;

static void enter_lottery(const Turn *turn, const Position *after, void *context) {
    (void)after;
    Lottery *lottery = context;
    if (rng_draw(&lottery->rng, ++lottery->seen) == 0)
        lottery->chosen = *turn;
}

Turn random_turn(const Game *game, uint64_t *seed) {
    Lottery lottery = {.rng = {*seed}};
    turns_visit(game->rules, game_position(game), enter_lottery, &lottery);
    *seed = lottery.rng.state;
    return lottery.chosen;
}

Text replaced(const char *text, const char *old, const char *replacement) {
    const char *found = strstr(text, old);
    assert_non_null(found);
    Text result = {0};
    text_printf(&result, "%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
    return result;
}
