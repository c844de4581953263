#include "game/support.h"

#include "online/actions.h"
#include "online/desertion.h"

enum { WHITE_THERE = 1 << WHITE, BLACK_THERE = 1 << BLACK, BOTH = 3 };

typedef struct {
    const char *story;
    int turns;
    int seconds; // from the last turn to the end
    int there;
    const char *action; // NULL if time ends it
    int actor;
    int deserter;
} Case;

static int deserter_in(const Case *story, bool is_paired, bool in_club) {
    static const char *const TURNS[] = {"e2-e3A", "f4-e5W"};
    OnlineGame game = online_start((Terms){&TRADITIONAL_RULES, {100000, 0}, true}, 1);
    game.is_paired = is_paired;
    game.club = in_club ? id_draw() : (Id){0};
    Presence presence = {0};
    int64_t now_ms = 1 + 1000 * (int64_t)story->seconds;
    for (Side side = WHITE; side <= BLACK; side++) {
        game.seats[side].player = 1 + side;
        presence.connected[side] = story->there >> side & 1;
        presence.away_ms[side] = now_ms;
    }
    for (int i = 0; i < story->turns && i < (int)COUNT_OF(TURNS); i++)
        online_play(&game, (Side)i, TURNS[i], online_present(&game), 1, &(Error){0});
    online_pass_time(&game, now_ms);
    // White's offer stands throughout, for a story in which Black accepts it.
    online_apply(&game, (Event){EVENT_OFFER_DRAW, .side = WHITE}, now_ms);
    if (story->action)
        action_take(&game, story->action,
                    &(Actor){story->actor == BLACK ? BLACK : WHITE, &presence, now_ms},
                    online_present(&game), &(Error){0});
    assert_int_equal(online_stage(&game), STAGE_ENDED);
    int deserter = deserter_of(&game, &presence, story->actor, now_ms);
    online_free(&game);
    return deserter;
}

TEST(a_paired_game_is_held_against_whoever_walked_out_and_never_whoever_was_left) {
    static const Case CASES[] = {
        {"White never comes", 0, 120, BLACK_THERE, NULL, NOBODY, WHITE},
        {"Black never comes", 1, 120, WHITE_THERE, NULL, NOBODY, BLACK},
        {"White waits for Black to come", 0, 120, WHITE_THERE, NULL, NOBODY, BLACK},
        {"Black gives up on White", 0, 30, BLACK_THERE, "abort", BLACK, WHITE},
        {"White gives up on Black", 1, 30, WHITE_THERE, "abort", WHITE, BLACK},
        {"White gives up on Black without playing", 0, 30, WHITE_THERE, "abort", WHITE, BLACK},
        {"White looks on and will not play", 0, 30, BOTH, "abort", BLACK, WHITE},
        {"Black soon gives up on White", 0, 3, BLACK_THERE, "abort", BLACK, NOBODY},
        {"White soon gives up on Black", 1, 3, WHITE_THERE, "abort", WHITE, NOBODY},
        {"White waits a little without playing", 0, 10, WHITE_THERE, "abort", WHITE, NOBODY},
        {"White leaves at a glance", 0, 2, WHITE_THERE, "abort", WHITE, WHITE},
        {"Black dislikes the opponent", 0, 2, BOTH, "abort", BLACK, BLACK},
        {"Black dislikes the opening", 1, 60, BLACK_THERE, "abort", BLACK, BLACK},
        {"Black resigns in place of calling it off", 1, 2, BOTH, "resign", BLACK, BLACK},
        {"they agree to a draw at once", 0, 2, BOTH, "accept-draw", BLACK, NOBODY},
        {"the server calls it off, as Black has been deleted", 0, 40, 0, "abort", NOBODY, NOBODY},
        {"White resigns a game", 2, 2, BOTH, "resign", WHITE, NOBODY},
        {"White thinks too long", 2, 101, BOTH, NULL, NOBODY, NOBODY},
        {"White goes, and the clock runs out", 2, 101, BLACK_THERE, NULL, NOBODY, WHITE},
        {"White goes, and Black claims", 2, 90, BLACK_THERE, "claim", BLACK, WHITE},
    };
    for (const Case *one = CASES; one < CASES + COUNT_OF(CASES); one++)
        if (deserter_in(one, true, false) != one->deserter)
            fail_msg("%s", one->story);
}

TEST(friends_may_call_a_game_off_and_a_club_is_left_to_its_organiser) {
    Case called_off = {"", 0, 2, BOTH, "abort", .actor = WHITE};
    Case claimed = {"", 2, 90, BLACK_THERE, "claim", .actor = BLACK};
    assert_int_equal(deserter_in(&called_off, false, false), NOBODY);
    assert_int_equal(deserter_in(&claimed, false, false), WHITE);
    assert_int_equal(deserter_in(&claimed, false, true), NOBODY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_paired_game_is_held_against_whoever_walked_out_and_never_whoever_was_left),
        cmocka_unit_test(friends_may_call_a_game_off_and_a_club_is_left_to_its_organiser),
    };
    return secrets_start(&(Error){0}) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
