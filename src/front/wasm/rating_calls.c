// Calls for the playing rating.
#include "coach/rating.h"
#include "engine/levels.h"
#include "wasm/call.h"

// Each game is two digits, its level and the player's half points, and the latest is first.
EXPORT(playingRating, PlayingRating) const char *call_playing_rating(TEXT(string[]) list) {
    RatedGame games[RATED_GAMES] = {0};
    int count = 0;
    for (; *list && count < RATED_GAMES; list += 2 + (list[2] == ' ')) {
        RatedGame game = {list[0] - '0', list[1] - '0'};
        if (game.level < 1 || game.level > LEVELS || game.half_points < 0 || game.half_points > 2) {
            Error error;
            (void)FAIL(&error, "game %d is not a level and half points", count + 1);
            return answer_error(&error);
        }
        games[count++] = game;
    }
    PlayingRating estimate = rating_estimate(games, count);
    Text *out = answer_begin();
    json_open(out, NULL, '{');
    json_number(out, "rating", estimate.rating);
    json_number(out, "low", estimate.low);
    json_number(out, "high", estimate.high);
    json_number(out, "games", estimate.games);
    json_number(out, "level", estimate.level);
    text_append(out, "}");
    return answer_end();
}
