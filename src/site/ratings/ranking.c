#include "ratings/ranking.h"

#include "players/keys.h"
#include "ratings/ratings.h"
#include "store/fields.h"
#include "system/system.h"

#include <math.h>

enum { LAPSES_AT_A_TIME = 32 };

// ?1 is the rules, and ?2 the time.
#define IS_RANKED " rules = ?1 AND ranked_until > 0 AND NOT barred AND +ranked_until > ?2"

typedef struct {
    Store *store;
    SqlValue rules;
    SqlValue now;
} Ranking;

static json_t *place_json(const Ranking *ranking, int64_t player, int64_t rank) {
    SqlRow *row = QUERY(ranking->store,
                        "SELECT id, rating, games, name FROM accounts JOIN ratings USING (player)"
                        " JOIN public_names USING (player) WHERE rules = ?1 AND player = ?2",
                        ranking->rules, sql_int(player));
    return json_pack("{sI ss ss sI si}", "rank", (json_int_t)rank, "id", row_text(row, "id"),
                     "name", row_text(row, "name"), "rating",
                     (json_int_t)lround(row_real(row, "rating")), "games", row_int(row, "games"));
}

// Those whose ratings read the same, in whole points, share a rank.
static json_t *leaders_json(const Ranking *ranking) {
    json_t *places = json_array();
    int64_t count = 0;
    int64_t rank = 0;
    long above = 0;
    for (SqlRow *row = QUERY(ranking->store,
                             "SELECT player, rating FROM ratings INDEXED BY ratings_in_ranking"
                             " WHERE" IS_RANKED " ORDER BY rating DESC, player LIMIT ?3",
                             ranking->rules, ranking->now, sql_int(MAX_RANKED_SHOWN));
         row; row = row_next(row)) {
        long points = lround(row_real(row, "rating"));
        if (++count == 1 || points != above)
            rank = count;
        above = points;
        json_array_append_new(places, place_json(ranking, row_int64(row, "player"), rank));
    }
    return places;
}

// The counts still hold those whose time has run out since the last upkeep.
static int64_t count_above(const Ranking *ranking, int64_t points) {
    return QUERY_INT(ranking->store,
                     "SELECT (SELECT coalesce(sum(count), 0) FROM ranking_counts"
                     " WHERE rules = ?1 AND points > ?3)"
                     " - (SELECT count(*) FROM ratings INDEXED BY ratings_by_lapse"
                     " WHERE ranked_until > 0 AND ranked_until <= ?2"
                     " AND rules = ?1 AND NOT barred AND round(rating) > ?3)",
                     ranking->rules, ranking->now, sql_int(points));
}

static json_t *own_place_json(const Ranking *ranking, int64_t player) {
    SqlRow *row =
        QUERY(ranking->store, "SELECT rating FROM ratings WHERE player = ?3 AND" IS_RANKED,
              ranking->rules, ranking->now, sql_int(player));
    if (!row)
        return json_null();
    return place_json(ranking, player, count_above(ranking, lround(row_real(row, "rating"))) + 1);
}

Denial ranking_show(const Call *call, Reply *reply, Error *error) {
    const char *named = query_text(call, "rules");
    const Rules *rules = named ? rules_named(named) : &TRADITIONAL_RULES;
    if (!rules_are_rated(rules))
        return DENY(DENIED_TERMS, error, "\"rules\" is traditional or dimy: no others are rated");
    Ranking ranking = {call->store, sql_text(rules->name), sql_int(calendar_ms())};
    Account asked = account_with_id(call->store, query_text(call, "player"));
    reply->json =
        json_pack("{ss sI so so}", "rules", rules->name, "total",
                  (json_int_t)count_above(&ranking, INT64_MIN), "players", leaders_json(&ranking),
                  "player", own_place_json(&ranking, asked.player));
    return GRANTED;
}

void ranking_upkeep(Store *store) {
    RUN(store,
        "UPDATE ratings SET ranked_until = 0 WHERE (player, rules) IN (SELECT player, rules"
        " FROM ratings WHERE ranked_until > 0 AND ranked_until <= ?1 LIMIT ?2)",
        sql_int(calendar_ms()), sql_int(LAPSES_AT_A_TIME));
}
