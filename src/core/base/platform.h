// What the platform lends the core: a clock, and threads.
#pragma once

typedef struct {
    double (*now_ms)(void *context); // never runs backwards
    void *context;
} Clock;

typedef void ThreadWork(int thread, void *context);

// Runs `work` in up to `threads` threads at once, and returns when all have. Thread 0 is the
// caller's and always runs. The others may fail to start, so work must not wait for them.
typedef void Parallel(int threads, ThreadWork *work, void *context);
