#include "coach/commentary.h"
#include "library/engine.h"

#include <stdlib.h>

typedef struct {
    Text line;
    Text best_line;
    Text comment;
} VerdictTexts;

typedef struct {
    fanorona_review shown; // first, so that it has the review's address
    fanorona_verdict *verdicts;
    VerdictTexts *texts;
    Text record;
} Review;

static const char *line_text(const BestLine *line, Text *out) {
    for (int i = 0; i < least(line->length, SHOWN_TURNS); i++)
        text_printf(out, "%s%s", i ? " " : "", turn_text(&line->turns[i]).text);
    return text_string(out);
}

static bool show_verdict(const Verdict *verdict, VerdictTexts *texts, fanorona_verdict *shown) {
    *shown = (fanorona_verdict){.side = verdict->side,
                                .grade = grade_name(verdict->grade),
                                .best_chances = (double)verdict->best_chances / CERTAIN,
                                .chances = (double)verdict->chances / CERTAIN,
                                .forced = verdict->forced,
                                .exact = verdict->exact,
                                .line = line_text(&verdict->played, &texts->line),
                                .best_line = line_text(&verdict->best, &texts->best_line)};
    if (verdict->grade != SOUND) {
        comment_on_turn(verdict, &texts->comment);
        shown->reason = reason_name(verdict->explanation.reason);
        shown->comment = text_string(&texts->comment);
    }
    return !texts->line.failed && !texts->best_line.failed && !texts->comment.failed;
}

static bool show_review(const Record *record, const Verdict *verdicts, Review *review) {
    int length = record->game.length;
    review->verdicts = calloc((size_t)length + 1, sizeof *review->verdicts);
    review->texts = calloc((size_t)length + 1, sizeof *review->texts);
    if (!review->verdicts || !review->texts)
        return false;
    Summary summary = {0};
    bool shown = true;
    for (int i = 0; i < length; i++) {
        summary_add(&summary, &verdicts[i]);
        shown &= show_verdict(&verdicts[i], &review->texts[i], &review->verdicts[i]);
    }
    commentary_write(record, verdicts, &review->record);
    review->shown = (fanorona_review){
        length,
        review->verdicts,
        {summary_accuracy(&summary, WHITE), summary_accuracy(&summary, BLACK)},
        summary_turning_point(&summary, record_result(record)),
        text_string(&review->record),
    };
    return shown && !review->record.failed;
}

static bool is_wanted(void *context) {
    const fanorona_engine *engine = context;
    return !engine->stop;
}

fanorona_review *fanorona_review_new(fanorona_engine *engine, const fanorona_game *game,
                                     fanorona_error *error) {
    const Game *own = &game->record.game;
    engine->stop = false;
    // The engine's own master would give verdicts that depend on the size of its hash.
    Master *master = master_create(REVIEW_HASH_BYTES, 1);
    Verdict *verdicts = calloc((size_t)own->length + 1, sizeof *verdicts);
    Review *review = calloc(1, sizeof *review);
    if (master)
        master_use_tables(master, tablebase_tables_in_reach(engine->tablebase, own));
    bool done = master && verdicts && review &&
                review_game(master, own, verdicts, is_wanted, engine) &&
                show_review(&game->record, verdicts, review);
    master_free(master);
    free(verdicts);
    if (done)
        return &review->shown;
    fanorona_review_free((fanorona_review *)review);
    Error cause;
    error_set(&cause, engine->stop ? "the review was stopped" : OUT_OF_MEMORY);
    report(false, &cause, error);
    return NULL;
}

void fanorona_review_free(fanorona_review *review) {
    Review *own = (Review *)review;
    if (!own)
        return;
    for (int i = 0; i < own->shown.length; i++) {
        text_free(&own->texts[i].line);
        text_free(&own->texts[i].best_line);
        text_free(&own->texts[i].comment);
    }
    free(own->texts);
    free(own->verdicts);
    text_free(&own->record);
    free(own);
}
