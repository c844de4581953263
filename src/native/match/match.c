#include "match/match.h"

#include "match/ledger.h"
#include "system/system.h"

typedef struct {
    const Match *match;
    pthread_mutex_t lock; // over the rest
    Ledger ledger;
    int next_pair;
    bool ended;
    bool failed;
    Error error;
} Contest;

int match_pairs(const Match *match) {
    if (match->games)
        return match->games / 2;
    return match->sprt ? MAX_MATCH_GAMES / 2 : match->openings.count;
}

void match_free(Match *match) {
    text_free(&match->entrants[0].options);
    text_free(&match->entrants[1].options);
    openings_free(&match->openings);
}

// Gives the side that forfeits, or -1.
static int referee(const Match *match, Player *players[2], Record *record, Error *fault) {
    Game *game = &record->game;
    for (Side side = WHITE; side <= BLACK; side++)
        if (!player_prepare(players[side], game->rules, fault))
            return (int)side;
    for (Turn turn; game->outcome.result == UNFINISHED;) {
        if (!audience_stays(&match->audience, fault) ||
            !player_turn(players, record, match->grace_ms, &turn, fault))
            return (int)game_position(game)->side;
        if (!game_play(game, &turn))
            break;
    }
    return -1;
}

static bool play_round(const Match *match, Player players[2], int round, Record *record,
                       Error *error) {
    Player *by_side[2] = {&players[(round + 1) % 2], &players[round % 2]};
    if (!opening_play(&match->openings, (round - 1) / 2, &record->game))
        return FAIL(error, OUT_OF_MEMORY);
    if (!ledger_label(match, round, record, error))
        return false;
    Error fault;
    int loser = referee(match, by_side, record, &fault);
    if (loser < 0)
        return record_result(record) != UNFINISHED || FAIL(error, OUT_OF_MEMORY);
    // Nobody loses by the match being stopped.
    if (!audience_stays(&match->audience, error))
        return false;
    error_locate(&fault, "%.100s", by_side[loser]->entrant->command);
    Error remark;
    error_set(&remark, "Round %d is forfeited by %s", round, fault.message);
    audience_tell(&match->audience, &remark);
    return ledger_label_forfeit(record, (Side)loser, fault.message, error);
}

// -1 when there is none left to play.
static int take_pair(Contest *contest) {
    const Match *match = contest->match;
    pthread_mutex_lock(&contest->lock);
    const Tally *tally = &contest->ledger.result.tally;
    if (match->audience.see_score)
        match->audience.see_score(tally, match->audience.context);
    int pairs = match_pairs(match);
    while (contest->next_pair < pairs && contest->ledger.finished[contest->next_pair])
        contest->next_pair++;
    contest->ended |= contest->next_pair == pairs ||
                      (match->sprt && sprt_verdict(*match->sprt, tally) != UNDECIDED);
    int pair = contest->ended ? -1 : contest->next_pair++;
    pthread_mutex_unlock(&contest->lock);
    return pair;
}

static bool play_pair(Contest *contest, Player players[2], int pair, Error *error) {
    Record records[2] = {0};
    bool played = play_round(contest->match, players, 2 * pair + 1, &records[0], error) &&
                  play_round(contest->match, players, 2 * pair + 2, &records[1], error);
    pthread_mutex_lock(&contest->lock);
    played = played && ledger_add(&contest->ledger, pair, records, error);
    pthread_mutex_unlock(&contest->lock);
    record_free(&records[0]);
    record_free(&records[1]);
    return played;
}

static void play_pairs(int thread, void *context) {
    (void)thread;
    Contest *contest = context;
    const Match *match = contest->match;
    Player players[2] = {{&match->entrants[0], .audience = &match->audience},
                         {&match->entrants[1], .audience = &match->audience}};
    Error error;
    bool sound = true;
    // A program that cannot begin at all was named or set up wrongly. That is no result.
    for (int i = 0; i < 2 && sound; i++)
        sound = player_prepare(&players[i], match->openings.rules, &error) ||
                FAIL_AT(&error, "%c, %.100s", 'A' + i, match->entrants[i].command);
    for (int pair = 0; sound && (pair = take_pair(contest)) >= 0;)
        sound = play_pair(contest, players, pair, &error);
    pthread_mutex_lock(&contest->lock);
    if (!sound) {
        contest->ended = contest->failed = true;
        contest->error = error;
    }
    pthread_mutex_unlock(&contest->lock);
    player_dismiss(&players[0]);
    player_dismiss(&players[1]);
}

bool match_play(const Match *match, MatchResult *result, Error *error) {
    Contest contest = {.match = match, .lock = PTHREAD_MUTEX_INITIALIZER};
    contest.failed = !ledger_open(&contest.ledger, match, &contest.error);
    if (!contest.failed)
        in_parallel(match->concurrency, play_pairs, &contest);
    *result = contest.ledger.result;
    *error = contest.error;
    ledger_close(&contest.ledger);
    return !contest.failed;
}
