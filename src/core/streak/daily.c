#include "streak/daily.h"

#include "base/rng.h"
#include "base/shipped.h"
#include "notation/position_text.h"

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
    return position_on_line(&HOUSE_RULES, (const char *)DAILY_STARTS_TXT.bytes, dealt);
}
