#include "cli/free_game.h"

#include "cli/history.h"
#include "engine/levels.h"
#include "notation/position_text.h"
#include "session/saved.h"
#include "streak/streak_game.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>

// Version 1 had no Id and fewer of a session's tags, and is read in the same way.
enum { KEPT_VERSION = 2 };

static Computer computer_of(const FreeGame *game) {
    return game->level == PERSON ? NO_COMPUTER : computer_as(other_side(game->player));
}

bool free_game_restart(FreeGame *game, const Rules *rules, TimeControl control, Error *error) {
    if (!random_seed(&game->id, error))
        return false;
    session_free(&game->session);
    game->session = session_start(game_start(rules, &rules->start), computer_of(game), control);
    return true;
}

bool free_game_apply(FreeGame *game, Event event) {
    return session_apply(&game->session, &event, (int64_t)monotonic_ms()) == NOT_REFUSED;
}

bool free_game_is_over(const FreeGame *game) {
    return session_view(&game->session).phase == PHASE_OVER;
}

static bool tag_number(Tags *tags, const char *name, int number, Error *error) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    return tags_add(tags, name, digits, error);
}

bool free_game_keep(const FreeGame *game, const char *path, Error *error) {
    Tags tags = {0};
    Text text = {0};
    bool written = tag_number(&tags, "Kept", KEPT_VERSION, error) &&
                   tag_number(&tags, "Opponent", game->level, error) &&
                   tags_add(&tags, "Player", side_name(game->player), error) &&
                   tags_add(&tags, "Id", seed_text(game->id).text, error);
    session_write(&game->session, &tags, &text);
    written = written && file_replace_private(path, &text, error);
    tags_free(&tags);
    text_free(&text);
    return written;
}

static bool read_number(const Tags *tags, const char *name, int most, int *number) {
    const char *digits = tags_find(tags, name);
    uint64_t read = 0;
    bool valid = digits && number_read(digits, strlen(digits), (uint64_t)most, &read);
    *number = (int)read;
    return valid;
}

static bool read_tags(FreeGame *game, const Tags *tags, Error *error) {
    const char *player = tags_find(tags, "Player");
    const char *id = tags_find(tags, "Id");
    int version = 0;
    if (!read_number(tags, "Kept", KEPT_VERSION, &version) || version == 0 || !player)
        return FAIL(error, "it is not a game kept by this version");
    if (!read_number(tags, "Opponent", LEVELS, &game->level))
        return FAIL(error, "Opponent is a whole number from 0 to %d", LEVELS);
    return side_read(player, &game->player, error) &&
           (id ? seed_read(id, &game->id, error) : random_seed(&game->id, error));
}

bool free_game_restore(FreeGame *game, const char *path, Error *error) {
    Text text = {0};
    RecordReader reader = {0};
    Tags tags = {0};
    FreeGame kept = {0};
    bool read = file_read(path, MAX_RECORD_BYTES, &text, error) &&
                reader_open(&reader, text_string(&text), text.length, &TRADITIONAL_RULES, error) &&
                session_read(&reader, &kept.session, &tags, error) &&
                read_tags(&kept, &tags, error);
    reader_close(&reader);
    text_free(&text);
    tags_free(&tags);
    session_free(read ? &game->session : &kept.session);
    if (!read)
        return FAIL_AT(error, "%s", path);
    *game = kept;
    game->session.computer = computer_of(game);
    return free_game_apply(game, (Event){.kind = EVENT_PAUSE});
}

void free_game_add_to_history(const FreeGame *game) {
    Record record = session_record(&game->session);
    SeedText id = seed_text(game->id);
    Text text = {0};
    Error error;
    text.failed = !tags_add(&record.tags, "Id", id.text, &error);
    record_write(&record, &text);
    history_add(&text, id.text);
    tags_free(&record.tags);
    text_free(&text);
}
