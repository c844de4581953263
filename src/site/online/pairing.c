#include "online/pairing.h"

#include <limits.h>
#include <string.h>

// A bye is a game against one more player.
enum { BYE = MAX_MEMBERS, MAX_SEARCH_NODES = 20000 };

typedef struct {
    int met[MAX_MEMBERS + 1][MAX_MEMBERS + 1];
    int whites_ahead[MAX_MEMBERS + 1]; // games as White, less those as Black
    int last_colour[MAX_MEMBERS + 1];  // 1 for White, -1 for Black
} Past;

// Neighbours play each other: the first two, the next two, and so on.
typedef struct {
    int count;
    int players[MAX_MEMBERS];
} Lineup;

static void recall(const Club *club, Past *past) {
    for (const Round *round = club->rounds; round < club->rounds + club->round_count; round++)
        for (int board = 0; board < round->boards; board++) {
            const int *players = round->pairings[board].players;
            int black = players[BLACK] == NOBODY ? BYE : players[BLACK];
            past->met[players[WHITE]][black]++;
            past->met[black][players[WHITE]]++;
            for (Side side = WHITE; side <= BLACK && black != BYE; side++) {
                past->last_colour[players[side]] = side == WHITE ? 1 : -1;
                past->whites_ahead[players[side]] += past->last_colour[players[side]];
            }
        }
}

static int repeats_in(const Past *past, const Lineup *lineup) {
    int repeats = 0;
    for (int i = 0; i + 1 < lineup->count; i += 2)
        repeats += past->met[lineup->players[i]][lineup->players[i + 1]];
    return repeats;
}

// The round of the circle method with the fewest repeats. The last player stands still.
static Lineup by_circle(const Club *club, const Past *past) {
    Lineup joined = {0};
    for (int i = 0; i < club->member_count; i++)
        if (club->members[i].present)
            joined.players[joined.count++] = i;
    if (joined.count % 2)
        joined.players[joined.count++] = BYE;
    int circle = joined.count - 1;
    Lineup best = joined;
    for (int turn = circle - 1; turn >= 0; turn--) {
        Lineup lineup = {joined.count, {joined.players[circle], joined.players[turn]}};
        for (int i = 1; 2 * i < joined.count; i++) {
            lineup.players[2 * i] = joined.players[(turn + i) % circle];
            lineup.players[2 * i + 1] = joined.players[(turn + circle - i) % circle];
        }
        if (turn == circle - 1 || repeats_in(past, &lineup) <= repeats_in(past, &best))
            best = lineup;
    }
    return best;
}

static void move_player(Lineup *lineup, int from, int to) {
    int player = lineup->players[from];
    int *players = lineup->players;
    if (from > to)
        memmove(players + to + 1, players + to, (size_t)(from - to) * sizeof player);
    else
        memmove(players + from, players + from + 1, (size_t)(to - from) * sizeof player);
    players[to] = player;
}

// Backtracking: the first unpaired player takes the nearest below, and the bye the lowest.
static bool pair_from(const Past *past, Lineup *lineup, int first, int repeats_left, int *nodes) {
    if (first >= lineup->count)
        return true;
    int player = lineup->players[first];
    for (int i = first + 1; i < lineup->count && ++*nodes < MAX_SEARCH_NODES; i++) {
        int other = player == BYE ? lineup->count + first - i : i;
        int repeats = past->met[player][lineup->players[other]];
        if (repeats > repeats_left)
            continue;
        move_player(lineup, other, first + 1);
        if (pair_from(past, lineup, first + 2, repeats_left - repeats, nodes))
            return true;
        move_player(lineup, first + 1, other);
    }
    return false;
}

// False unless it finds a round with fewer repeats than `to_beat`.
static bool by_swiss(const Club *club, const Past *past, int to_beat, Lineup *lineup) {
    Standing standings[MAX_MEMBERS];
    int count = club_standings(club, standings);
    *lineup = (Lineup){club_present(club) % 2, {BYE}};
    for (int i = 0; i < count; i++)
        if (club->members[standings[i].member].present)
            lineup->players[lineup->count++] = standings[i].member;
    for (int repeats = 0; repeats < to_beat; repeats++)
        if (pair_from(past, lineup, 0, repeats, &(int){0}))
            return true;
    return false;
}

static Pairing with_colours(const Past *past, int a, int b) {
    int lead = past->whites_ahead[a] - past->whites_ahead[b];
    bool swaps = lead ? lead > 0 : past->last_colour[a] > past->last_colour[b];
    return (Pairing){.players = {swaps ? b : a, swaps ? a : b}};
}

Round pair_round(const Club *club) {
    Past past = {0};
    recall(club, &past);
    Lineup lineup = by_circle(club, &past);
    // Among few, only a latecomer or a leaver can spoil the circle.
    int to_beat = club_present(club) <= FEW_MEMBERS ? repeats_in(&past, &lineup) : INT_MAX;
    Lineup swiss;
    if (by_swiss(club, &past, to_beat, &swiss))
        lineup = swiss;
    Round round = {0};
    int resting = NOBODY;
    for (int i = 0; i + 1 < lineup.count; i += 2) {
        int a = lineup.players[i];
        int b = lineup.players[i + 1];
        if (a == BYE || b == BYE)
            resting = a == BYE ? b : a;
        else
            round.pairings[round.boards++] = with_colours(&past, a, b);
    }
    if (resting != NOBODY)
        round.pairings[round.boards++] = (Pairing){{resting, NOBODY}, .result = WHITE_WINS};
    return round;
}
