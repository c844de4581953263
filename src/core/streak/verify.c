#include "streak/verify.h"

#include "notation/turn_text.h"
#include "streak/run.h"

#include <string.h>

static bool is_win(const Record *record) {
    return record->game.outcome.result == win_for(PLAYER);
}

static bool add_stated_win(Record *record, int number, void *context, Error *error) {
    StatedRun *stated = context;
    StreakGame game;
    if (!is_win(record) || !streak_game_view(record, &game, error))
        return false;
    if (number == 1)
        *stated = (StatedRun){game.opponent.seed, .daily = game.daily};
    stated->wins = number;
    return true;
}

StatedRun run_stated(const char *bytes, size_t length) {
    StatedRun stated = {0};
    records_visit(bytes, length, &TRADITIONAL_RULES, add_stated_win, &stated, &(Error){0});
    return stated;
}

static bool check_turn(const StreakGame *game, int index, Error *error) {
    const Position *before = game_position_at(&game->game, index);
    const Turn *played = &game->game.turns[index].turn;
    bool cuttable = before->side != PLAYER && opponent_depth(game->opponent.streak) == FULL_DEPTH &&
                    !opponent_is_careless(game->opponent, before);
    for (int clock = before->clock; !cuttable && clock < before->clock + played->length; clock++)
        if (game->cuts.at[clock])
            return FAIL(error, "Cut names clock %d, which is not a depth-%d step of Black's", clock,
                        FULL_DEPTH);
    if (before->side == PLAYER)
        return true;
    Cuts cuts = game->cuts;
    Turn expected = opponent_turn(game->opponent, before, NULL, &cuts);
    return same_turn(played, &expected) || FAIL(error, "the opponent plays %s here, not %s",
                                                turn_text(&expected).text, turn_text(played).text);
}

static bool check_turns(const StreakGame *game, int number, Error *error) {
    for (int i = 0; i < game->game.length; i++)
        if (!check_turn(game, i, error))
            return FAIL_AT(error, "game %d, %s", number, turn_place(&game->game, i).text);
    return true;
}

static bool count_cuts(const StreakGame *game, VerifiedRun *verified, Error *error) {
    for (int clock = 0; clock < HOUSE_STEP_LIMIT; clock++) {
        if (game->cuts.at[clock] && clock >= game_position(&game->game)->clock)
            return FAIL(error, "game %d, %s: Cut names clock %d, after the game's last step",
                        verified->streak + 1, turn_place(&game->game, game->game.length - 1).text,
                        clock);
        verified->cuts += game->cuts.at[clock];
    }
    return true;
}

static bool was_dealt(const StreakGame *game, Error *error) {
    if (game->opponent.streak >= DAILY_STARTS)
        return FAIL(error, "a daily run has at most %d games", DAILY_STARTS);
    Position dealt = daily_start(game->daily, game->opponent.streak);
    return same_position(&game->game.start, &dealt) ||
           FAIL(error, "its start is not the one dealt for it on %s",
                calendar_text(game->daily).text);
}

// Views a record as the next game of the run.
static bool view_next(const Record *record, VerifiedRun *verified, StreakGame *game, Error *error) {
    if (!streak_game_view(record, game, error))
        return false;
    if (verified->streak == 0) {
        verified->seed = game->opponent.seed;
        verified->daily = game->daily;
    }
    return streak_game_belongs(game, (Opponent){verified->seed, verified->streak}, verified->daily,
                               error) &&
           (!game->daily || was_dealt(game, error));
}

static bool add_win(const Record *record, VerifyOptions *options, VerifiedRun *verified,
                    Error *error) {
    int number = verified->streak + 1;
    StreakGame game;
    if (!view_next(record, verified, &game, error))
        return FAIL_AT(error, "game %d, before turn 1", number);
    size_t start = verified->wins.length;
    streak_game_write_public(&game, &verified->wins);
    if (verified->wins.failed)
        return FAIL(error, OUT_OF_MEMORY);
    const Text *known = options->known;
    if (!known || known->length < verified->wins.length ||
        memcmp(known->data + start, verified->wins.data + start, verified->wins.length - start) !=
            0) {
        options->known = NULL;
        verified->games_searched++;
        if (!check_turns(&game, number, error))
            return false;
    }
    if (!count_cuts(&game, verified, error))
        return false;
    verified->streak++;
    return true;
}

// A changed reply usually makes a later turn illegal, or the game no win. Name the earlier fault.
static void prefer_earlier_fault(const Record *record, VerifiedRun *verified, Error *error) {
    StreakGame game;
    Error earlier;
    if (record->game.rules && view_next(record, verified, &game, &earlier) &&
        !check_turns(&game, verified->streak + 1, &earlier))
        *error = earlier;
}

static bool may_end_the_run(const Record *record, const RecordReader *reader, Error *error) {
    if (record->stated == win_for(PLAYER))
        error_set(error, "the record says 1-0, but White has not won on the board");
    else if (reader_has_game(reader))
        error_set(error, "White has not won, so no game may follow");
    else
        return true;
    int last = record->game.length > 0 ? record->game.length - 1 : 0;
    return FAIL_AT(error, "game %d, %s", reader->games, turn_place(&record->game, last).text);
}

static bool verify_next(RecordReader *reader, VerifyOptions *options, VerifiedRun *verified,
                        Error *error) {
    if (options->cancelled && options->cancelled(options->context))
        return FAIL(error, "the check was stopped");
    Record record;
    bool valid = reader_next(reader, &record, error);
    if (valid && is_win(&record)) {
        valid = add_win(&record, options, verified, error);
    } else if (!valid || !may_end_the_run(&record, reader, error)) {
        valid = false;
        prefer_earlier_fault(&record, verified, error);
    }
    record_free(&record);
    return valid;
}

bool run_verify(const char *bytes, size_t length, VerifyOptions options, VerifiedRun *verified,
                Error *error) {
    *verified = (VerifiedRun){0};
    RecordReader reader;
    bool valid = reader_open(&reader, bytes, length, &TRADITIONAL_RULES, error);
    while (valid && reader_has_game(&reader))
        valid = verify_next(&reader, &options, verified, error);
    reader_close(&reader);
    return valid;
}

bool wins_agree(const Text *a, const Text *b) {
    size_t shorter = a->length < b->length ? a->length : b->length;
    return memcmp(text_string(a), text_string(b), shorter) == 0;
}
