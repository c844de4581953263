#include "notation/token.h"

#include "notation/game_text.h"
#include "notation/prose.h"
#include "notation/sgf.h"

#include <string.h>

static void skip_line(Scanner *scanner) {
    while (scanner_peek(scanner) && !scanner_sees(scanner, "\n"))
        scanner_take(scanner);
}

static void skip_punctuation(Scanner *scanner) {
    // Tokens end before their semicolon, and so one that is next touches the token before.
    bool touches = true;
    for (;;) {
        touches &= !scanner_sees(scanner, " \n");
        if (scanner_sees(scanner, ";") && semicolon_divides(*scanner, touches))
            scanner_take(scanner);
        else if (!scanner_accept(scanner, " \n,.|+#"))
            return;
    }
}

// Brackets are ASCII, so these go by bytes.
static char take_byte(Scanner *scanner) {
    char c = (char)(scanner->cursor < scanner->end ? *scanner->cursor++ : 0);
    scanner->line += c == '\n';
    return c;
}

// A comment that runs through a line of tags and into another comment was left open. The scanner
// is then put at those tags, which begin the next game.
static bool skip_comment(Scanner *scanner, Error *error) {
    Scanner tags = {0};
    for (char c = 0; (c = take_byte(scanner)) && !(c == '{' && tags.cursor);) {
        if (c == '}')
            return true;
        if (c == '\n' && !tags.cursor && scanner_sees(scanner, "[")) {
            Scanner ahead = *scanner;
            Tag tag;
            tags = scanner_read_tag(&ahead, &tag, error) ? *scanner : tags;
        }
    }
    *scanner = tags.cursor ? tags : *scanner;
    return REFUSE(error, openComment, "a comment opened with { is never closed");
}

static bool skip_variation(Scanner *scanner, Error *error) {
    for (int depth = 1; depth > 0;) {
        char c = take_byte(scanner);
        if (!c)
            return REFUSE(error, openVariation, "a variation opened with ( is never closed");
        if (c == '{' && !skip_comment(scanner, error))
            return false;
        depth += (c == '(') - (c == ')');
        if (depth > MAX_VARIATION_DEPTH)
            return REFUSE(error, deepVariations, "variations are more than %d deep",
                          MAX_VARIATION_DEPTH);
    }
    return true;
}

static bool read_enclosed(Scanner *scanner, Token *token, Error *error) {
    char opener = scanner_take(scanner);
    token->kind = opener == '{'   ? TOKEN_COMMENT
                  : opener == '(' ? TOKEN_VARIATION
                                  : TOKEN_LINE_COMMENT;
    token->text = *scanner;
    if (token->kind == TOKEN_LINE_COMMENT)
        skip_line(scanner);
    else if (!(opener == '{' ? skip_comment(scanner, error) : skip_variation(scanner, error)))
        return false;
    token->text.end = scanner->cursor - (token->kind != TOKEN_LINE_COMMENT);
    return true;
}

// A number stands alone or before a dot, a bracket or a turn. 2-0 is not one.
static bool read_number(Scanner *scanner, int *number) {
    enum { LARGE = 100000 };
    Scanner ahead = *scanner;
    for (*number = 0; is_digit(scanner_peek(&ahead));) {
        int digit = scanner_take(&ahead) - '0';
        *number = *number < LARGE ? *number * 10 + digit : *number;
    }
    if (ahead.cursor == scanner->cursor || scanner_sees(&ahead, "-/"))
        return false;
    scanner_skip(&ahead, "):");
    *scanner = ahead;
    return true;
}

static bool read_plain(Scanner *scanner, Token *token, Error *error) {
    TurnText turn;
    token->kind = TOKEN_WORD;
    token->is_turn = false;
    if (scanner_sees(scanner, "!?$")) {
        token->kind = TOKEN_MARK;
        scanner_skip(scanner, scanner_accept(scanner, "$") ? "0123456789" : "!?");
    } else if (spelling_read_turn(scanner, &turn, &token->counts)) {
        token->is_turn = true;
        memcpy(token->word, turn.text, sizeof turn.text);
    } else if (spelling_read_result(scanner, &token->result)) {
        token->kind = TOKEN_RESULT;
    } else if (read_number(scanner, &token->number)) {
        token->kind = TOKEN_NUMBER;
    } else if (!scanner_read_word(scanner, WORD_ENDERS, MAX_WORD, token->word, error)) {
        return false;
    }
    token->text.end = scanner->cursor;
    return true;
}

bool token_read(Scanner *scanner, Token *token, Error *error) {
    skip_punctuation(scanner);
    token->start = token->text = *scanner;
    if (!scanner_peek(scanner) || sgf_has_property(scanner)) {
        token->kind = scanner_peek(scanner) ? TOKEN_SGF : TOKEN_END;
        return true;
    }
    if (scanner_sees(scanner, "{(;%"))
        return read_enclosed(scanner, token, error);
    if (!scanner_sees(scanner, "["))
        return read_plain(scanner, token, error);
    token->kind = TOKEN_TAG;
    if (scanner_read_tag(scanner, &token->tag, error))
        return true;
    skip_line(scanner);
    return false;
}

static bool check_counts(const Game *game, const StatedCounts *counts, Error *error) {
    const Turn *turn = &game->turns[game->length - 1].turn;
    Moment moment = moment_at(game_position_at(game, game->length - 1));
    for (int i = 0; i < turn->length; i++) {
        Step step = turn->steps[i];
        int stated = counts->of_step[i];
        int taken = stated ? count_points(step_taken(game->rules, &moment.position, step)) : 0;
        if (taken != stated)
            return REFUSE(error, stoneCount, "%s takes %d, not %d", step_text(step).text, taken,
                          stated);
        moment = step_play(game->rules, &moment, step);
    }
    return true;
}

bool token_play(const Token *token, Game *game, Error *error) {
    if (!game_play_text(game, token->word, error))
        return false;
    if (!token->is_turn || check_counts(game, &token->counts, error))
        return true;
    game_take_back(game);
    return false;
}
