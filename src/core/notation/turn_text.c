#include "notation/turn_text.h"

#include "base/text.h"
#include "notation/position_text.h"
#include "rules/telo.h"

#include <string.h>

PointText point_text(Point point) {
    return (PointText){{(char)('a' + point_file(point)), (char)('1' + point_rank(point)), '\0'}};
}

static char *write_point(char *out, Point point) {
    memcpy(out, point_text(point).text, 2);
    return out + 2;
}

TurnText turn_text(const Turn *turn) {
    TurnText result = {0};
    char *out = result.text;
    for (int i = 0; i < turn->length; i++) {
        Step step = turn->steps[i];
        if (i == 0)
            out = write_point(out, step.from);
        if (is_placing(step))
            continue;
        *out++ = '-';
        out = write_point(out, step.to);
        if (step.capture != QUIET)
            *out++ = step.capture == APPROACH ? 'A' : 'W';
    }
    return result;
}

TurnText step_text(Step step) {
    return turn_text(&(Turn){.length = 1, .steps = {step}});
}

bool point_read(const Rules *rules, const char *text, Point *point) {
    int file = lower_case(text[0]) - 'a';
    if (file < 0 || file >= rules->files || text[1] < '1' ||
        text[1] >= '1' + board_ranks(rules->points))
        return false;
    *point = point_at(file, text[1] - '1');
    return true;
}

static Capture read_letter(const char **cursor) {
    char letter = lower_case(**cursor);
    // In d2e3a4 the a is a file.
    if ((letter != 'a' && letter != 'w') || is_digit((*cursor)[1]))
        return QUIET;
    (*cursor)++;
    return letter == 'a' ? APPROACH : WITHDRAWAL;
}

bool path_read(const Rules *rules, const char *text, Path *path, Error *error) {
    *path = (Path){0};
    bool valid = point_read(rules, text, &path->points[0]);
    if (valid && !text[2] && is_telo(rules))
        path->points[++path->length] = path->points[0];
    for (const char *cursor = valid ? text + 2 : text; valid && *cursor; path->length++) {
        if (path->length == MAX_TURN_STEPS)
            return REFUSE(error, longTurn, "a turn has at most %d steps", MAX_TURN_STEPS);
        cursor += *cursor == '-';
        valid = point_read(rules, cursor, &path->points[path->length + 1]);
        if (valid) {
            cursor += 2;
            path->letters[path->length] = read_letter(&cursor);
        }
    }
    if (!valid || path->length == 0)
        return REFUSE(error, notTurn, "'%.40s' is not a turn: write points from a1 to %s, as in %s",
                      text,
                      point_text(point_at(rules->files - 1, board_ranks(rules->points) - 1)).text,
                      is_telo(rules) ? "b2-c3" : "b2-c3A");
    return true;
}

// A search for the turns that fit a path. It remembers where it got furthest, to explain a miss.
typedef struct {
    const Rules *rules;
    const Path *path;
    Turn turn;
    Turn fits[2];
    int fit_count;
    int furthest;
    Moment stuck;
} Matcher;

static void match_from(Matcher *matcher, const Moment *moment) {
    const Path *path = matcher->path;
    int index = matcher->turn.length;
    if (index == path->length) {
        matcher->fits[matcher->fit_count++] = matcher->turn;
        return;
    }
    if (index > matcher->furthest) {
        matcher->furthest = index;
        matcher->stuck = *moment;
    }
    if (index > 0 && !in_chain(moment))
        return;
    StepList legal;
    steps_list(matcher->rules, moment, &legal);
    for (int i = 0; i < legal.count && matcher->fit_count < 2; i++) {
        Step step = legal.steps[i];
        if (step.from != path->points[index] || step.to != path->points[index + 1] ||
            (path->letters[index] != QUIET && path->letters[index] != step.capture))
            continue;
        Moment next = step_play(matcher->rules, moment, step);
        matcher->turn.steps[matcher->turn.length++] = step;
        match_from(matcher, &next);
        matcher->turn.length--;
    }
}

// A legal step to suggest: as like the refused one as there is.
static TurnText suggestion(const Rules *rules, const Moment *moment, Point from, Point to) {
    StepList legal;
    steps_list(rules, moment, &legal);
    steps_sort(&legal);
    TurnText best = {0};
    int best_likeness = -1;
    for (int i = 0; i < legal.count; i++) {
        int likeness = 2 * (legal.steps[i].from == from) + (legal.steps[i].to == to);
        if (likeness > best_likeness) {
            best_likeness = likeness;
            best = step_text(legal.steps[i]);
        }
    }
    return best;
}

#define BUT_LEGAL "; a legal step is %s"

// Always false.
static bool refuse_step(const Rules *rules, const Moment *moment, Point from, Point to,
                        Error *error) {
    PointText a = point_text(from);
    PointText b = point_text(to);
    TurnText legal = suggestion(rules, moment, from, to);
    switch (step_refusal(rules, moment, from, to)) {
    case REFUSED_NOT_NOW:
        return REFUSE(error, notNow, "the game is over");
    case REFUSED_MUST_CAPTURE:
    case REFUSED_HEMMED_IN:
        return REFUSE(error, mustCapture, "a capture is compulsory, such as %s", legal.text);
    case NOT_REFUSED:
        return REFUSE(error, otherWay, "%s-%s does not capture that way" BUT_LEGAL, a.text, b.text,
                      legal.text);
    case REFUSED_NO_STONE:
        return REFUSE(error, noStone, "there is no stone on %s" BUT_LEGAL, a.text, legal.text);
    case REFUSED_ENEMY_STONE:
        return REFUSE(error, enemyStone, "the stone on %s is %s's" BUT_LEGAL, a.text,
                      side_name(other_side(moment->position.side)), legal.text);
    case REFUSED_OTHER_STONE:
        return REFUSE(error, otherStone, "only the stone on %s may go on" BUT_LEGAL,
                      point_text(moment->chain.stone).text, legal.text);
    case REFUSED_TOO_FAR:
        return REFUSE(error, tooFar, "%s is not next to %s" BUT_LEGAL, b.text, a.text, legal.text);
    case REFUSED_WEAK_POINT:
        return REFUSE(error, weakPoint, "%s is a weak point, with no diagonal to %s" BUT_LEGAL,
                      a.text, b.text, legal.text);
    case REFUSED_OCCUPIED:
        return REFUSE(error, occupied, "%s is not empty" BUT_LEGAL, b.text, legal.text);
    case REFUSED_POINT_VISITED:
        return REFUSE(error, pointVisited, "the chain has already stood on %s" BUT_LEGAL, b.text,
                      legal.text);
    case REFUSED_DIRECTION_USED:
        return REFUSE(error, directionUsed, "%s-%s repeats a direction of this chain" BUT_LEGAL,
                      a.text, b.text, legal.text);
    case REFUSED_MUST_FEED:
        return REFUSE(error, mustFeed, "%s-%s leaves the eater no capture" BUT_LEGAL, a.text,
                      b.text, legal.text);
    case REFUSED_MUST_PLACE:
        return REFUSE(error, mustPlace, "a stone must be placed first, such as on %s", legal.text);
    case REFUSED_CHAIN_MUST_CAPTURE:
        break;
    }
    return REFUSE(error, chainMustCapture,
                  "%s-%s takes nothing, and a chain must capture" BUT_LEGAL, a.text, b.text,
                  legal.text);
}

static TurnText path_text(const Path *path) {
    Turn written = {.length = path->length};
    for (int i = 0; i < path->length; i++)
        written.steps[i] = (Step){.from = path->points[i],
                                  .to = path->points[i + 1],
                                  .capture = (uint8_t)path->letters[i]};
    return turn_text(&written);
}

bool path_resolve(const Rules *rules, const Moment *moment, const Path *path, Turn *turn,
                  Error *error) {
    Matcher matcher = {.rules = rules, .path = path, .stuck = *moment};
    match_from(&matcher, moment);
    if (matcher.fit_count == 1) {
        *turn = matcher.fits[0];
        return true;
    }
    if (matcher.fit_count == 2)
        return REFUSE(error, ambiguous, "%s could be %s or %s", path_text(path).text,
                      turn_text(&matcher.fits[0]).text, turn_text(&matcher.fits[1]).text);
    Point from = path->points[matcher.furthest];
    if (matcher.furthest > 0 && !in_chain(&matcher.stuck))
        return REFUSE(error, pastChain, "%s goes too far: the turn ends on %s",
                      path_text(path).text, point_text(from).text);
    return refuse_step(rules, &matcher.stuck, from, path->points[matcher.furthest + 1], error);
}

bool turn_read(const Rules *rules, const Position *position, const char *text, Turn *turn,
               Error *error) {
    Path path;
    Moment moment = moment_at(position);
    return path_read(rules, text, &path, error) && path_resolve(rules, &moment, &path, turn, error);
}
