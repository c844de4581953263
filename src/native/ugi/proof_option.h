// The option Proof. Its file is read as soon as it is set, and checked once the rules and the
// tables are known. Start from {0}, and finish with proof_option_reset.
#pragma once

#include "strategist/strategist.h"
#include "ugi/settings.h"

#include <stdio.h>

typedef struct {
    const Rules *rules;     // of the proof; NULL if none is set
    Strategist *strategist; // NULL unless it has passed
    bool has_failed;
    Error lack; // why it has
} ProofOption;

// `path` may be NO_PROOF. If the file cannot be read, nothing changes.
bool proof_option_set(ProofOption *option, const char *path, Error *error);

// Whether a proof is set, and has neither passed nor failed.
bool proof_option_is_due(const ProofOption *option);

// Whether it has passed, and met no damage since.
bool proof_option_is_sound(const ProofOption *option);

// Checks it, and prints how that goes. `folder` may be NULL.
void proof_option_open(ProofOption *option, const Settings *settings, const char *folder,
                       FILE *out);

// Closes it, so that it is due again.
void proof_option_reset(ProofOption *option);
