#include "notation/opening.h"

#include "base/text.h"
#include "notation/turn_text.h"

#include <string.h>

const char *opening_name(const Game *game) {
    static const char *const NAMES[][2] = {{"e2-e3A", "vakiloha"},
                                           {"f2-e3A", "havanana"},
                                           {"d2-e3A", "havia"},
                                           {"d3-e3A", "kobaka fohy"},
                                           {"d3-e3W", "kobaka lava"}};
    if (game->rules != &TRADITIONAL_RULES || game->length == 0 ||
        !same_board_and_side(&game->start, &TRADITIONAL_RULES.start))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(step_text(game->turns[0].turn.steps[0]).text, NAMES[i][0]) == 0)
            return NAMES[i][1];
    return NULL;
}
