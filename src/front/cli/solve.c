#include "cli/endgame_options.h"
#include "cli/solve_report.h"
#include "notation/game_text.h"
#include "proof/proof_file.h"
#include "rules/telo.h"
#include "solver/telo_proof.h"
#include "system/progress.h"
#include "system/resources.h"
#include "system/system.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_PARTS = 10000,
    SPLIT_SECONDS = 60,
    MAX_SECONDS = 100000000,
    MAX_MEMORY_MB = 200000,
    REPORTED_POSITIONS = 2000
};

typedef struct {
    const Arguments *arguments;
    SolverOrder order;
    const char *proof_path;
    int parts;
    int seconds; // -1 for no limit
    int checkpoint_seconds;
    Text checkpoint;
    Solver *solver;
} Job;

static bool read_claim(const char *claim, Side mover, Goal wanted[2], Error *error) {
    for (Goal goal = TO_HOLD; claim && goal < GOALS; goal++) {
        wanted[mover] = same_word(claim, goals_name(goal, NO_GOAL)) ? goal : wanted[mover];
        wanted[!mover] = same_word(claim, goals_name(NO_GOAL, goal)) ? goal : wanted[!mover];
    }
    return !claim || wanted[WHITE] || wanted[BLACK] ||
           FAIL(error, "--claim is win, no-loss, no-win or loss, not '%.40s'", claim);
}

static bool names_a_file(const Arguments *arguments, const char *option, Error *error) {
    const char *path = option_value(arguments, option);
    return !path || *path || FAIL(error, "--%s is empty", option);
}

static bool read_limits(Job *job, Error *error) {
    const Arguments *arguments = job->arguments;
    // The rest is for the endgame tables and the proof.
    uint64_t quarter_mb = memory_available() >> 22;
    int megabytes = quarter_mb < MAX_MEMORY_MB ? (int)quarter_mb + 1 : MAX_MEMORY_MB;
    job->order.threads = processor_count();
    job->seconds = option_value(arguments, "split") ? SPLIT_SECONDS : -1;
    job->checkpoint_seconds = USUAL_CHECKPOINT_SECONDS;
    bool read =
        option_number(arguments, "threads", (Range){1, MAX_THREADS}, &job->order.threads, error) &&
        option_number(arguments, "memory", (Range){1, MAX_MEMORY_MB}, &megabytes, error) &&
        option_number(arguments, "split", (Range){2, MAX_PARTS}, &job->parts, error) &&
        option_number(arguments, "seconds", (Range){0, MAX_SECONDS}, &job->seconds, error) &&
        option_seed(arguments, &job->order.seed, error) &&
        option_checkpoint(arguments, &job->checkpoint_seconds, error);
    job->order.status_table_bytes = (size_t)megabytes << 20;
    return read && (!job->parts || job->proof_path || FAIL(error, "--split needs --proof")) &&
           names_a_file(arguments, "proof", error) && names_a_file(arguments, "guide", error);
}

static bool read_problem(const Arguments *arguments, const Rules *rules, Problem *problem,
                         Error *error) {
    if (!problem_read(rules, option_value(arguments, "position"), problem, error))
        return FAIL_AT(error, "--position");
    if (option_value(arguments, "weak-corners") && !problem_weaken_corners(problem, error))
        return FAIL_AT(error, "--weak-corners");
    Game game = game_start(&problem->rules, &problem->root);
    return game_goes_on(&game, error) || FAIL_AT(error, "--position");
}

// With no proof to stand beside, a checkpoint is named for its problem.
static bool find_checkpoint(Job *job, Error *error) {
    const Problem *problem = &job->order.problem;
    if (job->proof_path) {
        text_printf(&job->checkpoint, "%s.checkpoint", job->proof_path);
        return !job->checkpoint.failed || FAIL(error, OUT_OF_MEMORY);
    }
    char name[160];
    snprintf(name, sizeof name, "solving/%s %s%s.checkpoint", problem->rules.name,
             problem_position_text(problem, &problem->root).text,
             has_weak_corners(problem) ? " weak corners" : "");
    for (char *letter = name + sizeof "solving"; *letter; letter++)
        *letter = (char)(*letter == '/' || *letter == ' ' ? '-' : *letter);
    return data_path(name, &job->checkpoint, error);
}

// When a file cannot be written, the next run need not search again. Gives false.
static bool fail_keeping_work(const Job *job) {
    solver_save(job->solver, job->checkpoint.data, &(Error){0});
    return false;
}

// Until it has finished, or its time is up.
static bool search(Job *job, Error *error) {
    const char *guide = option_value(job->arguments, "guide");
    bool guided = false;
    bool resumed = false;
    if (guide && !solver_take_guide(job->solver, guide, &guided, error))
        return false;
    if (!solver_resume(job->solver, job->checkpoint.data, &resumed, error))
        return FAIL_AT(error, "remove this to start again");
    if (resumed)
        fprintf(stderr, "Going on from a checkpoint, after %" PRIu64 " nodes.\n",
                solver_state(job->solver).effort.nodes);
    Progress progress = progress_start(NULL);
    double saved_ms = progress.started_ms;
    bool going = true;
    for (bool more = true; going && more;) {
        going = solver_advance(job->solver, error);
        SolverState state = solver_state(job->solver);
        bool late =
            job->seconds >= 0 && monotonic_ms() - progress.started_ms >= 1000.0 * job->seconds;
        more = !state.finished && !late;
        show_solving(&progress, &job->order.problem, &state);
        if (going && (monotonic_ms() - saved_ms >= 1000.0 * job->checkpoint_seconds ||
                      (late && !state.finished))) {
            going = solver_save(job->solver, job->checkpoint.data, error);
            saved_ms = monotonic_ms();
        }
    }
    progress_end(&progress);
    return going && (!guide || guided || solver_save_guide(job->solver, guide, error) ||
                     fail_keeping_work(job));
}

// A split proof's top is its part 0.
static bool write_proof(const Job *job, size_t *choices, Error *error) {
    Proof proof;
    OpenPositions open;
    Text path = {0};
    text_printf(&path, job->parts ? "%s.0" : "%s", job->proof_path);
    bool written = solver_prove(job->solver, (size_t)job->parts, &proof, &open, error) &&
                   (proof_write(&proof, text_string(&path), error) || fail_keeping_work(job));
    if (written && job->parts)
        print_part_commands(job->arguments, &proof, &open);
    *choices = proof_choices(&proof);
    proof_free(&proof);
    free(open.at);
    text_free(&path);
    return written;
}

static bool report_open(const Job *job, Error *error) {
    OpenPositions open;
    SolverState state = solver_aim(job->solver);
    if (solver_prove(job->solver, REPORTED_POSITIONS, NULL, &open, error)) {
        print_open_positions(&job->order.problem, &state, &open);
        error_set(error, "nothing is proved yet; the same command goes on from here");
    }
    free(open.at);
    return false;
}

static bool check_claim(const Job *job, const SolverState *state, Error *error) {
    const Goal *wanted = job->order.wanted;
    return (state->goals[WHITE] >= wanted[WHITE] && state->goals[BLACK] >= wanted[BLACK]) ||
           FAIL(error, "the claim is false");
}

static bool conclude(const Job *job, Error *error) {
    SolverState state = solver_state(job->solver);
    size_t choices = 0;
    Turn turn;
    if (job->parts)
        return write_proof(job, &choices, error) &&
               (!state.finished || check_claim(job, &state, error));
    if (!state.finished)
        return report_open(job, error);
    if (!solver_turn(job->solver, &turn, error) ||
        (job->proof_path && !write_proof(job, &choices, error)))
        return false;
    unlink(job->checkpoint.data);
    state = solver_state(job->solver);
    print_solved(job->arguments, &job->order.problem, &state, &turn, choices);
    return check_claim(job, &state, error);
}

static bool solve_telo(const Job *job, Error *error) {
    Proof proof = {0};
    SolverState state;
    Turn turn;
    double started_ms = monotonic_ms();
    bool proved = (!job->parts || FAIL(error, "--split: a proof of Telo is too small to split")) &&
                  telo_prove(&job->order.problem, &proof, &state, &turn, error) &&
                  (!job->proof_path || proof_write(&proof, job->proof_path, error));
    state.spent_ms = monotonic_ms() - started_ms;
    if (proved)
        print_solved(job->arguments, &job->order.problem, &state, &turn,
                     job->proof_path ? proof_choices(&proof) : 0);
    proof_free(&proof);
    return proved && check_claim(job, &state, error);
}

static int run_solve(const Arguments *arguments) {
    Job job = {arguments, .proof_path = option_value(arguments, "proof")};
    const Rules *rules = &TRADITIONAL_RULES;
    Error error;
    if (!option_rules(arguments, &rules, &error) || !read_limits(&job, &error))
        return misuse(arguments, &error);
    if (!read_problem(arguments, rules, &job.order.problem, &error))
        return refuse(&error);
    if (!read_claim(option_value(arguments, "claim"), job.order.problem.root.side, job.order.wanted,
                    &error))
        return misuse(arguments, &error);
    if (is_telo(rules))
        return solve_telo(&job, &error) ? 0 : refuse(&error);
    Text folder = {0};
    bool ready =
        option_optional_folder(arguments, &folder, &error) && find_checkpoint(&job, &error);
    int lock =
        ready ? file_lock(job.checkpoint.data, "another solve is at work on this", &error) : -1;
    job.order.folder = folder.data;
    bool solved = lock >= 0 && (job.solver = solver_open(&job.order, &error)) &&
                  search(&job, &error) && conclude(&job, &error);
    solver_close(job.solver);
    text_append(&job.checkpoint, ".lock");
    if (lock >= 0)
        unlink(text_string(&job.checkpoint));
    file_unlock(lock);
    text_free(&job.checkpoint);
    text_free(&folder);
    return solved ? 0 : refuse(&error);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .summary = "Prove the value of a position, and give a turn that keeps it",
    .options = {RULES_OPTION,
                {"position", "P", "on any board with odd sides, up to 9 by 5 (default: the start)"},
                {"weak-corners", NULL, "put the diagonals on the other points of a smaller board"},
                FOLDER_OPTION,
                ALL_CORES_OPTION,
                {"proof", "FILE", "write a proof that check-proof can confirm"},
                {"claim", "C", "prove only win, no-loss, no-win or loss"},
                {"split", "N", "print commands for about N parts, which join-proof joins"},
                {"seconds", "S", "stop after so long (default: never; 60 with --split)"},
                {"memory", "MB",
                 "for the transposition table (default: a quarter of what is free)"},
                {"guide", "FILE", "start from what a like search learned, or else keep that there"},
                {"seed", "HEX", "for the search's random choices (default: 0)"},
                CHECKPOINT_OPTION,
                JSON_OPTION},
    .example = "fanorona solve --position 'BBBBB/BW1BW/WWWWW w' --proof small.proof",
    .run = run_solve,
};
