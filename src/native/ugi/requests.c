#include "ugi/requests.h"

#include "base/text.h"
#include "notation/position_text.h"
#include "notation/record.h"

#include <string.h>

// To the master, no time at all would mean no limit.
static const double LEAST_MS = 0.01;

static bool play_moves(Words *words, Game *game, Error *error) {
    for (const char *word = NULL; (word = words_next(words));)
        if (!game_play_text(game, word, error))
            return FAIL_AT(error, "move %d", game->length + 1);
    return true;
}

bool position_request(Words *words, Game *game, Error *error) {
    const char *kind = words_next(words);
    const char *text = words_until(words, "moves");
    Position start = game->rules->start;
    if (kind && strcmp(kind, "fen") == 0) {
        if (!position_read(game->rules, text, &start, error))
            return false;
    } else if (!kind || strcmp(kind, "startpos") != 0 || *text) {
        return FAIL(error, "expected 'startpos' or 'fen POSITION', and then perhaps 'moves'");
    }
    Game fresh = game_start(game->rules, &start);
    bool played = play_moves(words, &fresh, error);
    game_free(played ? game : &fresh);
    if (played)
        *game = fresh;
    return played;
}

enum { P1_TIME, P2_TIME, P1_INC, P2_INC, MOVES_TO_GO, MOVE_TIME, DEPTH, NODES, GO_NUMBERS };

static const struct {
    const char *name;
    uint64_t least;
    uint64_t most;
} NUMBERS[GO_NUMBERS] = {
    {"p1time", 0, MAX_THINKING_MS}, {"p2time", 0, MAX_THINKING_MS},
    {"p1inc", 0, MAX_THINKING_MS},  {"p2inc", 0, MAX_THINKING_MS},
    {"movestogo", 1, 10000},        {"movetime", 0, MAX_THINKING_MS},
    {"depth", 1, MAX_SEARCH_DEPTH}, {"nodes", 1, (uint64_t)1 << 62},
};

static Limits limits_from(const uint64_t numbers[], const bool given[], Side side,
                          int overhead_ms) {
    Limits limits = {.depth = (int)numbers[DEPTH], .nodes = numbers[NODES]};
    if (given[P1_TIME + side])
        limits_share_clock(&limits, (PlayerClock){(double)numbers[P1_TIME + side],
                                                  (double)numbers[P1_INC + side],
                                                  (int)numbers[MOVES_TO_GO], overhead_ms});
    double move_time = numbers[MOVE_TIME] ? (double)numbers[MOVE_TIME] : LEAST_MS;
    if (given[MOVE_TIME] && (limits.most_ms == 0 || move_time < limits.most_ms))
        limits.most_ms = move_time;
    limits.hurry = limits.most_ms > 0;
    return limits;
}

bool go_request(Words *words, Side side, int overhead_ms, GoRequest *request, Error *error) {
    uint64_t numbers[GO_NUMBERS] = {0};
    bool given[GO_NUMBERS] = {false};
    bool infinite = false;
    for (const char *word = NULL; (word = words_next(words));) {
        int i = 0;
        while (i < GO_NUMBERS && strcmp(word, NUMBERS[i].name) != 0)
            i++;
        if (strcmp(word, "infinite") == 0)
            infinite = true;
        else if (i == GO_NUMBERS)
            return FAIL(error, "unknown limit '%.40s'", word);
        else if (!words_number(words, word, NUMBERS[i].least, NUMBERS[i].most, &numbers[i], error))
            return false;
        else
            given[i] = true;
    }
    Limits limits = limits_from(numbers, given, side, overhead_ms);
    bool limited = limits.depth || limits.nodes || limits.most_ms > 0;
    if (!limited && given[P1_TIME + other_side(side)])
        return FAIL(error, "%s is missing", NUMBERS[P1_TIME + side].name);
    *request = infinite || !limited ? (GoRequest){.infinite = true} : (GoRequest){.limits = limits};
    return true;
}

void go_request_spend(GoRequest *request, double spent_ms) {
    double left_ms = request->limits.most_ms - spent_ms;
    if (request->limits.most_ms > 0)
        request->limits.most_ms = left_ms > LEAST_MS ? left_ms : LEAST_MS;
}
