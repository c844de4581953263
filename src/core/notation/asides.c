#include "notation/asides.h"

static void keep_at(Asides *asides, int node, const Token *token);

void note_variation_limit(Annotations *tree, int line) {
    Error fault;
    (void)REFUSE(&fault, manyVariations, "a game has at most %d variations, of %d turns in all",
                 MAX_VARIATIONS, MAX_VARIATION_TURNS);
    annotations_note_fault(tree, &fault, line);
}

static bool play(Asides *asides, const Token *token) {
    Annotations *tree = &asides->record->annotations;
    Game *game = &asides->record->game;
    if (token->kind != TOKEN_WORD)
        return false;
    if (asides->variation_turns++ >= MAX_VARIATION_TURNS) {
        note_variation_limit(tree, token->start.line);
        return false;
    }
    Error fault;
    if (token_play(token, game, &fault))
        return true;
    if (token->is_turn) {
        error_locate(&fault, "%s", blame_next_turn(game, &fault).text);
        annotations_note_fault(tree, &fault, token->start.line);
    }
    return false;
}

// Plays a variation from `parent`, where the game stands. False if not even its first turn can be.
static bool follow(Asides *asides, int parent, Scanner text) {
    Annotations *tree = &asides->record->annotations;
    const Game *game = &asides->record->game;
    Spot spot = {parent, game->length};
    Scanner lead = text;
    Token token;
    do {
        if (!token_read(&text, &token, &(Error){0}))
            return false;
    } while (is_aside(token.kind));
    lead.end = token.start.cursor;
    if (!play(asides, &token))
        return false;
    // What is said before the first turn is said of it.
    annotations_reach(tree, game, &spot);
    while (token_read(&lead, &token, &(Error){0}) && is_aside(token.kind))
        if (token.kind != TOKEN_NUMBER)
            annotations_comment(tree, spot.node, token.text);

    while (token_read(&text, &token, &(Error){0}) && (is_aside(token.kind) || play(asides, &token)))
        keep_at(asides, annotations_reach(tree, game, &spot), &token);
    annotations_comment(tree, spot.node, token.start);
    return true;
}

// A variation takes the place of the last turn, which is put back after it.
static bool keep_variation(Asides *asides, int node, Scanner text) {
    Annotations *tree = &asides->record->annotations;
    Game *game = &asides->record->game;
    if (tree->failed)
        return false;
    if (asides->variations++ >= MAX_VARIATIONS) {
        note_variation_limit(tree, text.line);
        return false;
    }
    bool replaces = node != ROOT_NODE;
    if (replaces)
        game_take_back(game);
    int length = game->length;
    bool followed = follow(asides, replaces ? tree->nodes[node].parent : ROOT_NODE, text);
    while (game->length > length)
        game_take_back(game);
    tree->failed |= replaces && !game_play(game, &tree->nodes[node].turn);
    return followed;
}

static void keep_at(Asides *asides, int node, const Token *token) {
    Annotations *tree = &asides->record->annotations;
    if (token->kind == TOKEN_MARK)
        annotations_mark(tree, node, token->text);
    if (token->kind == TOKEN_COMMENT || token->kind == TOKEN_LINE_COMMENT)
        annotations_comment(tree, node, token->text);
    if (token->kind == TOKEN_VARIATION && !keep_variation(asides, node, token->text)) {
        Scanner bracketed = {.cursor = token->start.cursor, .end = token->text.end + 1};
        annotations_comment(tree, node, bracketed);
    }
}

static int last_node(Asides *asides) {
    Record *record = asides->record;
    return annotations_reach(&record->annotations, &record->game, &asides->main_line);
}

void asides_keep(Asides *asides, const Token *token) {
    if (token->kind != TOKEN_NUMBER)
        keep_at(asides, last_node(asides), token);
}

void asides_keep_comment(Asides *asides, Scanner text) {
    annotations_comment(&asides->record->annotations, last_node(asides), text);
}
