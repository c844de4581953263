// The lessons' positions. Their words are in the page's catalogue, under the same names.
#include "base/text.h"
#include "coach/lesson.h"

static const Lesson LESSONS[] = {
    {"points",
     {{"8B/9/3W5/9/9 w", REACH_STRONG_POINT, 0}, {"8B/9/4W4/9/9 w", REACH_STRONG_POINT, 0}}},
    {"approach",
     {{"9/9/1W1BBB1B1/9/9 w", TAKE_AT_LEAST, 3}, {"4B4/3B3B1/2B6/7W1/W8 w", TAKE_AT_LEAST, 3}}},
    {"withdrawal",
     {{"9/9/1B1BBW3/9/9 w", TAKE_AT_LEAST, 2}, {"6B2/1B3B3/1W2B4/3W5/9 w", TAKE_AT_LEAST, 3}}},
    {"choosing",
     {{"9/9/1BBW1BBB1/9/9 w", TAKE_AT_LEAST, 3}, {"9/9/BBBBW1BB1/9/9 w", TAKE_AT_LEAST, 4}}},
    {"compulsory",
     {{"W3B2B1/9/2W3W2/9/W3W2W1 w", TAKE_AT_LEAST, 1},
      {"2BW5/9/2W2W3/9/2B4B1 w", LOSE_AT_MOST, 0}}},
    {"chains",
     {{"4B3B/2B6/9/1W1BB4/9 w", TAKE_AT_LEAST, 4}, {"9/5B3/2W3BB1/5B3/4B4 w", TAKE_AT_LEAST, 5}}},
    {"stopping",
     {{"5BB2/1W7/3W1W3/9/2B6 w", LOSE_AT_MOST, 0}, {"9/3B5/2BB3W1/4B4/2W2B3 w", LOSE_AT_MOST, 0}}},
    {"rows", {{"9/9/2BWWWW2/9/9 w", LOSE_AT_MOST, 1}, {"9/4BWWW1/5W1W1/4B4/9 w", LOSE_AT_MOST, 1}}},
    {"sacrifice",
     {{"6W2/5B1B1/9/9/5W3 w", WIN_WITHIN, 2}, {"9/1W3BB2/9/5B3/6W2 w", WIN_WITHIN, 2}}},
    {"bait",
     {{"2W1W4/9/3B5/2W6/4BB3 w", OUTWIT_WITHIN, 2}, {"4W4/4B2W1/9/4B4/5W3 w", OUTWIT_WITHIN, 2}}},
    {"lead",
     {{"2W6/1B7/7W1/6B2/2W6 w 298", WIN_WITHIN, 1}, {"2W6/1B2W4/9/3B5/7W1 w 296", WIN_WITHIN, 2}}},
    {"finishing",
     {{"6W2/9/3W5/W8/5B3 w", WIN_WITHIN, 2}, {"9/1W7/3W1W2B/5W3/5B3 w", WIN_WITHIN, 2}}},
};

const Lesson *lesson_at(int index) {
    return index >= 0 && index < (int)COUNT_OF(LESSONS) ? &LESSONS[index] : NULL;
}
