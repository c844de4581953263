#include "bot/score.h"

#include "notation/game_text.h"
#include "players/proved_master.h"

// A lasting player's results are never deleted, but for those of games that were called off. So no
// later row can take the id of one that was counted, or a lower one.
#define RESULTS_AS(side)                                                                           \
    "SELECT id, result FROM results INDEXED BY results_by_" side " WHERE " side                    \
    " = " PROVED_MASTER_PLAYER " AND id > ?1 AND result <> '*' AND rules = ?2 ORDER BY id"

void score_catch_up(MasterScore *score, Store *store, const Rules *rules) {
    static const char *const RESULTS[2] = {RESULTS_AS("white"), RESULTS_AS("black")};
    for (Side side = WHITE; side <= BLACK; side++) {
        for (SqlRow *row = QUERY(store, RESULTS[side], sql_int(score->last_counted[side]),
                                 sql_text(rules->name));
             row; row = row_next(row)) {
            Result result = UNFINISHED;
            result_read(row_text(row, "result"), &result);
            score->won += result == win_for(side);
            score->drawn += result == DRAWN;
            score->lost += result == win_for(other_side(side));
            score->last_counted[side] = row_int64(row, "id");
        }
    }
}
