#include "game/plain_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    PlainBoard board;
    int x, y;
    bool stood[9][9];
    bool closed[3][3];
    char text[128];
} Walker;

PlainBoard plain_read(const char *position, bool house) {
    PlainBoard board = {.ranks = 1, .house = house};
    memset(board.cells, '.', sizeof board.cells);
    for (const char *letter = position; *letter; letter++)
        board.ranks += *letter == '/';
    for (int y = board.ranks - 1; *position != ' '; position++) {
        if (*position == '/') {
            y--;
            board.files = 0;
        } else if (is_digit(*position)) {
            board.files += *position - '0';
        } else {
            board.cells[board.files++][y] = *position;
        }
    }
    board.mover = position[1] == 'w' ? 'W' : 'B';
    board.clock = (int)strtol(position + 2, NULL, 10);
    return board;
}

static char cell(const PlainBoard *board, int x, int y) {
    return (char)(x < 0 || x >= board->files || y < 0 || y >= board->ranks ? '#'
                                                                           : board->cells[x][y]);
}

static void write_turn(const Walker *walker, Text *out) {
    const PlainBoard *board = &walker->board;
    text_printf(out, "%s ", walker->text);
    for (int y = board->ranks - 1; y >= 0; y--) {
        for (int x = 0; x < board->files;) {
            int gap = 0;
            while (cell(board, x + gap, y) == '.')
                gap++;
            text_printf(out, "%c", gap ? '0' + gap : cell(board, x, y));
            x += gap ? gap : 1;
        }
        text_append(out, y ? "/" : " ");
    }
    text_printf(out, "%c %d\n", board->mover == 'W' ? 'b' : 'w', board->clock);
}

// `kind` is "A", "W" or "". False if the step is not legal.
static bool try_step(Walker *walker, int dx, int dy, const char *kind) {
    PlainBoard *board = &walker->board;
    int x = walker->x + dx;
    int y = walker->y + dy;
    bool weak = (walker->x + walker->y + board->weak_corners) % 2 == 1;
    if (cell(board, x, y) != '.' || (weak && dx && dy) || walker->stood[x][y] ||
        walker->closed[dx + 1][dy + 1] || board->clock >= (board->house ? 300 : 100))
        return false;
    int away = *kind == 'A' ? 1 : -1;
    int distance = *kind == 'A' ? 1 : 2;
    int taken = 0;
    for (char enemy = board->mover == 'W' ? 'B' : 'W';
         *kind && cell(board, x + away * distance * dx, y + away * distance * dy) == enemy;
         distance++, taken++)
        board->cells[x + away * distance * dx][y + away * distance * dy] = '.';
    if (*kind && !taken)
        return false;

    board->cells[walker->x][walker->y] = '.';
    board->cells[x][y] = board->mover;
    board->clock = taken && !board->house ? 0 : board->clock + 1;
    walker->stood[walker->x][walker->y] = true;
    if (!board->house)
        memset(walker->closed, 0, sizeof walker->closed);
    walker->closed[dx + 1][dy + 1] = true;
    walker->x = x;
    walker->y = y;
    size_t length = strlen(walker->text);
    snprintf(walker->text + length, sizeof walker->text - length, "-%c%d%s", 'a' + x, y + 1, kind);
    return true;
}

static void walk(const Walker *walker, bool capturing, Text *out) {
    for (int direction = 0; direction < 9; direction++) {
        for (int way = 0; way < 1 + capturing; way++) {
            static const char *const KINDS[2][2] = {{""}, {"A", "W"}};
            Walker next = *walker;
            if (!try_step(&next, direction / 3 - 1, direction % 3 - 1, KINDS[capturing][way]))
                continue;
            write_turn(&next, out);
            if (capturing)
                walk(&next, true, out);
        }
    }
}

void plain_turns(const PlainBoard *board, Text *out) {
    size_t before = out->length;
    for (int capturing = 1; capturing >= 0 && out->length == before; capturing--) {
        for (int x = 0; x < board->files; x++) {
            for (int y = 0; y < board->ranks; y++) {
                Walker walker = {*board, x, y, .text = {(char)('a' + x), (char)('1' + y)}};
                if (board->cells[x][y] == board->mover)
                    walk(&walker, capturing, out);
            }
        }
    }
}
