#include "notation/fgn.h"

#include "notation/asides.h"
#include "notation/doubts.h"
#include "notation/spelling.h"

typedef struct {
    GameReader *reader;
    Asides asides;
    Doubts doubts;
    Token token;
} Parser;

// Reads the next line of a title, if there is one.
static bool read_title_line(Scanner *scanner, Prose *line) {
    scanner_skip(scanner, " \n");
    *line = prose_at(*scanner, "");
    bool is_comment = scanner_sees(scanner, ";%") && line->points == 0;
    if (!is_comment && !prose_is_title(line))
        return false;
    scanner_skip(&line->text, ";%");
    scanner->cursor = line->text.end;
    return true;
}

Scanner fgn_past_title(Scanner scanner) {
    for (Prose line; read_title_line(&scanner, &line);) {
    }
    return scanner;
}

// Reads the next token that is not an aside.
static bool read_past_asides(Scanner *scanner, Token *token, Error *error) {
    while (token_read(scanner, token, error))
        if (!is_aside(token->kind))
            return true;
    return false;
}

bool fgn_has_game(Scanner scanner) {
    Token token;
    return !read_past_asides(&scanner, &token, &(Error){0}) || token.kind != TOKEN_END;
}

// It may be left open, or go on to say how the game ended.
static bool read_result_tag(const char *value, Result *result, Error *error) {
    Scanner text = scanner_open(value);
    scanner_skip(&text, " ?.(");
    return !scanner_peek(&text) || spelling_read_result(&text, result) ||
           refuse_result(value, error);
}

// Asides may stand among the tags, and can be kept only once the game is set up. So this looks
// ahead for the tags, and read_turns passes over them.
static bool read_tags(GameReader *reader, Token *token, Error *error) {
    for (Scanner ahead = *reader->scanner;;) {
        bool read = read_past_asides(&ahead, token, error);
        reader->line = token->start.line;
        if (token->kind != TOKEN_TAG)
            return game_reader_start(reader, error);
        if (!read || !game_reader_tag(reader, &token->tag, error) ||
            (same_word(token->tag.name, "Result") &&
             !read_result_tag(token->tag.value, &reader->record->stated, error)))
            return false;
    }
}

static bool advance(Parser *parser, Error *error) {
    bool read = token_read(parser->reader->scanner, &parser->token, error);
    parser->reader->line = parser->token.start.line;
    return read;
}

// A result that is the game's last word is one, even in brackets or after a semicolon.
static void promote_last_result(Parser *parser) {
    Token *token = &parser->token;
    Scanner inside = token->text;
    Scanner after = *parser->reader->scanner;
    scanner_skip(&inside, " ");
    if (parser->reader->record->stated != UNFINISHED ||
        !spelling_read_result(&inside, &token->result))
        return;
    scanner_skip(&inside, " ;");
    scanner_skip(&after, " \n.");
    if (!scanner_peek(&inside) && (!scanner_peek(&after) || scanner_sees(&after, "[")))
        token->kind = TOKEN_RESULT;
}

// Stops at the result, or at what begins the next game.
static bool read_turns(Parser *parser, Error *error) {
    const Token *token = &parser->token;
    Game *game = &parser->reader->record->game;
    while (advance(parser, error)) {
        if (token->kind == TOKEN_VARIATION || token->kind == TOKEN_LINE_COMMENT)
            promote_last_result(parser);
        if (is_aside(token->kind)) {
            doubts_note(&parser->doubts, game, token);
            asides_keep(&parser->asides, token);
        } else if (token->kind == TOKEN_WORD) {
            doubts_before_turn(&parser->doubts, game);
            parser->reader->at_turn = !token_play(token, game, error);
            if (parser->reader->at_turn)
                return false;
        } else if (token->kind != TOKEN_TAG || game->length > 0) {
            return true;
        }
    }
    return false;
}

// After a result, asides are still this game's, unless they are on a new line above the next game.
static bool read_ending(Parser *parser, Error *error) {
    const Token *token = &parser->token;
    Result result = token->result;
    if (!game_reader_result(parser->reader, result, error))
        return false;
    for (;;) {
        int line = token->start.line;
        Scanner ahead = *parser->reader->scanner;
        Token next;
        bool is_last = read_past_asides(&ahead, &next, error) &&
                       (next.kind == TOKEN_END || next.kind == TOKEN_RESULT);
        bool read = advance(parser, error);
        for (; read && is_aside(token->kind) && (is_last || token->start.line == line);
             read = advance(parser, error))
            asides_keep(&parser->asides, token);
        if (!read || token->kind != TOKEN_RESULT)
            return true;
        if (token->result != result)
            return REFUSE(error, secondResult, "the game has two results, %s and %s",
                          result_text(result), result_text(token->result));
    }
}

bool fgn_read(GameReader *reader, Error *error) {
    Parser parser;
    parser.reader = reader;
    parser.asides = (Asides){.record = reader->record};
    parser.doubts = (Doubts){0};
    for (Prose line; reader->is_first && read_title_line(reader->scanner, &line);) {
        doubts_note_title(&parser.doubts, &line);
        Scanner decoration = line.text;
        scanner_skip(&decoration, " -=_*#,;.");
        if (scanner_peek(&decoration))
            asides_keep_comment(&parser.asides, line.text);
    }
    if (!read_tags(reader, &parser.token, error) || !read_turns(&parser, error))
        return false;
    bool has_result = parser.token.kind == TOKEN_RESULT;
    if (!doubts_settle(&parser.doubts, reader, has_result, error) ||
        (has_result && !read_ending(&parser, error)))
        return false;
    *reader->scanner = parser.token.start;
    return !reader->record->annotations.failed || FAIL(error, OUT_OF_MEMORY);
}

void fgn_skip(Scanner *scanner) {
    bool in_turns = false;
    bool ended = false;
    for (Token token;;) {
        bool read = token_read(scanner, &token, &(Error){0});
        if (token.kind == TOKEN_END || token.kind == TOKEN_SGF ||
            (token.kind == TOKEN_TAG && in_turns) || (token.kind == TOKEN_WORD && ended)) {
            *scanner = token.start;
            return;
        }
        // An open bracket must not swallow the games after it.
        if (!read && token.kind == TOKEN_VARIATION) {
            *scanner = token.start;
            scanner_skip(scanner, "(");
        }
        in_turns |= token.kind == TOKEN_WORD || token.kind == TOKEN_RESULT ||
                    (!read && token.kind != TOKEN_TAG);
        ended |= token.kind == TOKEN_RESULT;
    }
}
