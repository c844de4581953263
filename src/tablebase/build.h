// Building, verifying and counting the tables of a folder. The first two show their progress on
// standard error.
#pragma once

#include "tablebase/table_file.h"

// Builds what is missing or damaged, so it resumes where it was stopped. It first checks memory and
// disk, and it will not replace a file that is not ours.
bool tablebase_build(const char *folder, int stones, int threads, Error *error);

// Checks every byte, and every value against those that follow it.
bool tablebase_verify(const char *folder, int stones, int threads, Error *error);

// The most stones of any file there, or 0.
int tablebase_stones(const char *folder);

typedef struct {
    Census census;
    uint64_t bytes[TABLE_KINDS];
} TableSummary;

// Checks both files' checksums. Gives the state of the worse, and the error for it.
FileState tablebase_summary(const char *folder, Material material, TableSummary *summary,
                            Error *error);
