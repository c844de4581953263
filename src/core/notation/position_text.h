// Positions as text: the ranks from the top, the side to move, and the clock.
//
//     BBBBBBBBB/BBBBBBBBB/WBWB1BWBW/WWWWWWWWW/WWWWWWWWW w 0
#pragma once

#include "base/error.h"
#include "rules/rules.h"

typedef struct {
    char text[64];
} PositionText;

PositionText position_text(const Rules *rules, const Position *position);

// The clock may be missing, and a move number after it is ignored. A side has at most 22 stones,
// and the clock is at most the rule set's limit. On failure `position` is unchanged.
bool position_read(const Rules *rules, const char *text, Position *position, Error *error);

// For a board of another size than the rules' own. One of more than RANKS is held on its side.
typedef struct {
    int files;
    int ranks;
} BoardSize;

static inline BoardSize board_size(const Rules *rules) {
    return (BoardSize){rules->files, board_ranks(rules->points)};
}

static inline bool is_transposed(BoardSize size) {
    return size.ranks > RANKS;
}

static inline Point sized_point(BoardSize size, int file, int rank) {
    return (Point)(is_transposed(size) ? file * RANK_STRIDE + rank : rank * RANK_STRIDE + file);
}

PositionText sized_position_text(BoardSize size, const Position *position);
bool sized_position_read(const Rules *rules, BoardSize size, const char *text, Position *position,
                         Error *error);

// "White" in a sentence or a tag, and "white" in JSON. Either is read.
const char *side_name(Side side);
const char *side_key(Side side);
bool side_read(const char *word, Side *side, Error *error);

// From a shipped list, which has a sound position on each line. Lines are counted from 0.
Position position_on_line(const Rules *rules, const char *list, int index);
