#include "coach/answer.h"

#include "coach/chances.h"

enum { CLEAR_MARGIN = 220, WORTH_FINDING = 450, STILL_IN_DOUBT = 600 };

Answer find_answer(Master *master, const Rules *rules, const Position *position, uint64_t nodes) {
    Game game = game_start(rules, position);
    Analysis analysis;
    master_think(master, &game, &(Limits){.nodes = nodes, .lines = 2}, &(MasterPlatform){0},
                 &analysis);
    int chances = winning_chances(rules, analysis.lines[0].score);
    int next = winning_chances(rules, analysis.lines[analysis.count - 1].score);
    return (Answer){analysis.lines[0], analysis.count == 1, chances,
                    analysis.depth > 0 ? chances - next : 0};
}

bool is_clear(const Answer *answer) {
    return answer->chances >= WORTH_FINDING && answer->margin >= CLEAR_MARGIN &&
           answer->chances - answer->margin <= STILL_IN_DOUBT;
}
