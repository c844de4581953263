#include "coach/commentary.h"

#include "notation/position_text.h"
#include "notation/turn_text.h"

#include <stdlib.h>

static int percent(int chances) {
    return (chances + 5) / 10;
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void write_points(Bitboard points, Text *out) {
    while (points) {
        Point point = pop_point(&points);
        text_printf(out, " %s%s", point_text(point).text,
                    !points                    ? ""
                    : count_points(points) > 1 ? ","
                                               : " and");
    }
}

static void write_run(const Explanation *why, Text *out) {
    text_append(out, "It leaves");
    write_points(why->stones, out);
    if (why->played.loses > count_points(why->stones))
        text_printf(out, " open to a chain from %s, which takes %d",
                    point_text(why->blow.from).text, why->played.loses);
    else
        text_printf(out, " open to %s, from %s to %s",
                    why->blow.capture == APPROACH ? "an approach" : "a withdrawal",
                    point_text(why->blow.from).text, point_text(why->blow.to).text);
    if (why->best.loses)
        text_printf(out, ". The best turn loses %d. ", why->best.loses);
    else
        text_append(out, ". The best turn loses nothing. ");
}

// Begins a sentence about one of a side's later turns.
static void write_later(int turns, const char *side, Text *out) {
    if (turns == 1)
        text_printf(out, "On its next turn, %s", side);
    else
        text_printf(out, "%d turns on, %s", turns, side);
}

static void write_reason(const Verdict *verdict, Text *out) {
    const Explanation *why = &verdict->explanation;
    const char *own = side_name(verdict->side);
    const char *enemy = side_name(other_side(verdict->side));
    int turns = why->told_turns;
    int stones = count_points(why->stones);
    switch (why->reason) {
    case LEFT_RUN_OPEN:
        write_run(why, out);
        break;
    case WENT_TOO_FAR:
        text_printf(out, "The chain went too far, and should have stopped on %s. ",
                    point_text(why->stop).text);
        break;
    case STOPPED_TOO_SOON:
        text_printf(out, "The chain stopped too soon: going on to %s takes %d more. ",
                    point_text(why->stop).text, why->best.takes - why->played.takes);
        break;
    case MISSED_CAPTURE:
        text_printf(out, "It takes %d, and a better capture takes %d. ", why->played.takes,
                    why->best.takes);
        break;
    case FORCED_CAPTURE:
        write_later(turns, own, out);
        text_printf(out, " has to capture, and that opens a line: %s takes %d. ", enemy, stones);
        break;
    case NO_SAFE_STEP:
        write_later(turns, own, out);
        text_printf(out, " has %d stone%s that no step can save. ", stones, plural(stones));
        break;
    case LOSES_STONES:
    case MISSED_GAIN:
        text_printf(
            out, "Over %d turn%s each, %s takes %d and loses %d; the best line takes %d and ",
            turns, plural(turns), own, why->played.takes, why->played.loses, why->best.takes);
        text_printf(out, "loses %d. ", why->best.loses);
        break;
    case LOSES_GAME:
        if (turns == 1)
            text_printf(out, "It lets %s win on its next turn. ", enemy);
        else
            text_printf(out, "It lets %s win, here in %d turns. ", enemy, turns);
        break;
    case MISSED_WIN:
        if (turns == 1)
            text_append(out, "It misses a win on this very turn. ");
        else
            text_printf(out, "It misses a win, in %d turns by the best line. ", turns);
        break;
    case COUNT_AT_LIMIT:
        text_printf(out, "At step %d, %s has %d stone%s to %s's %d. ", HOUSE_STEP_LIMIT, own,
                    why->played.own_left, plural(why->played.own_left), enemy,
                    why->played.enemy_left);
        break;
    case TABLE_WIN_LET_GO:
        text_append(out, "The position was won, and this only draws. ");
        break;
    case TABLE_DRAW_LET_GO:
        text_append(out, "The position was drawn, and this loses it. ");
        break;
    case COUNT_WIN_LET_GO:
        text_printf(out, "The ending was won on the count at step %d, and this only draws. ",
                    HOUSE_STEP_LIMIT);
        break;
    case LOST_ON_THE_COUNT:
        text_printf(out, "The ending was drawn, and this loses it on the count at step %d. ",
                    HOUSE_STEP_LIMIT);
        break;
    case WIN_TO_LOSS:
        text_append(out, "The position was won, and this loses it. ");
        break;
    case LOST_ENDING:
        text_printf(out, "Now %s can force a win. ", enemy);
        break;
    case MISSED_ENDING:
        text_append(out, "The best line forces a win. ");
        break;
    case CRAMPED:
    case FREES_ENEMY:
        write_later(turns, why->reason == CRAMPED ? own : enemy, out);
        text_printf(out, " has %d safe step%s, against %d in the best line. ",
                    why->played.safe_steps, plural(why->played.safe_steps), why->best.safe_steps);
        break;
    default:
        break;
    }
}

static void write_line(const char *opening, const BestLine *line, int first, Text *out) {
    for (int i = first; i < line->length; i++)
        text_printf(out, "%s %s", i == first ? opening : "", turn_text(&line->turns[i]).text);
}

void comment_on_turn(const Verdict *verdict, Text *out) {
    text_printf(out, "%s %s%s: %s's chances fall from %d%% to %d%%. ",
                verdict->grade == INACCURACY ? "An" : "A", grade_name(verdict->grade),
                verdict->exact ? ", as is proved" : "", side_name(verdict->side),
                percent(verdict->best_chances), percent(verdict->chances));
    write_reason(verdict, out);
    write_line("Better is", &verdict->best, 0, out);
    write_line(". After the turn played comes", &verdict->played, 1, out);
    text_append(out, ".");
}

static void comment_on_game(const Record *record, const Verdict *verdicts, Text *out) {
    Summary summary = {0};
    for (int i = 0; i < record->game.length; i++)
        summary_add(&summary, &verdicts[i]);
    int turning_point = summary_turning_point(&summary, record_result(record));
    if (turning_point == NO_FIGURE)
        text_append(out, "Neither side went wrong.");
    else
        text_printf(out, "The turning point is %s.", turn_place(&record->game, turning_point).text);
    for (Side side = WHITE; side <= BLACK; side++) {
        const int *grades = summary.sides[side].grades;
        text_printf(out, " %s:", side_name(side));
        if (summary_accuracy(&summary, side) != NO_FIGURE)
            text_printf(out, " accuracy %d%%,", summary_accuracy(&summary, side));
        text_printf(out, " inaccuracies %d, mistakes %d, blunders %d.", grades[INACCURACY],
                    grades[MISTAKE], grades[BLUNDER]);
    }
}

void commentary_write(const Record *record, const Verdict *verdicts, Text *out) {
    size_t count = (size_t)record->game.length + 1;
    Text *comments = calloc(count, sizeof *comments);
    Remark *remarks = calloc(count, sizeof *remarks);
    out->failed |= !comments || !remarks;
    for (size_t i = 0; i < count && !out->failed; i++) {
        if (i == 0) {
            comment_on_game(record, verdicts, &comments[i]);
        } else if (verdicts[i - 1].grade != SOUND) {
            comment_on_turn(&verdicts[i - 1], &comments[i]);
            remarks[i].mark = grade_mark(verdicts[i - 1].grade);
        }
        remarks[i].comment = comments[i].data;
        out->failed |= comments[i].failed;
    }
    if (!out->failed)
        record_write_remarked(record, remarks, out);
    for (size_t i = 0; comments && i < count; i++)
        text_free(&comments[i]);
    free(comments);
    free(remarks);
}
