#include "match/match.h"

#include "match/ledger.h"
#include "system/progress.h"
#include "system/system.h"

typedef struct {
    const Match *match;
    pthread_mutex_t lock; // over the rest
    Ledger ledger;
    int next_pair;
    bool ended;
    bool failed;
    Error error;
    char title[64];
    Progress progress;
} Contest;

// Gives the side that forfeits, or -1.
static int referee(Player *players[2], int grace_ms, Game *game, Error *fault) {
    for (Side side = WHITE; side <= BLACK; side++)
        if (!player_prepare(players[side], game->rules, fault))
            return (int)side;
    for (Turn turn; game->outcome.result == UNFINISHED;) {
        if (!player_turn(players, game, grace_ms, &turn, fault))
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
    Error fault;
    int loser = referee(by_side, match->grace_ms, &record->game, &fault);
    if (loser >= 0) {
        record->stated = win_for(other_side((Side)loser));
        error_locate(&fault, "%.100s", by_side[loser]->entrant->command);
        fprintf(stderr, "Round %d is forfeited by %s\n", round, fault.message);
    }
    return (record_result(record) != UNFINISHED || FAIL(error, OUT_OF_MEMORY)) &&
           ledger_label(match, round, loser >= 0 ? fault.message : NULL, record, error);
}

// -1 when there is none left to play.
static int take_pair(Contest *contest) {
    const Match *match = contest->match;
    pthread_mutex_lock(&contest->lock);
    const Tally *tally = &contest->ledger.result.tally;
    snprintf(contest->title, sizeof contest->title, "+%d =%d -%d", tally->games[2], tally->games[1],
             tally->games[0]);
    progress_show(&contest->progress, (double)tally_pairs(tally) / match->pairs);
    while (contest->next_pair < match->pairs && contest->ledger.finished[contest->next_pair])
        contest->next_pair++;
    contest->ended |= contest->next_pair == match->pairs ||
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
    Player players[2] = {{.entrant = &match->entrants[0]}, {.entrant = &match->entrants[1]}};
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
    if (!contest.failed) {
        contest.progress = progress_start(contest.title);
        contest.progress.done_before =
            (double)tally_pairs(&contest.ledger.result.tally) / match->pairs;
        in_parallel(match->concurrency, play_pairs, &contest);
        contest.progress.title = "The match";
    }
    if (!contest.failed)
        progress_end(&contest.progress);
    *result = contest.ledger.result;
    *error = contest.error;
    ledger_close(&contest.ledger);
    return !contest.failed;
}
