#include "tournament/tournament.h"

#include "tournament/all_play_all.h"
#include "tournament/swiss.h"

enum { MOST_WHO_PLAY_ALL = 8 };

int tournament_present(const Tournament *tournament) {
    int present = 0;
    for (int member = 0; member < tournament->member_count; member++)
        present += tournament->present[member];
    return present;
}

System system_for(int players) {
    return players <= MOST_WHO_PLAY_ALL ? ALL_PLAY_ALL : SWISS;
}

bool tournament_round_is_over(const Tournament *tournament) {
    if (tournament->round_count == 0)
        return true;
    const Round *round = &tournament->rounds[tournament->round_count - 1];
    for (int board = 0; board < round->boards; board++)
        if (round->pairings[board].result == UNFINISHED)
            return false;
    return true;
}

Round tournament_pair(const Tournament *tournament) {
    return tournament->system == SWISS ? swiss_pair(tournament) : all_play_all_pair(tournament);
}

int tournament_planned_rounds(const Tournament *tournament) {
    if (tournament_present(tournament) < 2)
        return tournament->round_count;
    return tournament->round_count + (tournament->system == SWISS
                                          ? swiss_rounds_left(tournament)
                                          : all_play_all_rounds_left(tournament));
}
