#include "streak/resume.h"

#include "session/saved.h"

void run_write_resume_point(const Run *run, Text *out) {
    if (run->interrupted)
        return;
    Tags open = {0};
    out->failed |= !session_tag_open_turn(&run->session, &open, &(Error){0});
    run_write_game(run, &open, out);
    tags_free(&open);
}

// Makes the record's game the current one, and counts it if it is won.
static bool adopt_game(Run *run, Record *record, Error *error) {
    StreakGame game;
    if (!streak_game_view(record, &game, error))
        return false;
    uint64_t seed = run->streak > 0 ? run->opponent.seed : game.opponent.seed;
    if (!game.daily != !run->dealer)
        return FAIL(error, game.daily ? "it is a daily run" : "it is not a daily run");
    if (!streak_game_belongs(&game, (Opponent){seed, run->streak},
                             run->streak > 0 ? run->daily : game.daily, error))
        return false;
    run_adopt_game(run, &game);
    record->game = (Game){0};
    return true;
}

static bool adopt_win(Record *record, int number, void *run, Error *error) {
    return (adopt_game(run, record, error) &&
            (run_continues(run) || FAIL(error, "it is not a win"))) ||
           FAIL_AT(error, "game %d", number);
}

// The last win is stored before the resume point, so that may be the same game, or its beginning.
static bool is_of_last_win(const Run *run, const Record *record) {
    StreakGame game;
    Error ignored;
    return run->streak > 0 && streak_game_view(record, &game, &ignored) &&
           streak_game_belongs(&game, run->opponent, run->daily, &ignored);
}

static bool restore_game(Run *run, const char *resume_point, Error *error) {
    RecordReader reader;
    Record record = {0};
    bool valid = reader_open_own(&reader, resume_point, &HOUSE_RULES, error) &&
                 reader_next(&reader, &record, error) &&
                 (!reader_has_game(&reader) || FAIL(error, "it holds more than one game"));
    if (valid && !is_of_last_win(run, &record))
        valid = adopt_game(run, &record, error) &&
                session_reopen_turn(&run->session, &record.tags, error);
    record_free(&record);
    reader_close(&reader);
    return valid;
}

bool run_restore(Run *run, const char *wins, const char *resume_point, Error *error) {
    return run_restore_daily(run, NULL, wins, resume_point, error);
}

bool run_restore_daily(Run *run, Dealer *dealer, const char *wins, const char *resume_point,
                       Error *error) {
    Run restored = run_start_daily(0, NO_DATE, dealer);
    bool valid = (*wins || *resume_point || FAIL(error, "there is nothing to restore")) &&
                 (!*wins || own_records_visit(wins, &HOUSE_RULES, adopt_win, &restored, error) ||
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
