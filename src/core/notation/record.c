#include "notation/position_text.h"
#include "notation/record_layout.h"
#include "notation/turn_text.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 80 };

void record_free(Record *record) {
    game_free(&record->game);
    tags_free(&record->tags);
    annotations_free(&record->annotations);
}

Result record_result(const Record *record) {
    Result on_board = record->game.outcome.result;
    return on_board != UNFINISHED ? on_board : record->stated;
}

static void write_tag(Text *out, const char *name, const char *value) {
    text_printf(out, "[%s \"", name);
    for (; *value; value++) {
        if (needs_backslash(value))
            text_append(out, "\\");
        text_append_bytes(out, value, 1);
    }
    text_append(out, "\"]\n");
}

const Dialect OWN_DIALECT = {{"White", "Black"}, ""};

void layout_tags(const Record *record, const Dialect *dialect, Text *out) {
    const Game *game = &record->game;
    if (out->length > 0)
        text_append(out, "\n");
    write_tag(out, "Variant", game->rules->variant);
    if (game->rules->vela)
        write_tag(out, "Vela", dialect->eaters[game->rules->eater]);
    if (!same_position(&game->start, &game->rules->start))
        text_printf(out, "[FEN \"%s%s\"]\n", position_text(game->rules, &game->start).text,
                    dialect->after_clock);
    for (const char *name = NULL; (name = tags_next(&record->tags, name));)
        if (!tag_is_derived(name))
            write_tag(out, name, tag_value(name));
    write_tag(out, "Result", result_text(record_result(record)));
    text_append(out, "\n");
}

void layout_word(Layout *layout, const char *word, size_t length) {
    if (layout->column > 0) {
        bool fits = layout->column + 1 + length <= LINE_WIDTH;
        text_append(layout->out, fits ? " " : "\n");
        layout->column = fits ? layout->column + 1 : 0;
    }
    text_append_bytes(layout->out, word, length);
    layout->column += length;
    layout->in_sequence = false;
}

void layout_turn(Layout *layout, const Game *game, int index, const Turn *turn, const char *mark) {
    bool white = (index % 2 == 0) == (game->start.side == WHITE);
    char word[sizeof(TurnText) + 32] = "";
    size_t length = 0;
    if (white || !layout->in_sequence)
        length =
            snprintf(word, sizeof word, "%d%s ", move_number(game, index), white ? "." : "...");
    length += snprintf(word + length, sizeof word - length, "%s%.2s", turn_text(turn).text, mark);
    layout_word(layout, word, length);
    layout->in_sequence = true;
}

void layout_result(Layout *layout, const Record *record) {
    const char *result = result_text(record_result(record));
    layout_word(layout, result, strlen(result));
    text_append(layout->out, "\n");
}

void record_write(const Record *record, Text *out) {
    const Game *game = &record->game;
    layout_tags(record, &OWN_DIALECT, out);
    Layout layout = {.out = out};
    for (int i = 0; i < game->length; i++)
        layout_turn(&layout, game, i, &game->turns[i].turn, "");
    layout_result(&layout, record);
}
