#include "coach/review.h"

#include "coach/lines.h"
#include "engine/score.h"

#include <math.h>

// Between these drops a turn's grade is in doubt, and the positions around it are searched deeper.
enum { SUSPECT_DROP = 40, PLAIN_DROP = 250, COSTLY_STONES = 3 };

enum { GLANCING_NODES = 4000 };

// This near to 0 or CERTAIN, any turn would do, and so says nothing of the player.
enum { DECIDED = 30 };

typedef struct {
    int turns;
    Position first;
    bool differ;
} Results;

static void note_result(const Turn *turn, const Position *after, void *context) {
    (void)turn;
    Results *results = context;
    if (results->turns++ == 0)
        results->first = *after;
    results->differ |= !same_board_and_side(&results->first, after);
}

static bool has_one_result(const Game *game) {
    Results results = {0};
    turns_visit(game->rules, game_position(game), note_result, &results);
    return !results.differ;
}

static int drop_of(const Rules *rules, const Verdict *verdict) {
    return winning_chances(rules, verdict->best.score) -
           winning_chances(rules, verdict->played.score);
}

Grade grade_of_drop(int drop) {
    return (Grade)least(greatest(drop, 0) / GRADE_DROP, BLUNDER);
}

static bool is_as_played(const Game *before, const BestLine *line, const Verdict *verdict) {
    const Position *position = game_position(before);
    Position played = position_after(before->rules, position, &verdict->played.turns[0]);
    Position other = position_after(before->rules, position, &line->turns[0]);
    return same_position(&played, &other);
}

static void think(Master *master, const Game *game, Limits limits, Analysis *analysis) {
    master_think(master, game, &limits, &(MasterPlatform){0}, analysis);
}

// Whether the grade of the turn that led to this position is in doubt, so that its value matters.
static bool follows_a_doubtful_turn(Master *master, const Game *game, int score) {
    if (game->length == 0)
        return false;
    const Rules *rules = game->rules;
    const Game earlier = game_until(game, game->length - 1);
    Analysis glance;
    think(master, &earlier, (Limits){.nodes = GLANCING_NODES}, &glance);
    int drop =
        winning_chances(rules, glance.lines[0].score) - (CERTAIN - winning_chances(rules, score));
    Position wanted = position_after(rules, game_position(&earlier), &glance.lines[0].turns[0]);
    return drop >= SUSPECT_DROP && drop < PLAIN_DROP &&
           !same_position(&wanted, game_position(game));
}

// The search overrates the turn played, so the one to weigh against it is the next best.
static bool find_next_best(Master *master, const Game *before, Verdict *verdict) {
    Analysis analysis;
    think(master, before, (Limits){.nodes = REVIEW_NODES, .lines = 2, .hurry = true}, &analysis);
    int place = analysis.count > 1 && is_as_played(before, &analysis.lines[0], verdict);
    return line_after_turn(master, before, &analysis.lines[place].turns[0], SECOND_LOOK_NODES,
                           &verdict->best);
}

// Where the game is nearly decided, a turn can give away many stones for a small drop.
static bool is_doubtful(const Rules *rules, const Verdict *verdict) {
    int drop = drop_of(rules, verdict);
    bool is_costly = verdict->best.score - verdict->played.score >= COSTLY_STONES * STONE;
    return drop >= (is_costly ? SUSPECT_DROP / 2 : SUSPECT_DROP) && drop < PLAIN_DROP;
}

// The better turn is advice, and may become an exercise's answer, so it gets a search of its own.
// If that refutes it, the position is searched again, now that the master knows as much.
static bool confirm_best(Master *master, const Game *before, Verdict *verdict) {
    BestLine line;
    if (!line_after_turn(master, before, &verdict->best.turns[0], SECOND_LOOK_NODES, &line))
        return false;
    int claimed = winning_chances(before->rules, verdict->best.score);
    if (claimed - winning_chances(before->rules, line.score) < GRADE_DROP)
        return true;
    Analysis analysis;
    think(master, before, (Limits){.nodes = SECOND_LOOK_NODES, .hurry = true}, &analysis);
    verdict->best = line;
    const Turn *other = &analysis.lines[0].turns[0];
    if (same_turn(other, &line.turns[0]))
        return true;
    if (!line_after_turn(master, before, other, SECOND_LOOK_NODES, &line))
        return false;
    if (line.score > verdict->best.score)
        verdict->best = line;
    return true;
}

// Leaves the turn played as the best, unless another is better.
static bool find_best(Master *master, const Game *before, Verdict *verdict) {
    Analysis analysis;
    think(master, before, (Limits){.nodes = verdict->forced ? 1 : REVIEW_NODES, .hurry = true},
          &analysis);
    verdict->exact = analysis.exact;
    verdict->best = analysis.lines[0];
    bool is_open = !verdict->forced && !verdict->exact;
    int score = greatest(verdict->best.score, verdict->played.score);
    if (is_open &&
        (is_doubtful(before->rules, verdict) || follows_a_doubtful_turn(master, before, score))) {
        think(master, before, (Limits){.nodes = SECOND_LOOK_NODES, .hurry = true}, &analysis);
        verdict->best = analysis.lines[0];
    }
    if (is_open && drop_of(before->rules, verdict) >= GRADE_DROP &&
        !is_as_played(before, &verdict->best, verdict) && !confirm_best(master, before, verdict))
        return false;
    if (is_open && drop_of(before->rules, verdict) >= GRADE_DROP &&
        is_as_played(before, &verdict->best, verdict) && !find_next_best(master, before, verdict))
        return false;
    if (verdict->forced || is_as_played(before, &verdict->best, verdict) ||
        verdict->best.score <= verdict->played.score)
        verdict->best = verdict->played;
    return true;
}

static bool judge(Master *master, const Game *game, int index, const BestLine *played,
                  Verdict *verdict) {
    const Game before = game_until(game, index);
    *verdict = (Verdict){.side = game_position(&before)->side,
                         .forced = has_one_result(&before),
                         .played = *played,
                         .index = index};
    if (!find_best(master, &before, verdict))
        return false;
    verdict->best_chances = winning_chances(game->rules, verdict->best.score);
    verdict->chances = winning_chances(game->rules, verdict->played.score);
    verdict->grade = grade_of_drop(verdict->best_chances - verdict->chances);
    return verdict->grade == SOUND ||
           lines_explain(master, &before, &verdict->played, &verdict->best, &verdict->explanation);
}

bool review_turn(Master *master, const Game *game, int index, Verdict *verdict) {
    const Game after = game_until(game, index + 1);
    BestLine played = line_after_last_turn(master, &after, REVIEW_NODES);
    if (follows_a_doubtful_turn(master, &after, -played.score))
        played = line_after_last_turn(master, &after, SECOND_LOOK_NODES);
    master_rate_turn(master, game, index, &played);
    return judge(master, game, index, &played, verdict);
}

bool review_turn_before(Master *master, const Game *game, const Verdict *next, Verdict *verdict) {
    if (!next)
        return review_turn(master, game, game->length - 1, verdict);
    int index = next->index - 1;
    BestLine played = line_joined(&game->turns[index].turn, &next->best);
    // An exact best turn must not be weighed against an estimate.
    if (!next->exact)
        master_rate_turn(master, game, index, &played);
    return judge(master, game, index, &played, verdict);
}

bool review_game(Master *master, const Game *game, Verdict *verdicts, ReviewGoesOn *goes_on,
                 void *context) {
    master_forget(master);
    for (int i = game->length - 1; i >= 0; i--) {
        const Verdict *next = i + 1 < game->length ? &verdicts[i + 1] : NULL;
        if (!goes_on(context) || !review_turn_before(master, game, next, &verdicts[i]))
            return false;
    }
    return true;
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
    int worst = summary->sides[side].worst_drop;
    if (verdict->grade != SOUND &&
        (drop > worst || (drop == worst && verdict->index > summary->sides[side].worst_turn))) {
        summary->sides[side].worst_drop = drop;
        summary->sides[side].worst_turn = verdict->index;
    }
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
