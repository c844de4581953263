#include "ugi/proof_option.h"

#include "proof/proof_file.h"
#include "system/system.h"
#include "ugi/thinker.h"

#include <string.h>

enum { MS_BETWEEN_REPORTS = 2000 };

bool proof_option_set(ProofOption *option, const char *path, Error *error) {
    Proof proof = {0};
    bool is_none = strcmp(path, NO_PROOF) == 0;
    bool read = is_none || proof_read(path, &proof, error);
    if (read) {
        proof_option_reset(option);
        option->rules = is_none ? NULL : rules_named(proof.problem.rules.name);
    }
    proof_free(&proof);
    return read;
}

bool proof_option_is_due(const ProofOption *option) {
    return option->rules && !option->strategist && !option->has_failed;
}

bool proof_option_is_sound(const ProofOption *option) {
    return option->strategist && strategist_is_sound(option->strategist, &(Error){0});
}

typedef struct {
    FILE *out;
    double said_ms;
} Reporter;

// So that whoever waits for `readyok` can tell that the engine has not hung.
static void report_progress(double done, void *context) {
    Reporter *reporter = context;
    if (monotonic_ms() - reporter->said_ms < MS_BETWEEN_REPORTS)
        return;
    reporter->said_ms = monotonic_ms();
    say(reporter->out, "info string checking the proof: %d%%", (int)(100 * done));
}

void proof_option_open(ProofOption *option, const Settings *settings, const char *folder,
                       FILE *out) {
    Reporter reporter = {out, monotonic_ms()};
    Workers workers = {in_parallel, processor_count(), report_progress, &reporter};
    if (option->rules == settings->rules)
        option->strategist =
            strategist_open(settings->proof, folder, &workers, NULL, &option->lack);
    else
        error_set(&option->lack, OTHER_RULES, option->rules->name, settings->rules->name);
    option->has_failed = !option->strategist;
    if (option->has_failed) {
        // In the form of any refused option, on which `match` stops.
        say(out, "info string setoption: Proof: %s", option->lack.message);
        return;
    }
    const Proof *proof = strategist_proof(option->strategist);
    say(out, "info string the proof is checked: %s for the side to move in %s", proof_value(proof),
        problem_position_text(&proof->problem, &proof->problem.root).text);
}

void proof_option_reset(ProofOption *option) {
    strategist_close(option->strategist);
    *option = (ProofOption){.rules = option->rules};
}
