// One online game. It wraps a session, and adds seats, the network's delay, and the ways in which a
// game between people who are apart can lapse.
//
// Times are those of the live clock: see store.h. Finish with live_game_free.
#pragma once

#include "online/fields.h"
#include "session/session.h"

#define MINUTE_MS ((int64_t)60 * 1000)
#define DAY_MS (24 * 60 * MINUTE_MS)
#define KEPT_MS (30 * DAY_MS)
#define NEVER INT64_MAX

enum {
    NETWORK_DELAY_MS = 500, // of each turn, which is not charged
    LEFT_AFTER_MS = 90000,
};

typedef enum { STAGE_WAITING, STAGE_PLAYING, STAGE_ENDED, STAGES } Stage;

// An ending that the session does not know. The first two leave no result.
typedef enum { NO_LAPSE, LAPSE_ABORTED, LAPSE_EXPIRED, LAPSE_LEFT, LAPSES } Lapse;

const char *stage_name(Stage stage);
const char *lapse_name(Lapse lapse);

typedef struct {
    Session session;
    int64_t since_ms; // when it was made, was joined, was last played in, or ended
    int revision;
    Lapse lapse;
    int take_back_asker; // a side, or NOBODY
    int take_backs;
    int rematch_asker;
    int earlier_half_points[2]; // from the games of which this is a rematch
    bool asks_for_vela;
    bool listed;
    Id id;
    Id next; // the rematch
    Id club;
    Digest origin; // the network that made it
    Seat seats[2];
} LiveGame;

typedef struct {
    bool connected[2];
    int64_t away_ms[2]; // since that side was last heard from
} Presence;

LiveGame live_game_start(Terms terms, const Digest *origin, int64_t now_ms);
void live_game_free(LiveGame *game);

Stage live_game_stage(const LiveGame *game);
Result live_game_result(const LiveGame *game);

bool live_game_clocks_run(const LiveGame *game);

static inline Side side_to_play(const LiveGame *game) {
    return game_position(&game->session.game)->side;
}

static inline bool both_have_played(const LiveGame *game) {
    return game->session.game.length >= 2;
}

// The side whose seat the token opens, or NOBODY.
int live_game_side_of(const LiveGame *game, const char *token);

// When it ends unless someone acts or, once it has ended, when it is deleted.
int64_t live_game_due(const LiveGame *game);

// Charges the clocks, and ends the game if it is due.
void live_game_pass_time(LiveGame *game, int64_t now_ms);

// How long until the side that is waiting may claim the win, or NEVER.
int64_t live_game_claim_in(const LiveGame *game, const Presence *presence, int64_t now_ms);

// A seat that is taken again with its own token stays as it is.
Denial live_game_join(LiveGame *game, const Seat *seat, int64_t now_ms, Side *side, Error *error);

typedef struct {
    const char *text;
    int number;     // how many turns came before
    int take_backs; // how many there had been, so that a stray copy cannot replay an undone turn
} SentTurn;

// A turn that has been played already is granted, and changes nothing.
Denial live_game_play(LiveGame *game, Side side, SentTurn sent, int64_t now_ms, Error *error);

// For the actions: an event for the session, the start of a turn's time, and the end of the game.
bool live_game_apply(LiveGame *game, Event event, int64_t now_ms);
void live_game_begin_turn(LiveGame *game, int64_t now_ms);
void live_game_close(LiveGame *game, Lapse lapse, int64_t now_ms);

// The game that `next` names.
LiveGame live_game_rematch(const LiveGame *game, int64_t now_ms);

// Ends a game that has not ended, with no result.
void live_game_call_off(LiveGame *game, int64_t now_ms);

// The running score, this game included.
int live_game_half_points(const LiveGame *game, Side side);
