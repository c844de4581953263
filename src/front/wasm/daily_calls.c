// Calls that begin or restore the daily run. The calls of any run then play it.
#include "base/numbers.h"
#include "notation/position_text.h"
#include "streak/resume.h"
#include "wasm/call.h"
#include "wasm/run_calls.h"

EXPORT(dailyRunStart, null)
const char *call_daily_run_start(const char *seed_digits, const char *date_text) {
    uint64_t seed = 0;
    Date date = NO_DATE;
    Error error;
    return seed_read(seed_digits, &seed, &error) && calendar_read(date_text, &date, &error)
               ? replace_run(run_start_daily(seed, date, daily_start))
               : answer_error(&error);
}

EXPORT(dailyRunRestore, null)
const char *call_daily_run_restore(const char *wins, const char *resume_point) {
    Run restored;
    Error error;
    return run_restore_daily(&restored, daily_start, wins, resume_point, &error)
               ? replace_run(restored)
               : answer_error(&error);
}

// The position that is dealt for a date's game, counted from 0.
EXPORT(dailyStart, string) const char *call_daily_start(const char *date_text, int game) {
    Date date = NO_DATE;
    Error error;
    if (!calendar_read(date_text, &date, &error))
        return answer_error(&error);
    Position start = daily_start(date, least(greatest(game, 0), DAILY_STARTS - 1));
    return answer_name(position_text(&HOUSE_RULES, &start).text);
}
