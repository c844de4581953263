#include "hall/daily_window.h"

#include "system/system.h"

#include <time.h>

// From the date's beginning in UTC. It begins 14 hours sooner in the furthest east, and has ended
// everywhere after 36, which leaves 12 for a late game or a save that waits for a network.
enum { OPENS_HOUR = -14, CLOSES_HOUR = 48 };

static int64_t hour_of(Date date, int hour) {
    struct tm parts = {
        .tm_year = date / 10000 - 1900, .tm_mon = date / 100 % 100 - 1, .tm_mday = date % 100};
    return ((int64_t)timegm(&parts) + (int64_t)hour * 3600) * 1000;
}

int64_t daily_closes_ms(Date date) {
    return hour_of(date, CLOSES_HOUR);
}

bool daily_takes_saves(Date date, int64_t now_ms, Error *error) {
    if (now_ms < hour_of(date, OPENS_HOUR))
        return FAIL(error, "the list of %s opens at %s", calendar_text(date).text,
                    date_text(hour_of(date, OPENS_HOUR)).text);
    return now_ms < daily_closes_ms(date) ||
           FAIL(error, "the list of %s closed at %s", calendar_text(date).text,
                date_text(daily_closes_ms(date)).text);
}
