#include "coach/commentary.h"

#include "notation/position_text.h"
#include "notation/turn_text.h"

#include <stdlib.h>

static int percent(int chances) {
    return (chances + 5) / 10;
}

static void write_run(const Verdict *verdict, Text *out) {
    const Explanation *why = &verdict->explanation;
    text_append(out, "It leaves");
    for (Bitboard run = why->run; run;) {
        Point point = pop_point(&run);
        text_printf(out, " %s%s", point_text(point).text,
                    !run                    ? ""
                    : count_points(run) > 1 ? ","
                                            : " and");
    }
    text_printf(out, " open to %s, from %s to %s",
                why->blow.capture == APPROACH ? "an approach" : "a withdrawal",
                point_text(why->blow.from).text, point_text(why->blow.to).text);
    if (why->reply_takes > count_points(why->run))
        text_printf(out, ", in a chain that takes %d", why->reply_takes);
    text_append(out, ". ");
}

static void write_reason(const Verdict *verdict, Text *out) {
    const Explanation *why = &verdict->explanation;
    const Turn *best = &verdict->best.turns[0];
    PointText stop = point_text(best->steps[best->length - 1].to);
    if (why->reason == LEFT_RUN_OPEN)
        write_run(verdict, out);
    if (why->reason == WENT_TOO_FAR)
        text_printf(out, "The chain went too far, and should have stopped on %s. ", stop.text);
    if (why->reason == STOPPED_TOO_SOON)
        text_printf(out, "The chain stopped too soon: going on to %s takes %d more. ", stop.text,
                    why->best_takes - why->played_takes);
    if (why->reason == MISSED_CAPTURE)
        text_printf(out, "It takes %d, and a better capture takes %d. ", why->played_takes,
                    why->best_takes);
}

static void write_line(const char *opening, const BestLine *line, int first, Text *out) {
    for (int i = first; i < least(line->length, SHOWN_TURNS); i++)
        text_printf(out, "%s %s", i == first ? opening : "", turn_text(&line->turns[i]).text);
}

void comment_on_turn(const Verdict *verdict, Text *out) {
    text_printf(out, "%s %s%s: %s's chances fall from %d%% to %d%%. ",
                verdict->grade == INACCURACY ? "An" : "A", grade_name(verdict->grade),
                verdict->exact ? ", by the tables" : "", side_name(verdict->side),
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
