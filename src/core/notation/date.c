#include "notation/date.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

CalendarText calendar_text(Date date) {
    CalendarText result;
    snprintf(result.text, sizeof result.text, "%04d-%02d-%02d", date / 10000 % 10000,
             date / 100 % 100, date % 100);
    return result;
}

static uint64_t days_in(uint64_t year, uint64_t month) {
    if (month == 2)
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

bool calendar_read(const char *text, Date *date, Error *error) {
    uint64_t year = 0;
    uint64_t month = 0;
    uint64_t day = 0;
    if (strlen(text) != 10 || text[4] != '-' || text[7] != '-' ||
        !number_read(text, 4, 9999, &year) || !number_read(text + 5, 2, 12, &month) ||
        !number_read(text + 8, 2, days_in(year, month), &day) || year < 2000 || month == 0 ||
        day == 0)
        return FAIL(error, "a date is written as 2026-12-25, not '%.40s'", text);
    *date = (Date)(year * 10000 + month * 100 + day);
    return true;
}
