// A tournament under test, with a tally of meetings and colours that is kept apart from pairing's.
#pragma once

#include "base/numbers.h"
#include "tournament/players.h"

#include <limits.h>
#include <string.h>

// A rest is counted as a meeting with one more member.
enum { REST = MAX_MEMBERS };

typedef struct {
    Tournament tournament;
    int met[MAX_MEMBERS + 1][MAX_MEMBERS + 1];
    char colours[MAX_MEMBERS][2 * MAX_ROUNDS]; // such as "WBBW"
} Evening;

static inline void join(Evening *evening) {
    evening->tournament.present[evening->tournament.member_count++] = true;
}

static inline Evening evening_of(System system, int members) {
    Evening evening = {.tournament.system = system};
    for (int i = 0; i < members; i++)
        join(&evening);
    return evening;
}

static inline int planned(const Evening *evening) {
    return tournament_planned_rounds(&evening->tournament);
}

static inline Players present_in(const Evening *evening) {
    Players present = 0;
    for (int i = 0; i < evening->tournament.member_count; i++)
        present |= (Players)evening->tournament.present[i] << i;
    return present;
}

static inline int lead_in(const char *colours, char colour) {
    int lead = 0;
    for (; *colours; colours++)
        lead += *colours == colour ? 1 : -1;
    return lead;
}

static inline bool may_take(const char *colours, char colour) {
    size_t games = strlen(colours);
    return lead_in(colours, colour) < 2 &&
           (games < 2 || colours[games - 1] != colour || colours[games - 2] != colour);
}

static inline int breaches_in(const Evening *evening, int white, int black) {
    return !may_take(evening->colours[white], 'W') + !may_take(evening->colours[black], 'B');
}

static inline void note_game(Evening *evening, int white, int black) {
    evening->met[white][black]++;
    evening->met[black][white]++;
    if (black != REST) {
        evening->colours[white][strlen(evening->colours[white])] = 'W';
        evening->colours[black][strlen(evening->colours[black])] = 'B';
    }
}

static inline int black_of(const Pairing *pairing) {
    return pairing->players[BLACK] == RESTS ? REST : pairing->players[BLACK];
}

static inline void add_round(Evening *evening, Round round) {
    for (int board = 0; board < round.boards; board++)
        note_game(evening, round.pairings[board].players[WHITE], black_of(&round.pairings[board]));
    evening->tournament.rounds[evening->tournament.round_count++] = round;
}

static inline int fewest_meetings(const Evening *evening) {
    const bool *present = evening->tournament.present;
    int fewest = INT_MAX;
    for (int a = 0; a < MAX_MEMBERS; a++)
        for (int b = 0; b < a && present[a]; b++)
            fewest = present[b] ? least(fewest, evening->met[a][b]) : fewest;
    return fewest;
}
