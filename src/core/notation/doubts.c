#include "notation/doubts.h"

#include "base/unicode.h"
#include "notation/spelling.h"

void doubts_note_title(Doubts *doubts, const Prose *line) {
    if ((line->result || line->result_words) && !doubts->title_result.cursor)
        doubts->title_result = line->text;
}

// Whether any column of a comment begins with a turn that could be played now.
static bool holds_next_turn(Scanner comment, const Game *game) {
    while (scanner_peek(&comment)) {
        TurnText text;
        Turn turn;
        scanner_skip(&comment, " .):0123456789");
        if (spelling_read_turn(&comment, &text, &(StatedCounts){0}) &&
            turn_read(game->rules, game_position(game), text.text, &turn, &(Error){0}))
            return true;
        while (scanner_peek(&comment) && scanner_take(&comment) != ';') {
        }
    }
    return false;
}

// Numbers with no turn after them are a score sheet's empty rows, or a time, or else 1 0 or 2:0.
static void note_number(Doubts *doubts, const Game *game, const Token *token) {
    if (!doubts->numbers.cursor)
        doubts->numbers = token->text;
    doubts->numbers.end = token->text.end;
    doubts->number = token->number;
    doubts->has_small_number |= token->number < move_number(game, game->length);
    doubts->has_large_number |= token->number > 2 && token->number != 5;
}

void doubts_note(Doubts *doubts, const Game *game, const Token *aside) {
    if (aside->kind == TOKEN_NUMBER)
        note_number(doubts, game, aside);
    if (aside->kind != TOKEN_LINE_COMMENT || game->outcome.result != UNFINISHED)
        return;
    if (prose_at(aside->text, "").result)
        doubts->late_result = aside->text;
    if (!doubts->turn.cursor && holds_next_turn(aside->text, game))
        doubts->turn = aside->text;
}

// A turn that is played in its place shows that the one in the comment was only spoken of.
void doubts_before_turn(Doubts *doubts, const Game *game) {
    bool missed = doubts->turn_was_missed ||
                  (doubts->turn.cursor && doubts->number > move_number(game, game->length));
    *doubts = (Doubts){.title_result = doubts->title_result,
                       .turn = missed ? doubts->turn : (Scanner){0},
                       .turn_was_missed = missed};
}

typedef struct {
    char text[41];
} Quote;

static Quote blame(GameReader *reader, Scanner text) {
    Quote quote;
    scanner_skip(&text, " ");
    utf8_copy(quote.text, sizeof quote.text, text.cursor, (size_t)(text.end - text.cursor));
    reader->line = text.line;
    return quote;
}

bool doubts_settle(const Doubts *doubts, GameReader *reader, bool has_result, Error *error) {
    if (doubts->turn_was_missed || (doubts->turn.cursor && !has_result))
        return REFUSE(error, turnOrComment,
                      "'%s' could be a turn or a comment: put a comment in { }",
                      blame(reader, doubts->turn).text);
    Scanner result = doubts->has_small_number && !doubts->has_large_number ? doubts->numbers
                     : doubts->late_result.cursor                          ? doubts->late_result
                                                                           : doubts->title_result;
    return has_result || !result.cursor || record_result(reader->record) != UNFINISHED ||
           REFUSE(error, unclearResult,
                  "'%s' gives a result that is not understood: end the turns with 1-0, 0-1, "
                  "1/2-1/2 or *",
                  blame(reader, result).text);
}
