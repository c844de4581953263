#include "cli/free_game.h"

#include "base/words.h"
#include "engine/levels.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>

#define KEPT_VERSION "1"

Moment free_game_moment(const FreeGame *game) {
    return game_moment(&game->record.game, &game->chain);
}

void free_game_restart(FreeGame *game, const Rules *rules) {
    record_free(&game->record);
    game->record = (Record){.game = game_start(rules, &rules->start)};
    game->chain.length = 0;
    game->left_ms[WHITE] = game->left_ms[BLACK] = game->start_ms;
}

bool free_game_keep(const FreeGame *game, const char *path, Error *error) {
    Record kept = {game->record.game, .stated = game->record.stated};
    char level[16];
    char clocks[64];
    snprintf(level, sizeof level, "%d", game->level);
    snprintf(clocks, sizeof clocks, "%d %d %d %d", game->start_ms, game->increment_ms,
             game->left_ms[WHITE], game->left_ms[BLACK]);
    Text text = {0};
    bool written = tags_add(&kept.tags, "Kept", KEPT_VERSION, error) &&
                   tags_add(&kept.tags, "Opponent", level, error) &&
                   tags_add(&kept.tags, "Player", side_name(game->player), error) &&
                   tags_add(&kept.tags, "Chain", turn_text(&game->chain).text, error) &&
                   tags_add(&kept.tags, "Clocks", clocks, error);
    record_write(&kept, &text);
    written = written && file_replace(path, &text, error);
    tags_free(&kept.tags);
    text_free(&text);
    return written;
}

static bool read_numbers(const Tags *tags, const char *name, int most, int *const *numbers,
                         Error *error) {
    char copy[64];
    snprintf(copy, sizeof copy, "%s", tags_find(tags, name) ? tags_find(tags, name) : "");
    Words words = {copy};
    for (uint64_t number = 0; *numbers; numbers++) {
        if (!words_number(&words, name, 0, (uint64_t)most, &number, error))
            return false;
        **numbers = (int)number;
    }
    return true;
}

static bool read_tags(FreeGame *game, Error *error) {
    const Tags *tags = &game->record.tags;
    const Game *played = &game->record.game;
    const char *version = tags_find(tags, "Kept");
    const char *player = tags_find(tags, "Player");
    const char *chain = tags_find(tags, "Chain");
    if (!version || strcmp(version, KEPT_VERSION) != 0 || !player || !chain)
        return FAIL(error, "it is not a game kept by this version");
    if (!side_read(player, &game->player, error) ||
        !read_numbers(tags, "Opponent", LEVELS, (int *[]){&game->level, NULL}, error) ||
        !read_numbers(tags, "Clocks", MAX_THINKING_MS,
                      (int *[]){&game->start_ms, &game->increment_ms, &game->left_ms[WHITE],
                                &game->left_ms[BLACK], NULL},
                      error))
        return false;
    return !*chain || chain_read(played, chain, &game->chain, error);
}

bool free_game_restore(FreeGame *game, const char *path, Error *error) {
    Text text = {0};
    RecordReader reader = {0};
    FreeGame kept = {0};
    bool read = file_read(path, MAX_RECORD_BYTES, &text, error) &&
                reader_open(&reader, text_string(&text), text.length, &TRADITIONAL_RULES, error) &&
                reader_next(&reader, &kept.record, error) && read_tags(&kept, error);
    reader_close(&reader);
    text_free(&text);
    tags_free(&kept.record.tags);
    if (kept.record.game.outcome.result != UNFINISHED)
        kept.record.stated = UNFINISHED;
    record_free(read ? &game->record : &kept.record);
    if (read)
        *game = kept;
    return read || FAIL_AT(error, "%s", path);
}
