// Shares a long job among the platform's threads, a few items at a time.
#pragma once

#include "base/platform.h"

#include <stdint.h>

typedef struct {
    Parallel *in_parallel; // NULL for one thread
    int threads;
    // Told, in the caller's thread, how much of the job is done, from 0 to 1. May be NULL.
    void (*report)(double done, void *context);
    void *context;
} Workers;

// The part of a job that one call of parallel_for does.
typedef struct {
    double from;
    double to;
} ProgressRange;

#define ONE_THREAD (&(const Workers){.threads = 1})

typedef void ItemWork(uint64_t item, int thread, void *context);

// Calls `work` once for each item below `count`. `thread` is below workers->threads.
void parallel_for(const Workers *workers, ProgressRange range, uint64_t count, ItemWork *work,
                  void *context);
