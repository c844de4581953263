// One online game, with no database in it. It wraps a session, and adds seats, the network's delay,
// and the ways in which people who are apart can abandon a game.
//
// Times are on the live clock. Finish with online_free.
#pragma once

#include "online/attendance.h"
#include "online/seats.h"
#include "online/terms.h"
#include "session/session.h"

enum { NETWORK_DELAY_MS = 500 }; // of each turn, which is not charged

// The database holds these numbers.
typedef enum { STAGE_WAITING, STAGE_PLAYING, STAGE_ENDED, STAGES } Stage;

// An ending that the session does not know.
typedef enum {
    NOT_ABANDONED,
    ABORTED, // this and the next leave no result
    EXPIRED,
    LEFT, // by this and the next, the side to move loses
    FORFEITED,
    DECLINED, // by the player who was challenged
    ABANDONMENTS
} Abandonment;

const char *stage_name(Stage stage);
const char *abandonment_name(Abandonment abandonment);

typedef struct {
    Session session;
    int64_t number;       // of its row; 0 until it has one
    int64_t since_ms;     // when it was made, joined, resumed or last played in, or ended
    int64_t paused_at_ms; // 0 unless time stands still for it
    int64_t invited;      // the only player who may take the empty seat, or 0
    Abandonment abandonment;
    int take_backs;
    int take_back_asker; // a side, or NOBODY
    int rematch_asker;
    int earlier_half_points[2]; // from the games of which this is a rematch
    // The last turn cancelled such an offer of the side that is now to move.
    bool cancelled_take_back;
    bool cancelled_draw;
    bool asks_for_vela;
    bool is_rated;
    bool is_paired; // from two seeks; its rematches are not
    bool is_listed;
    bool welcomes_bots;
    bool bars_rematch;  // one of its players has gone, or has blocked the other
    bool is_masters[2]; // whether the proved master has that seat
    bool is_hidden;
    bool has_result_row;
    Id id;
    Id next; // the rematch
    Id club;
    Seat seats[2];
} OnlineGame;

OnlineGame online_start(Terms terms, int64_t now_ms);
void online_free(OnlineGame *game);

Stage online_stage(const OnlineGame *game);
Result online_result(const OnlineGame *game);

// Why it ended, or NULL.
const char *online_reason(const OnlineGame *game);

bool online_clocks_run(const OnlineGame *game);

static inline Side side_to_play(const OnlineGame *game) {
    return game_position(&game->session.game)->side;
}

static inline bool both_have_played(const OnlineGame *game) {
    return game->session.game.length >= 2;
}

// That of the proved master, or NOBODY.
static inline int master_side(const OnlineGame *game) {
    return game->is_masters[WHITE] ? WHITE : game->is_masters[BLACK] ? BLACK : NOBODY;
}

// Whether the proved master is to play, or has been offered a draw.
bool online_awaits_master(const OnlineGame *game);

// The side whose seat the token opens, or is the account's, or NOBODY.
int online_side_of(const OnlineGame *game, const char *token, const Account *account);

// When it ends unless someone acts or, once it has ended, when it is deleted.
int64_t online_due(const OnlineGame *game);

// Whether the side to move has only a short while left for a first turn, until the game is due.
bool online_awaits_first_turn(const OnlineGame *game);

// Charges the clocks, but never their last millisecond.
void online_charge(OnlineGame *game, int64_t now_ms);

// Charges the clocks, and ends the game if it is due.
void online_pass_time(OnlineGame *game, int64_t now_ms);

// No time between these two is charged.
void online_pause(OnlineGame *game, int64_t at_ms);
void online_resume(OnlineGame *game, int64_t now_ms);

// How long until the side that is waiting may claim the win, or NEVER.
int64_t online_claim_in(const OnlineGame *game, const Presence *presence, int64_t now_ms);

// The seat that a newcomer would get.
Denial online_empty_side(const OnlineGame *game, Side *side, Error *error);
void online_seat(OnlineGame *game, Side side, const Seat *seat, int64_t now_ms);

// The point of the game at which a client sent something, so that a late copy is known for one.
typedef struct {
    int number; // how many turns came before
    int take_backs;
} SentAt;

SentAt online_present(const OnlineGame *game);
Denial online_require_present(const OnlineGame *game, SentAt sent, Error *error);

// A turn that has been played already is granted, and changes nothing.
Denial online_play(OnlineGame *game, Side side, const char *turn, SentAt sent, int64_t now_ms,
                   Error *error);

// For the actions: an event for the session, and the start of a turn's time.
bool online_apply(OnlineGame *game, Event event, int64_t now_ms);
void online_begin_turn(OnlineGame *game, int64_t now_ms);

void online_abandon(OnlineGame *game, Abandonment abandonment, int64_t now_ms);

// The game that `next` names.
OnlineGame online_rematch(const OnlineGame *game, int64_t now_ms);

// The running score, this game included.
int online_half_points(const OnlineGame *game, Side side);
