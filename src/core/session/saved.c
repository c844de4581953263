#include "session/saved.h"

#include "base/words.h"
#include "notation/position_text.h"
#include "notation/turn_text.h"
#include "session/undo.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Record session_record(const Session *session) {
    return (Record){session->game, .stated = session->settled};
}

bool session_tag_open_turn(const Session *session, Tags *tags, Error *error) {
    return (session->chain.length == 0 ||
            tags_add(tags, "Chain", turn_text(&session->chain).text, error)) &&
           (!session->choosing || tags_add(tags, "Choice", step_text(session->choice).text, error));
}

static bool tag_numbers(Tags *tags, const char *name, const int *numbers, int count, Error *error) {
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_printf(&text, i ? " %d" : "%d", numbers[i]);
    bool added = !text.failed && tags_add(tags, name, text_string(&text), error);
    text_free(&text);
    return added;
}

static bool tag_clocks(const Clocks *clocks, Tags *tags, Error *error) {
    int times[] = {clocks->control.start_ms, clocks->control.increment_ms, clocks->left_ms[WHITE],
                   clocks->left_ms[BLACK]};
    char charged[24];
    snprintf(charged, sizeof charged, "%" PRId64, clocks->charged_until_ms);
    return tag_numbers(tags, "Clocks", times, COUNT_OF(times), error) &&
           tag_numbers(tags, "TurnClocks", clocks->began_ms, clocks->turns, error) &&
           (!clocks->charged_until_ms || tags_add(tags, "Charged", charged, error));
}

static void write_game(const Session *session, const Tags *own, Text *out) {
    Record record = session_record(session);
    Tags *tags = &record.tags;
    Side computer = session->computer == COMPUTER_IS_WHITE ? WHITE : BLACK;
    Error error;
    out->failed |= !(
        tags_add_all(tags, own, &error) && session_tag_open_turn(session, tags, &error) &&
        (!session->computer || tags_add(tags, "Computer", side_name(computer), &error)) &&
        (!session->draw_offered || tags_add(tags, "Offer", side_name(session->offerer), &error)) &&
        (!is_timed(&session->clocks) || tag_clocks(&session->clocks, tags, &error)) &&
        (!session->furthest || tag_numbers(tags, "Undos", &session->undos, 1, &error)));
    record_write(&record, out);
    tags_free(tags);
}

void session_write(const Session *session, const Tags *own, Text *out) {
    write_game(session, own, out);
    if (session->furthest)
        write_game(session->furthest, NULL, out);
}

bool session_reopen_turn(Session *session, const Tags *tags, Error *error) {
    const char *chain = tags_find(tags, "Chain");
    const char *choice = tags_find(tags, "Choice");
    if (chain && *chain &&
        (session_view(session).phase != PHASE_STEP ||
         !chain_read(&session->game, chain, &session->chain, error)))
        return FAIL(error, "the chain '%.40s' is not open in this game", chain);
    Path path;
    if (choice && path_read(session->game.rules, choice, &path, error))
        session_apply(session,
                      &(Event){EVENT_STEP, .step = {.from = path.points[0], .to = path.points[1]}},
                      0);
    return !choice || session->choosing ||
           FAIL(error, "the step '%.40s' offers no choice in this game", choice);
}

// Reads up to `room` numbers, and gives how many there were, or -1.
static int read_numbers(const Tags *tags, const char *name, int most, int *numbers, int room,
                        Error *error) {
    char copy[MAX_TAG_VALUE + 1];
    snprintf(copy, sizeof copy, "%s", tags_find(tags, name) ? tags_find(tags, name) : "");
    Words words = {copy};
    int count = 0;
    for (uint64_t number = 0; count < room && *words.rest; numbers[count++] = (int)number)
        if (!words_number(&words, name, 0, (uint64_t)most, &number, error))
            return -1;
    return words_end(&words, error) ? count : -1;
}

static bool read_clocks(const Tags *tags, Side mover, Clocks *clocks, Error *error) {
    int times[4] = {0};
    int count = read_numbers(tags, "Clocks", MAX_CLOCK_MS, times, COUNT_OF(times), error);
    if (count != 0 && count != COUNT_OF(times))
        return count > 0 && FAIL(error, "Clocks holds four times, not %d", count);
    if (times[0] == 0)
        return true;
    *clocks = (Clocks){{times[0], times[1]}, {times[2], times[3]}, .began_ms = {times[2 + mover]}};
    count =
        read_numbers(tags, "TurnClocks", MAX_CLOCK_MS, clocks->began_ms, REMEMBERED_TURNS, error);
    clocks->turns = count > 0 ? count : 1;
    const char *charged = tags_find(tags, "Charged");
    uint64_t time = 0;
    if (charged && !number_read(charged, strlen(charged), INT64_MAX, &time))
        return FAIL(error, "Charged is a time, not '%.40s'", charged);
    clocks->charged_until_ms = (int64_t)time;
    return count >= 0;
}

static bool read_tags(Session *session, const Tags *tags, Error *error) {
    const char *computer = tags_find(tags, "Computer");
    const char *offerer = tags_find(tags, "Offer");
    Side side = WHITE;
    if ((computer && !side_read(computer, &side, error)) ||
        (offerer && !side_read(offerer, &session->offerer, error)))
        return false;
    session->computer = computer ? computer_as(side) : NO_COMPUTER;
    bool is_over = session_view(session).phase == PHASE_OVER;
    session->draw_offered = offerer && !is_over;
    return (is_over || session_reopen_turn(session, tags, error)) &&
           read_clocks(tags, game_position(&session->game)->side, &session->clocks, error);
}

// Gives the game's tags too. Free them and the session whatever this returns.
static bool read_game(RecordReader *reader, Session *session, Tags *tags, Error *error) {
    Record record;
    bool valid = reader_next(reader, &record, error);
    *session = (Session){.game = record.game};
    *tags = record.tags;
    annotations_free(&record.annotations);
    if (record.game.outcome.result == UNFINISHED)
        session->settled = record.stated;
    return valid && read_tags(session, tags, error);
}

static bool read_furthest(RecordReader *reader, Session *session, const Tags *tags, Error *error) {
    if (read_numbers(tags, "Undos", MAX_UNDOS, &session->undos, 1, error) < 0)
        return false;
    if (session->undos == 0)
        return true;
    if (!reader_has_game(reader))
        return FAIL(error, "the game to redo is missing");
    session->furthest = calloc(1, sizeof *session->furthest);
    Tags others = {0};
    bool valid = session->furthest ? read_game(reader, session->furthest, &others, error)
                                   : FAIL(error, OUT_OF_MEMORY);
    tags_free(&others);
    return valid;
}

bool session_read(RecordReader *reader, Session *session, Tags *own, Error *error) {
    Tags tags;
    bool valid =
        read_game(reader, session, &tags, error) && read_furthest(reader, session, &tags, error);
    if (own)
        *own = tags;
    else
        tags_free(&tags);
    return valid;
}
