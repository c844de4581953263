#include "endgame_files/pair_checkpoint.h"

#include "endgame/solve.h"
#include "system/resources.h"
#include "system/system.h"

#include <string.h>
#include <unistd.h>

static const FileFormat FORMAT = {"Fanorona build\r\n", 1, "build checkpoint"};

typedef struct {
    RulesName rules;
    Material material;
} Subject;

typedef struct {
    Pair *pair;
    Subject subject;
    size_t cells;
    Text path;
} Checkpoint;

static bool save(const Checkpoint *checkpoint, Error *error) {
    PackedWriter writer = packed_create(text_string(&checkpoint->path), &FORMAT, PACK_FAST);
    int32_t stage = pair_stage(checkpoint->pair);
    packed_write(&writer, &checkpoint->subject, sizeof checkpoint->subject);
    packed_write(&writer, &stage, sizeof stage);
    for (int half = 0; half < 2; half++)
        packed_write(&writer, pair_cells(checkpoint->pair, half), checkpoint->cells);
    return packed_commit(&writer, error);
}

// The first stages write every cell, so a failure here leaves nothing to undo.
static void resume(const Checkpoint *checkpoint, const Workers *workers) {
    PackedReader reader;
    Subject subject;
    int32_t stage = 0;
    packed_open(&reader, text_string(&checkpoint->path), &FORMAT);
    packed_read(&reader, &subject, sizeof subject);
    packed_read(&reader, &stage, sizeof stage);
    if (memcmp(&subject, &checkpoint->subject, sizeof subject) != 0)
        packed_refuse(&reader, "it is that of another table");
    for (int half = 0; half < 2 && reader.state == FILE_SOUND; half++)
        packed_read(&reader, pair_cells(checkpoint->pair, half), checkpoint->cells);
    Error error;
    FileState state = packed_close(&reader, &error);
    if (state == FILE_SOUND && pair_resume(checkpoint->pair, stage, workers))
        fprintf(stderr, "Going on with %d-%d from its checkpoint.\n", subject.material.own,
                subject.material.other);
    else if (state != FILE_SOUND && state != FILE_ABSENT)
        fprintf(stderr, "%s. That table starts again.\n", error.message);
}

bool solve_with_checkpoints(BuildJob *job, Material material, const Workers *workers,
                            Error *error) {
    Checkpoint checkpoint = {pair_open(&job->solution, material),
                             {rules_name(job->folder.rules), material},
                             .cells = (size_t)table_cells(FULL_BOARD, material)};
    if (!checkpoint.pair)
        return FAIL(error, OUT_OF_MEMORY);
    for (int half = 0; half < 2; half++)
        memory_prefer_huge_pages(pair_cells(checkpoint.pair, half), checkpoint.cells);
    table_path(&job->folder, material, "checkpoint", &checkpoint.path);
    resume(&checkpoint, workers);
    bool saved = true;
    for (double since = monotonic_ms(); saved && pair_advance(checkpoint.pair, workers);) {
        if (monotonic_ms() - since >= 1000.0 * job->checkpoint_seconds) {
            saved = save(&checkpoint, error);
            since = monotonic_ms();
        }
    }
    pair_close(checkpoint.pair);
    text_free(&checkpoint.path);
    return saved;
}

void checkpoint_remove(const EndgameTableFolder *folder, Material material) {
    Text path = {0};
    table_path(folder, material, "checkpoint", &path);
    unlink(text_string(&path));
    text_free(&path);
}
