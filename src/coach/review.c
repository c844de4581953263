#include "coach/review.h"

#include <math.h>

// A turn that seems to drop this much is searched again, beside the best, before it is blamed.
enum { SUSPECT_DROP = 30, SECOND_LOOK_NODES = 200000 };

// This near to 0 or CERTAIN, any turn would do, and so says nothing of the player.
enum { DECIDED = 30 };

static BestLine think(Master *master, const Game *game, uint64_t nodes, bool *exact) {
    Analysis analysis;
    master_think(master, game, &(Limits){.nodes = nodes}, &(MasterHost){0}, &analysis);
    *exact = analysis.exact;
    return analysis.lines[0];
}

// The game's last turn and the line after it, scored for whoever played it.
static BestLine follow_last_turn(Master *master, const Game *game, uint64_t nodes) {
    BestLine line = {.length = 1, .turns = {game->turns[game->length - 1].turn}};
    Result result = game->outcome.result;
    if (result != UNFINISHED) {
        line.score = result_score(result, other_side(game_position(game)->side), 0);
        return line;
    }
    BestLine onward = think(master, game, nodes, &(bool){0});
    line.score = -onward.score;
    for (int i = 0; i < onward.length && line.length < MAX_LINE_TURNS; i++)
        line.turns[line.length++] = onward.turns[i];
    return line;
}

static bool has_one_result(const Game *game) {
    enum { ENOUGH = 32 };
    Position after[ENOUGH];
    int count =
        turns_generate(best_instructions(), game->rules, game_position(game), after, ENOUGH);
    for (int i = 1; i < count; i++)
        if (!same_board_and_side(&after[0], &after[i]))
            return false;
    return true;
}

static int drop_of(const Rules *rules, const Verdict *verdict) {
    return winning_chances(rules, verdict->best.score) -
           winning_chances(rules, verdict->played.score);
}

// Both turns get the same search, so that neither is blamed for what only a deeper one sees.
static bool look_again(Master *master, const Game *played, Verdict *verdict) {
    Game other;
    if (!game_copy(played, 0, &other))
        return false;
    game_take_back(&other);
    bool copied = game_play(&other, &verdict->best.turns[0]);
    if (copied) {
        verdict->best = follow_last_turn(master, &other, SECOND_LOOK_NODES);
        verdict->played = follow_last_turn(master, played, SECOND_LOOK_NODES);
    }
    game_free(&other);
    return copied;
}

bool review_turn(Master *master, const Game *game, int index, Verdict *verdict) {
    const Rules *rules = game->rules;
    const Game before = game_until(game, index);
    const Game played = game_until(game, index + 1);
    const Position *position = game_position(&before);
    *verdict = (Verdict){.side = position->side, .forced = has_one_result(&before)};
    verdict->played = verdict->best = think(master, &before, REVIEW_NODES, &verdict->exact);
    verdict->played.turns[0] = game->turns[index].turn;
    Position after_best = position_after(rules, position, &verdict->best.turns[0]);
    if (!same_position(&after_best, game_position(&played))) {
        verdict->played = follow_last_turn(master, &played, REVIEW_NODES / 2);
        if (!verdict->exact && drop_of(rules, verdict) >= SUSPECT_DROP &&
            !look_again(master, &played, verdict))
            return false;
    }
    if (verdict->forced || drop_of(rules, verdict) <= 0)
        verdict->best = verdict->played;
    verdict->best_chances = winning_chances(rules, verdict->best.score);
    verdict->chances = winning_chances(rules, verdict->played.score);
    verdict->grade = (Grade)least(drop_of(rules, verdict) / GRADE_DROP, BLUNDER);
    if (verdict->grade != SOUND)
        verdict->explanation = explain(rules, position, &verdict->played, &verdict->best);
    return true;
}

bool review_accepts(Master *master, const Game *game, int best_chances, BestLine *line) {
    *line = follow_last_turn(master, game, SECOND_LOOK_NODES);
    return best_chances - winning_chances(game->rules, line->score) < GRADE_DROP;
}

void summary_add(Summary *summary, const Verdict *verdict) {
    int drop = verdict->best_chances - verdict->chances;
    Side side = verdict->side;
    summary->sides[side].grades[verdict->grade]++;
    if (!verdict->forced && verdict->best_chances > DECIDED &&
        verdict->chances < CERTAIN - DECIDED) {
        summary->sides[side].counted++;
        // It halves with each blunder's worth that a turn gives away.
        summary->sides[side].accuracy_sum += pow(0.5, (double)drop / (BLUNDER * GRADE_DROP));
    }
    if (verdict->grade != SOUND && drop >= summary->sides[side].worst_drop) {
        summary->sides[side].worst_drop = drop;
        summary->sides[side].worst_turn = summary->turns;
    }
    summary->turns++;
}

int summary_accuracy(const Summary *summary, Side side) {
    int counted = summary->sides[side].counted;
    return counted ? (int)lround(100 * summary->sides[side].accuracy_sum / counted) : NO_FIGURE;
}

int summary_turning_point(const Summary *summary, Result result) {
    Side side = summary->sides[BLACK].worst_drop > summary->sides[WHITE].worst_drop ? BLACK : WHITE;
    if (result == win_for(side) && summary->sides[other_side(side)].worst_drop > 0)
        side = other_side(side);
    return summary->sides[side].worst_drop > 0 ? summary->sides[side].worst_turn : NO_FIGURE;
}

const char *grade_name(Grade grade) {
    static const char *const NAMES[GRADES] = {"sound", "inaccuracy", "mistake", "blunder"};
    return NAMES[grade];
}

const char *grade_mark(Grade grade) {
    static const char *const MARKS[GRADES] = {"", "?!", "?", "??"};
    return MARKS[grade];
}
