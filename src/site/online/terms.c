#include "online/terms.h"

#include "notation/game_text.h"
#include "ratings/ratings.h"
#include "store/fields.h"

Denial terms_read(const json_t *body, Terms *terms, Error *error) {
    *terms = (Terms){0};
    const char *rules = TRADITIONAL_RULES.name;
    TRY(text_field(body, "rules", false, &rules, error));
    if (!rules_read(rules, &terms->rules, error))
        return DENIED_TERMS;
    const json_t *clock = json_object_get(body, "clock");
    if (!clock || json_is_null(clock))
        return GRANTED;
    int seconds = 0;
    int increment = 0;
    TRY(number_field(clock, "seconds", true, &seconds, error));
    TRY(number_field(clock, "increment", false, &increment, error));
    if (seconds < MIN_CLOCK_SECONDS || seconds > MAX_CLOCK_SECONDS ||
        increment > MAX_INCREMENT_SECONDS)
        return DENY(DENIED_TERMS, error,
                    "a clock has %d to %d seconds, and an increment of at most %d",
                    MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS);
    terms->control = (TimeControl){1000 * seconds, 1000 * increment};
    return GRANTED;
}

Denial rated_field(const json_t *body, Terms *terms, Error *error) {
    TRY(flag_field(body, "rated", &terms->is_rated, error));
    if (terms->is_rated && !rules_are_rated(terms->rules))
        return DENY(DENIED_TERMS, error, "games of %s are not rated", terms->rules->name);
    return GRANTED;
}

bool same_terms(Terms a, Terms b) {
    return a.rules == b.rules && a.control.start_ms == b.control.start_ms &&
           a.control.increment_ms == b.control.increment_ms && a.is_rated == b.is_rated;
}

TimeControl time_control_in(SqlRow *row) {
    return (TimeControl){1000 * row_int(row, "seconds"), 1000 * row_int(row, "increment")};
}

json_t *clock_json(TimeControl control) {
    return control.start_ms ? json_pack("{sisi}", "seconds", control.start_ms / 1000, "increment",
                                        control.increment_ms / 1000)
                            : json_null();
}
