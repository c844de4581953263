#include "ratings/ranking.h"

#include "players/keys.h"
#include "ratings/ratings.h"
#include "store/fields.h"
#include "system/system.h"

#include <math.h>

// ?1 is the rules, and ?2 the time.
#define IS_RANKED " rules = ?1 AND barred = 0 AND ranked_until > ?2"
#define FROM_RANKED " FROM ratings INDEXED BY ratings_in_ranking WHERE" IS_RANKED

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
    for (SqlRow *row =
             QUERY(ranking->store,
                   "SELECT player, rating" FROM_RANKED " ORDER BY rating DESC, player LIMIT ?3",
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

Denial ranking_show(const Call *call, Reply *reply, Error *error) {
    const char *named = query_text(call, "rules");
    const Rules *rules = named ? rules_named(named) : &TRADITIONAL_RULES;
    if (!rules_are_rated(rules))
        return DENY(DENIED_TERMS, error, "\"rules\" is traditional or dimy: no others are rated");
    Ranking ranking = {call->store, sql_text(rules->name), sql_int(calendar_ms())};
    Account asked = account_with_id(call->store, query_text(call, "player"));
    SqlRow *own = QUERY(call->store, "SELECT rating FROM ratings WHERE player = ?3 AND" IS_RANKED,
                        ranking.rules, ranking.now, sql_int(asked.player));
    SqlRow *counts =
        QUERY(call->store, "SELECT count(*) AS total, sum(rating >= ?3) AS better" FROM_RANKED,
              ranking.rules, ranking.now, sql_real(round(row_real(own, "rating")) + 0.5));
    reply->json = json_pack(
        "{ss sI so so}", "rules", rules->name, "total", (json_int_t)row_int64(counts, "total"),
        "players", leaders_json(&ranking), "player",
        own ? place_json(&ranking, asked.player, row_int64(counts, "better") + 1) : json_null());
    return GRANTED;
}
