#include "streak/resume.h"

#include "notation/turn_text.h"

#include <string.h>

void run_write_resume_point(const Run *run, Text *out) {
    if (run->interrupted)
        return;
    Step choice = run->choice;
    choice.capture = QUIET;
    Tags open = {0};
    Error error;
    bool tagged =
        (run->chain.length == 0 || tags_add(&open, "Chain", turn_text(&run->chain).text, &error)) &&
        (!run->choosing || tags_add(&open, "Choice", step_text(choice).text, &error));
    streak_game_write(&run->current, &open, out);
    out->failed |= !tagged;
    tags_free(&open);
}

// Makes the record's game the current one, and counts it if it is won.
static bool adopt_game(Run *run, Record *record, Error *error) {
    StreakGame game;
    if (!streak_game_view(record, &game, error))
        return false;
    uint64_t seed = run->streak > 0 ? run->current.opponent.seed : game.opponent.seed;
    if (!streak_game_belongs(&game, (Opponent){seed, run->streak}, error))
        return false;
    game_free(&run->current.game);
    run->current = game;
    record->game = (Game){0};
    run_count_win(run);
    return true;
}

static bool adopt_win(Record *record, int number, void *run, Error *error) {
    return (adopt_game(run, record, error) &&
            (run_continues(run) || FAIL(error, "it is not a win"))) ||
           FAIL_AT(error, "game %d", number);
}

static bool reopen_turn(Run *run, const Tags *tags, Error *error) {
    const char *chain = tags_find(tags, "Chain");
    const char *choice = tags_find(tags, "Choice");
    Turn steps;
    if (chain &&
        !(turn_read(&HOUSE_RULES, game_position(&run->current.game), chain, &steps, error) &&
          run_play_steps(run, &steps) && run->chain.length > 0))
        return FAIL(error, "the chain '%.40s' is not open in this game", chain);
    Path path;
    if (choice && !(path_read(&HOUSE_RULES, choice, &path, error) &&
                    run_step(run, path.points[0], path.points[1]) == NOT_REFUSED && run->choosing))
        return FAIL(error, "the step '%.40s' offers no choice in this game", choice);
    return true;
}

// The last win is stored before the resume point, so that may be the same game, or its beginning.
static bool is_of_last_win(const Run *run, const Record *record) {
    StreakGame game;
    Error ignored;
    return run->streak > 0 && streak_game_view(record, &game, &ignored) &&
           streak_game_belongs(&game, run->current.opponent, &ignored);
}

static bool restore_game(Run *run, const char *resume_point, Error *error) {
    RecordReader reader;
    Record record = {0};
    bool valid = reader_open(&reader, resume_point, strlen(resume_point), &HOUSE_RULES, error) &&
                 reader_next(&reader, &record, error) &&
                 (!reader_has_game(&reader) || FAIL(error, "it holds more than one game"));
    if (valid && !is_of_last_win(run, &record))
        valid = adopt_game(run, &record, error) && reopen_turn(run, &record.tags, error);
    record_free(&record);
    reader_close(&reader);
    return valid;
}

bool run_restore(Run *run, const char *wins, const char *resume_point, Error *error) {
    Run restored = run_start(0);
    bool valid =
        (*wins || *resume_point || FAIL(error, "there is nothing to restore")) &&
        (!*wins || records_visit(wins, strlen(wins), &HOUSE_RULES, adopt_win, &restored, error) ||
         FAIL_AT(error, "the wins")) &&
        (!*resume_point || restore_game(&restored, resume_point, error) ||
         FAIL_AT(error, "the resume point")) &&
        (!restored.wins.failed || FAIL(error, OUT_OF_MEMORY));
    if (!valid) {
        run_free(&restored);
        return false;
    }
    restored.interrupted = !*resume_point;
    *run = restored;
    return true;
}
