// A checkpoint is a packed file: what is being solved, the SolverTotals, the guide, the table's
// size, and then keys with their statuses, up to a key of zeros. A guide is the experience and
// weights of each network.
#include "solver/attempts.h"

#include "endgame_files/table_file.h"

#include <string.h>

static const FileFormat FORMAT = {"Fanorona solve\r\n", 2, "checkpoint"};
static const FileFormat GUIDE_FORMAT = {"Fanorona guide\r\n", 1, "guide"};

// An open position that took less than this share of all the work is not worth keeping.
static const double LEAST_WORK = 1 / 4e6;

typedef struct {
    RulesName rules;
    PositionText position;
    uint64_t weak_corners; // since version 2
} Subject;

typedef struct {
    StatusKey key;
    float cost;
    float work;
    uint32_t room;
    uint32_t turn;
} Record;

static Subject subject_of(const Solver *solver) {
    const Problem *problem = &solver->order.problem;
    Subject subject = {.rules = rules_name(&problem->rules),
                       .weak_corners = has_weak_corners(problem)};
    snprintf(subject.position.text, sizeof subject.position, "%s",
             problem_position_text(problem, &problem->root).text);
    return subject;
}

static void write_guide(PackedWriter *writer, const Solver *solver) {
    for (Goal goal = TO_HOLD; goal < GOALS; goal++) {
        packed_write(writer, &solver->totals.experience[goal], sizeof(double));
        packed_write(writer, &solver->networks[goal - TO_HOLD].weights, sizeof(CostWeights));
    }
}

static void read_guide(PackedReader *reader, Solver *solver) {
    for (Goal goal = TO_HOLD; goal < GOALS && reader->state == FILE_SOUND; goal++) {
        packed_read(reader, &solver->totals.experience[goal], sizeof(double));
        packed_read(reader, &solver->networks[goal - TO_HOLD].weights, sizeof(CostWeights));
        cost_network_quantise(&solver->networks[goal - TO_HOLD]);
    }
}

static bool close_if_found(PackedReader *reader, bool *found, Error *error) {
    FileState state = packed_close(reader, error);
    *found = state != FILE_ABSENT;
    return state <= FILE_ABSENT;
}

bool solver_save_guide(const Solver *solver, const char *path, Error *error) {
    PackedWriter writer = packed_create(path, &GUIDE_FORMAT, PACK_FAST);
    write_guide(&writer, solver);
    return packed_commit(&writer, error);
}

bool solver_take_guide(Solver *solver, const char *path, bool *found, Error *error) {
    PackedReader reader;
    packed_open(&reader, path, &GUIDE_FORMAT);
    read_guide(&reader, solver);
    return close_if_found(&reader, found, error);
}

typedef struct {
    PackedWriter writer;
    double least_work;
} Saving;

static bool save_entry(StatusKey key, const Status *status, void *context) {
    Saving *saving = context;
    if (status->cost == PROVED || status->work >= saving->least_work)
        packed_write(&saving->writer,
                     &(Record){key, status->cost, status->work, status->room, status->turn},
                     sizeof(Record));
    return true;
}

bool solver_save(Solver *solver, const char *path, Error *error) {
    Saving saving = {packed_create(path, &FORMAT, PACK_FAST),
                     LEAST_WORK * (double)solver->totals.effort.expansions};
    Subject subject = subject_of(solver);
    packed_write(&saving.writer, &subject, sizeof subject);
    packed_write(&saving.writer, &solver->totals, sizeof solver->totals);
    write_guide(&saving.writer, solver);
    packed_write(&saving.writer, &(uint64_t){status_table_bytes(&solver->table)}, sizeof(uint64_t));
    status_table_filter(&solver->table, save_entry, &saving);
    packed_write(&saving.writer, &(Record){0}, sizeof(Record));
    return packed_commit(&saving.writer, error);
}

// Version 1 overcounted work, which adds to the cost of an open position. So it could make the best
// turn look hopeless for ever.
static bool is_trusted(const PackedReader *reader, const Record *record) {
    return reader->version > 1 || record->cost == PROVED || record->cost == REFUTED;
}

// Entries come in the order of their buckets, so a table that grew as they came would lose most.
static void read_table(PackedReader *reader, Solver *solver) {
    uint64_t bytes = 0;
    if (packed_read(reader, &bytes, sizeof bytes) && bytes > status_table_bytes(&solver->table))
        status_table_resize(&solver->table, bytes < solver->order.status_table_bytes
                                                ? bytes
                                                : solver->order.status_table_bytes);
    for (Record record; packed_read(reader, &record, sizeof record) && record.key.words[0];)
        if (is_trusted(reader, &record))
            status_store(&solver->table, record.key,
                         (Status){record.cost, record.work, (uint16_t)record.room,
                                  .turn = (uint16_t)record.turn});
}

static void refuse_subject(PackedReader *reader, const Subject *subject) {
    Error cause;
    error_set(&cause, "it is the checkpoint of %.*s, under %.*s rules, with %s corners",
              (int)sizeof subject->position, subject->position.text, (int)sizeof subject->rules,
              subject->rules.text, subject->weak_corners ? "weak" : "strong");
    packed_refuse(reader, cause.message);
}

bool solver_resume(Solver *solver, const char *path, bool *found, Error *error) {
    PackedReader reader;
    Subject subject = {0};
    packed_open(&reader, path, &FORMAT);
    size_t known = reader.version == 1 ? offsetof(Subject, weak_corners) : sizeof subject;
    if (packed_read(&reader, &subject, known) &&
        memcmp(&subject, (Subject[]){subject_of(solver)}, sizeof subject) != 0)
        refuse_subject(&reader, &subject);
    if (reader.state == FILE_SOUND)
        packed_read(&reader, &solver->totals, sizeof solver->totals);
    read_guide(&reader, solver);
    read_table(&reader, solver);
    return close_if_found(&reader, found, error);
}
