// Calendar dates, written 2026-12-25.
#pragma once

#include "base/error.h"

// That date is the number 20261225.
typedef int Date;

enum { NO_DATE = 0 };

typedef struct {
    char text[16];
} CalendarText;

CalendarText calendar_text(Date date);

// The year is from 2000 to 9999.
bool calendar_read(const char *text, Date *date, Error *error);
