// The lessons' positions. Their words are in the page's catalogue, under the same names.
#include "base/text.h"
#include "coach/lesson.h"

#define HOUSE (&HOUSE_RULES)
#define TELO (&TELO_RULES)
#define DIMY (&DIMY_RULES)
#define TSIVY (&TRADITIONAL_RULES)
#define EATING (&VELA_RULES[WHITE])
#define GIVING (&VELA_RULES[BLACK])

static const Lesson LESSONS[] = {
    {"points",
     {{HOUSE, "8B/9/3W5/9/9 w", REACH_STRONG_POINT, 0},
      {HOUSE, "8B/9/4W4/9/9 w", REACH_STRONG_POINT, 0}}},
    {"approach",
     {{HOUSE, "9/9/1W1BBB1B1/9/9 w", TAKE_AT_LEAST, 3},
      {HOUSE, "4B4/3B3B1/2B6/7W1/W8 w", TAKE_AT_LEAST, 3}}},
    {"withdrawal",
     {{HOUSE, "9/9/1B1BBW3/9/9 w", TAKE_AT_LEAST, 2},
      {HOUSE, "6B2/1B3B3/1W2B4/3W5/9 w", TAKE_AT_LEAST, 3}}},
    {"choosing",
     {{HOUSE, "9/9/1BBW1BBB1/9/9 w", TAKE_AT_LEAST, 3},
      {HOUSE, "9/9/BBBBW1BB1/9/9 w", TAKE_AT_LEAST, 4}}},
    {"compulsory",
     {{HOUSE, "W3B2B1/9/2W3W2/9/W3W2W1 w", TAKE_AT_LEAST, 1},
      {HOUSE, "2BW5/9/2W2W3/9/2B4B1 w", LOSE_AT_MOST, 0}}},
    {"chains",
     {{HOUSE, "4B3B/2B6/9/1W1BB4/9 w", TAKE_AT_LEAST, 4},
      {HOUSE, "9/5B3/2W3BB1/5B3/4B4 w", TAKE_AT_LEAST, 5}}},
    {"stopping",
     {{HOUSE, "5BB2/1W7/3W1W3/9/2B6 w", LOSE_AT_MOST, 0},
      {HOUSE, "9/3B5/2BB3W1/4B4/2W2B3 w", LOSE_AT_MOST, 0}}},
    {"rows",
     {{HOUSE, "9/9/2BWWWW2/9/9 w", LOSE_AT_MOST, 1},
      {HOUSE, "9/4BWWW1/5W1W1/4B4/9 w", LOSE_AT_MOST, 1}}},
    {"sacrifice",
     {{HOUSE, "6W2/5B1B1/9/9/5W3 w", WIN_WITHIN, 2},
      {HOUSE, "9/1W3BB2/9/5B3/6W2 w", WIN_WITHIN, 2}}},
    {"bait",
     {{HOUSE, "2W1W4/9/3B5/2W6/4BB3 w", OUTWIT_WITHIN, 2},
      {HOUSE, "4W4/4B2W1/9/4B4/5W3 w", OUTWIT_WITHIN, 2}}},
    {"lead",
     {{HOUSE, "2W6/1B7/7W1/6B2/2W6 w 298", WIN_WITHIN, 1},
      {HOUSE, "2W6/1B2W4/9/3B5/7W1 w 296", WIN_WITHIN, 2}}},
    {"finishing",
     {{HOUSE, "6W2/9/3W5/W8/5B3 w", WIN_WITHIN, 2},
      {HOUSE, "9/1W7/3W1W2B/5W3/5B3 w", WIN_WITHIN, 2}}},
    {"telo-placing", {{TELO, "BB1/1W1/W2 w", CONVERT, 0}, {TELO, "B2/1B1/W2 w", HOLD_FOR, 2}}},
    {"telo-stepping", {{TELO, "1BW/BW1/1WB w", CONVERT, 0}, {TELO, "3/3/3 w", CONVERT, 0}}},
    {"dimy",
     {{DIMY, "4B/5/W1BB1/5/5 w", TAKE_AT_LEAST, 2}, {DIMY, "B4/1B3/2W2/5/4B w", TAKE_AT_LEAST, 2}}},
    {"directions",
     {{DIMY, "1B3/B4/2B2/W4/5 w", TAKE_AT_LEAST, 3},
      {DIMY, "5/3B1/3B1/1B3/2B1W w", TAKE_AT_LEAST, 4}}},
    {"tsivy",
     {{TSIVY, "BBBBBBBBB/BBBBBBBBB/BWBW1BWBW/WWWWWWWWW/WWWWWWWWW w", TAKE_AT_LEAST, 2},
      {TSIVY, "1B2B4/4WB3/3BBB3/9/5B3 w", TAKE_AT_LEAST, 6}}},
    {"vela-eating",
     {{EATING, "1B1B1B1B1/9/W1BBBB3/9/9 w", TAKE_AT_LEAST, 1},
      {EATING, "5W3/1W7/2WB1WBB1/5B3/3BBW3 w", LOSE_AT_MOST, 0}}},
    {"vela-giving",
     {{GIVING, "9/9/9/WWW2B3/WWW5B w", LOSE_AT_MOST, 1},
      {GIVING, "9/WW1W2W2/2W2B2B/9/1W7 w", WIN_WITHIN, 2}}},
    {"two-one",
     {{TSIVY, "5W3/4B4/9/1W7/9 w", CONVERT, 0}, {TSIVY, "3W5/9/5W3/3B5/9 w", CONVERT, 0}}},
    {"three-one",
     {{TSIVY, "6W2/9/9/2W2B3/5W3 w", CONVERT, 0}, {TSIVY, "1W7/9/5WW2/3B5/9 w", CONVERT, 0}}},
    {"three-two",
     {{TSIVY, "1W7/9/9/2B2B3/3W2W2 w", CONVERT, 0}, {TSIVY, "1B2W4/3B5/5W3/9/1W7 w", CONVERT, 0}}},
    {"holding",
     {{TSIVY, "5W3/1B1B5/2B6/6W2/9 w", HOLD_FOR, 3},
      {TSIVY, "9/4B4/9/2B1B2W1/7W1 w", HOLD_FOR, 4}}},
};

const Lesson *lesson_at(int index) {
    return index >= 0 && index < (int)COUNT_OF(LESSONS) ? &LESSONS[index] : NULL;
}
