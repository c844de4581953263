#include "streak/daily.h"

#include "base/rng.h"
#include "base/shipped.h"
#include "notation/position_text.h"

#include <stdio.h>
#include <string.h>

static Position listed_start(int index) {
    const char *line = (const char *)DAILY_STARTS_TXT.bytes;
    for (int i = 0; i < index; i++)
        line = strchr(line, '\n') + 1;
    PositionText text;
    snprintf(text.text, sizeof text.text, "%.*s", (int)strcspn(line, "\n"), line);
    Position start = {0};
    position_read(&HOUSE_RULES, text.text, &start, &(Error){0});
    return start;
}

// A Fisher-Yates shuffle, seeded by the date and carried only as far as this game.
Position daily_start(Date date, int game) {
    uint16_t order[DAILY_STARTS];
    for (int i = 0; i < DAILY_STARTS; i++)
        order[i] = (uint16_t)i;
    Rng rng = {(uint64_t)date};
    int dealt = 0;
    for (int i = 0; i <= game; i++) {
        int place = i + rng_draw(&rng, DAILY_STARTS - i);
        dealt = order[place];
        order[place] = order[i];
    }
    return listed_start(dealt);
}
