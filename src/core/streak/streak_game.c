#include "streak/streak_game.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

SeedText seed_text(uint64_t seed) {
    SeedText result;
    snprintf(result.text, sizeof result.text, "%016" PRIx64, seed);
    return result;
}

bool seed_read(const char *text, uint64_t *seed, Error *error) {
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (length == 0 || length > 16 || text[length])
        return FAIL(error, "a seed is 1 to 16 hex digits, not '%.40s'", text);
    *seed = 0;
    for (; *text; text++)
        *seed =
            *seed << 4 | (uint64_t)(is_digit(*text) ? *text - '0' : lower_case(*text) - 'a' + 10);
    return true;
}

void cuts_write(const Cuts *cuts, Text *out) {
    const char *separator = "";
    for (int clock = 0; clock < HOUSE_STEP_LIMIT; clock++) {
        if (cuts->at[clock]) {
            text_printf(out, "%s%d", separator, clock);
            separator = " ";
        }
    }
}

bool cuts_read(const char *text, Cuts *cuts, Error *error) {
    while (*(text += strspn(text, " "))) {
        size_t length = strcspn(text, " ");
        uint64_t clock = 0;
        if (!number_read(text, length, HOUSE_STEP_LIMIT - 1, &clock))
            return FAIL(error, "Cut lists clocks from 0 to %d, not '%.20s'", HOUSE_STEP_LIMIT - 1,
                        text);
        cuts->at[clock] = true;
        text += length;
    }
    return true;
}

bool streak_game_view(const Record *record, StreakGame *view, Error *error) {
    *view = (StreakGame){.game = record->game};
    view->resigned = record->game.outcome.result == UNFINISHED && record->stated == BLACK_WINS;
    if (record->game.rules != &HOUSE_RULES)
        return FAIL(error, "a run is played under House rules, not %s",
                    record->game.rules->variant);
    const char *daily = tags_find(&record->tags, "Daily");
    if (daily && !calendar_read(daily, &view->daily, error))
        return FAIL_AT(error, "Daily");
    if (!daily && !same_position(&record->game.start, &HOUSE_RULES.start))
        return FAIL(error, "a run's games start from the usual position");

    const char *seed = tags_find(&record->tags, "Seed");
    const char *streak = tags_find(&record->tags, "Streak");
    const char *cuts = tags_find(&record->tags, "Cut");
    if (!seed || !streak)
        return FAIL(error, "the %s tag is missing", seed ? "Streak" : "Seed");
    uint64_t number = 0;
    if (!number_read(streak, strlen(streak), MAX_STREAK, &number))
        return FAIL(error, "Streak is a number from 0 to %d, not '%.20s'", MAX_STREAK, streak);
    view->opponent.streak = (int)number;
    return seed_read(seed, &view->opponent.seed, error) &&
           (!cuts || cuts_read(cuts, &view->cuts, error));
}

bool streak_game_belongs(const StreakGame *game, Opponent expected, Date daily, Error *error) {
    if (game->daily != daily)
        return FAIL(error, "its Daily date is not that of the run's first game");
    if (game->opponent.seed != expected.seed)
        return FAIL(error, "its seed is not that of the run's first game");
    if (game->opponent.streak != expected.streak)
        return FAIL(error, "its Streak is %d where %d comes next: a game is %s",
                    game->opponent.streak, expected.streak,
                    game->opponent.streak < expected.streak ? "repeated" : "missing");
    return true;
}

static void write_game(const StreakGame *game, bool with_seed, const Tags *extra, Text *out) {
    Record record = {.game = game->game, .stated = game->resigned ? BLACK_WINS : UNFINISHED};
    char streak[16];
    snprintf(streak, sizeof streak, "%d", game->opponent.streak);
    Text cuts = {0};
    cuts_write(&game->cuts, &cuts);

    Error error;
    bool tagged = !cuts.failed &&
                  (!with_seed ||
                   tags_add(&record.tags, "Seed", seed_text(game->opponent.seed).text, &error)) &&
                  tags_add(&record.tags, "Streak", streak, &error) &&
                  (!game->daily ||
                   tags_add(&record.tags, "Daily", calendar_text(game->daily).text, &error)) &&
                  (cuts.length == 0 || tags_add(&record.tags, "Cut", cuts.data, &error)) &&
                  tags_add_all(&record.tags, extra, &error);
    record_write(&record, out);
    out->failed |= !tagged;
    tags_free(&record.tags);
    text_free(&cuts);
}

void streak_game_write(const StreakGame *game, const Tags *extra, Text *out) {
    write_game(game, true, extra, out);
}

void streak_game_write_public(const StreakGame *game, Text *out) {
    write_game(game, false, NULL, out);
}
