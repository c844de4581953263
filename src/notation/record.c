#include "notation/record.h"

#include "notation/position_text.h"
#include "notation/turn_text.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 80 };

void record_free(Record *record) {
    game_free(&record->game);
    tags_free(&record->tags);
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

static void write_tags(const Record *record, Text *out) {
    const Game *game = &record->game;
    write_tag(out, "Variant", game->rules->variant);
    if (game->rules->vela)
        write_tag(out, "Vela", side_name(game->rules->eater));
    if (!same_position(&game->start, &game->rules->start))
        write_tag(out, "FEN", position_text(game->rules, &game->start).text);
    for (const char *name = NULL; (name = tags_next(&record->tags, name));)
        if (!same_word(name, "Variant") && !same_word(name, "Vela") && !same_word(name, "FEN") &&
            !same_word(name, "Result"))
            write_tag(out, name, tag_value(name));
    write_tag(out, "Result", result_text(record_result(record)));
}

static void write_wrapped(Text *out, const char *words, size_t length, size_t *column) {
    if (*column > 0) {
        bool fits = *column + 1 + length <= LINE_WIDTH;
        text_append(out, fits ? " " : "\n");
        *column = fits ? *column + 1 : 0;
    }
    text_append_bytes(out, words, length);
    *column += length;
}

static void write_comment(Text *out, const char *comment, size_t *column) {
    if (!comment)
        return;
    write_wrapped(out, "{", 1, column);
    for (size_t length = 0; *comment; comment += length + (comment[length] == ' '))
        write_wrapped(out, comment, length = strcspn(comment, " "), column);
    write_wrapped(out, "}", 1, column);
}

void record_write_remarked(const Record *record, const Remark *remarks, Text *out) {
    const Game *game = &record->game;
    if (out->length > 0)
        text_append(out, "\n");
    write_tags(record, out);
    text_append(out, "\n");
    size_t column = 0;
    Remark remark = remarks ? remarks[0] : (Remark){0};
    for (int i = 0; i < game->length; i++) {
        write_comment(out, remark.comment, &column);
        bool white = game_position_at(game, i)->side == WHITE;
        char word[sizeof(TurnText) + 32] = "";
        size_t length = 0;
        if (white || i == 0 || remark.comment)
            length =
                snprintf(word, sizeof word, "%d%s ", move_number(game, i), white ? "." : "...");
        remark = remarks ? remarks[i + 1] : remark;
        length += snprintf(word + length, sizeof word - length, "%s%.2s",
                           turn_text(&game->turns[i].turn).text, remark.mark ? remark.mark : "");
        write_wrapped(out, word, length, &column);
    }
    write_comment(out, remark.comment, &column);
    const char *result = result_text(record_result(record));
    write_wrapped(out, result, strlen(result), &column);
    text_append(out, "\n");
}

void record_write(const Record *record, Text *out) {
    record_write_remarked(record, NULL, out);
}
