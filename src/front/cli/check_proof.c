#include "cli/check_proof.h"

#include "cli/endgame_options.h"
#include "proof/checker.h"
#include "proof/proof_file.h"
#include "system/progress.h"
#include "system/system.h"

#include <stdio.h>
#include <unistd.h>

static void show_progress(double done, void *context) {
    progress_show(context, done);
}

bool check_with_progress(const Proof *proof, const char *path, const char *folder, int threads,
                         Error *error) {
    Progress progress = progress_start("Checking");
    bool sound = proof_check(proof, folder,
                             &(Workers){in_parallel, threads, show_progress, &progress}, error);
    progress.title = NULL;
    progress_end(&progress);
    return sound || FAIL_AT(error, "%s", path);
}

static bool check(const Arguments *arguments, const Proof *proof, int threads, Error *error) {
    Text folder = {0};
    bool sound = option_optional_folder(arguments, &folder, error) &&
                 check_with_progress(proof, arguments->operands[0], folder.data, threads, error);
    text_free(&folder);
    return sound;
}

int print_proved(const Arguments *arguments, const Proof *proof) {
    PositionText position = problem_position_text(&proof->problem, &proof->problem.root);
    if (option_value(arguments, "json"))
        return print_json(json_pack(
            "{sssssssIsisb}", "rules", proof->problem.rules.name, "position", position.text,
            "value", proof_value(proof), "choices", (json_int_t)proof_choices(proof), "tableStones",
            proof->endgame_stones, "weakCorners", has_weak_corners(&proof->problem)));
    fprintf(stderr, "Under %s rules, for the side to move:\n", proof->problem.rules.name);
    printf("%s\t%s%s\n", position.text, proof_value(proof),
           has_weak_corners(&proof->problem) ? "\tweak corners" : "");
    return 0;
}

typedef struct {
    int count;
    int first_false; // the first that does not meet its claim, or 0
} Parts;

// Reads FILE.0, and adds FILE.1 and so on until there is none.
static bool join_parts(const char *path, Proof *whole, Parts *parts, Error *error) {
    Text name = {0};
    bool joined = true;
    for (; joined; parts->count++) {
        text_clear(&name);
        text_printf(&name, "%s.%d", path, parts->count);
        if (parts->count > 0 && access(text_string(&name), F_OK) != 0)
            break;
        Proof part = {0};
        joined = proof_read(text_string(&name), parts->count == 0 ? whole : &part, error) &&
                 (parts->count == 0 || proof_join(whole, &part, error) ||
                  FAIL_AT(error, "%s", text_string(&name)));
        if (joined && parts->count > 0 && parts->first_false == 0 &&
            !proof_meets_claim(whole, &part))
            parts->first_false = parts->count;
        proof_free(&part);
    }
    text_free(&name);
    for (Side side = WHITE; side <= BLACK; side++)
        strategy_sort(&whole->strategies[side]);
    return joined;
}

// A false part may be left from an earlier split, so it matters only if the whole fails.
static bool blame_parts(const Parts *parts, Error *error) {
    if (parts->first_false == 0)
        return FAIL_AT(error, "part %d is missing, or another is at fault", parts->count);
    return FAIL_AT(error,
                   "the claim of part %d is false; split again with more --seconds, unless that "
                   "part is from an earlier split",
                   parts->first_false);
}

static bool read_threads(const Arguments *arguments, int *threads, Error *error) {
    *threads = processor_count();
    return option_number(arguments, "threads", (Range){1, MAX_THREADS}, threads, error);
}

static int conclude(const Arguments *arguments, Proof *proof, bool sound, const Error *error) {
    int status = sound ? print_proved(arguments, proof) : refuse(error);
    proof_free(proof);
    return status;
}

static int run_check(const Arguments *arguments) {
    int threads = 0;
    Proof proof = {0};
    Error error;
    if (!read_threads(arguments, &threads, &error))
        return misuse(arguments, &error);
    bool sound = proof_read(arguments->operands[0], &proof, &error) &&
                 check(arguments, &proof, threads, &error);
    return conclude(arguments, &proof, sound, &error);
}

static int run_join(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    int threads = 0;
    Parts parts = {0};
    Proof proof = {0};
    Error error;
    if (!read_threads(arguments, &threads, &error))
        return misuse(arguments, &error);
    bool sound = join_parts(path, &proof, &parts, &error) &&
                 (check(arguments, &proof, threads, &error) || blame_parts(&parts, &error)) &&
                 proof_write(&proof, path, &error);
    return conclude(arguments, &proof, sound, &error);
}

const Command CHECK_PROOF_COMMAND = {
    .name = "check-proof",
    .summary = "Confirm a proof, and give its position and value",
    .operands = {"FILE"},
    .options = {FOLDER_OPTION, ALL_CORES_OPTION, JSON_OPTION},
    .example = "fanorona check-proof small.proof",
    .run = run_check,
};

const Command JOIN_PROOF_COMMAND = {
    .name = "join-proof",
    .summary = "Join the parts FILE.0, FILE.1 and so on into the proof FILE, and confirm it",
    .operands = {"FILE"},
    .options = {FOLDER_OPTION, ALL_CORES_OPTION, JSON_OPTION},
    .example = "fanorona join-proof large.proof",
    .run = run_join,
};
