#include "notation/position_text.h"

#include "base/text.h"
#include "base/unicode.h"
#include "rules/telo.h"

#include <stdio.h>
#include <string.h>

#define SPACES " \t\r\n"

const char *side_name(Side side) {
    return side == WHITE ? "White" : "Black";
}

PositionText sized_position_text(BoardSize size, const Position *position) {
    PositionText result;
    char *out = result.text;
    for (int rank = size.ranks - 1; rank >= 0; rank--) {
        for (int file = 0; file < size.files; file++) {
            Point point = sized_point(size, file, rank);
            if (has_point(position->stones[WHITE], point))
                *out++ = 'W';
            else if (has_point(position->stones[BLACK], point))
                *out++ = 'B';
            else if (file > 0 && is_digit(out[-1]))
                out[-1]++;
            else
                *out++ = '1';
        }
        *out++ = rank > 0 ? '/' : ' ';
    }
    snprintf(out, sizeof result.text - (size_t)(out - result.text), "%c %d",
             position->side == WHITE ? 'w' : 'b', position->clock);
    return result;
}

typedef struct {
    const char *start;
    size_t length;
} Field;

static Field next_field(const char **cursor) {
    const char *start = *cursor + strspn(*cursor, SPACES);
    size_t length = strcspn(start, SPACES);
    *cursor = start + length;
    return (Field){start, length};
}

// How much of a field a message quotes.
static int quoted(Field field) {
    return field.length < 20 ? (int)field.length : 20;
}

static bool read_rank(BoardSize size, Field field, int rank, Position *position, Error *error) {
    const char *end = field.start + field.length;
    size_t file = 0;
    for (const char *cursor = field.start; cursor < end;) {
        const char *start = cursor;
        char c = lower_case(*start);
        utf8_next(&cursor, end);
        if (c >= '1' && c <= '9') {
            file += (size_t)(c - '0');
            continue;
        }
        if (c != 'w' && c != 'b')
            return REFUSE(error, rankCharacter,
                          "rank %d has '%.*s', which is not W, B or a count of 1 to 9", rank + 1,
                          (int)(cursor - start), start);
        if (file < (size_t)size.files)
            position->stones[c == 'w' ? WHITE : BLACK] |=
                point_bit(sized_point(size, (int)file, rank));
        file++;
    }
    if (file != (size_t)size.files)
        return REFUSE(error, rankLength, "rank %d has %zu points, not %d", rank + 1, file,
                      size.files);
    return true;
}

static bool read_board(BoardSize size, Field board, Position *position, Error *error) {
    size_t ranks = 1;
    for (size_t i = 0; i < board.length; i++)
        ranks += board.start[i] == '/';
    if (ranks != (size_t)size.ranks)
        return REFUSE(error, rankCount, "a board has %d ranks with / between them, not %zu",
                      size.ranks, ranks);
    const char *start = board.start;
    for (int rank = size.ranks - 1; rank >= 0; rank--) {
        Field field = {start, strcspn(start, "/" SPACES)};
        if (!read_rank(size, field, rank, position, error))
            return false;
        start += field.length + 1;
    }
    return true;
}

static bool check_stones(const Rules *rules, const Position *position, Error *error) {
    int most = is_telo(rules) ? TELO_STONES : MAX_STONES;
    for (Side side = WHITE; side <= BLACK; side++)
        if (count_points(position->stones[side]) > most)
            return REFUSE(error, tooManyStones, "%s has %d stones, and a side has at most %d",
                          side_name(side), count_points(position->stones[side]), most);
    return stones_in(position) > 0 || is_telo(rules) ||
           REFUSE(error, noStones, "the board has no stones");
}

static bool check_hands(const Rules *rules, const Position *position, Error *error) {
    int spare = stones_in_hand(rules, position, position->side) -
                stones_in_hand(rules, position, other_side(position->side));
    return spare == 0 || spare == 1 ||
           REFUSE(error, unevenHands,
                  "the sides place in turn, so the side to move has as many stones as the other, "
                  "or one fewer");
}

bool sized_position_read(const Rules *rules, BoardSize size, const char *text, Position *position,
                         Error *error) {
    Position read = {0};
    if (!read_board(size, next_field(&text), &read, error) || !check_stones(rules, &read, error))
        return false;

    Field side = next_field(&text);
    if (side.length == 0)
        return REFUSE(error, noSide, "the side to move, w or b, is missing after the board");
    char letter = lower_case(side.start[0]);
    if (side.length != 1 || (letter != 'w' && letter != 'b'))
        return REFUSE(error, sideLetter, "the side to move is w or b, not '%.*s'", quoted(side),
                      side.start);
    read.side = letter == 'w' ? WHITE : BLACK;
    if (!check_hands(rules, &read, error))
        return false;

    Field clock = next_field(&text);
    uint64_t number = 0;
    if (clock.length && !number_read(clock.start, clock.length, rules->clock_limit, &number))
        return REFUSE(error, clock, "the clock is a number from 0 to %d under %s rules, not '%.*s'",
                      rules->clock_limit, rules->name, quoted(clock), clock.start);
    read.clock = (int)number;

    Field extra = next_field(&text);
    if (number_read(extra.start, extra.length, UINT64_MAX, &number))
        extra = next_field(&text);
    if (extra.length)
        return REFUSE(error, afterClock, "unexpected '%.*s' after the clock", quoted(extra),
                      extra.start);
    *position = read;
    return true;
}

PositionText position_text(const Rules *rules, const Position *position) {
    return sized_position_text(board_size(rules), position);
}

bool position_read(const Rules *rules, const char *text, Position *position, Error *error) {
    return sized_position_read(rules, board_size(rules), text, position, error);
}

const char *side_key(Side side) {
    return side == WHITE ? "white" : "black";
}

bool side_read(const char *word, Side *side, Error *error) {
    if (!same_word(word, side_key(WHITE)) && !same_word(word, side_key(BLACK)))
        return FAIL(error, "a side is white or black, not '%.40s'", word);
    *side = same_word(word, side_key(WHITE)) ? WHITE : BLACK;
    return true;
}

Position position_on_line(const Rules *rules, const char *list, int index) {
    for (int i = 0; i < index; i++)
        list = strchr(list, '\n') + 1;
    PositionText line;
    snprintf(line.text, sizeof line.text, "%.*s", (int)strcspn(list, "\n"), list);
    Position position = {0};
    position_read(rules, line.text, &position, &(Error){0});
    return position;
}
