#include "endgame/parallel_for.h"

#include <stdatomic.h>

enum { CHUNKS = 1024 };

typedef struct {
    const Workers *workers;
    ProgressRange range;
    uint64_t count;
    ItemWork *work;
    void *context;
    _Atomic uint64_t next;
} Job;

static void work_chunks(int thread, void *context) {
    Job *job = context;
    uint64_t chunk = job->count / CHUNKS + 1;
    for (uint64_t first = 0; (first = atomic_fetch_add(&job->next, chunk)) < job->count;) {
        double done = (double)first / (double)job->count;
        if (thread == 0 && job->workers->report)
            job->workers->report(job->range.from + done * (job->range.to - job->range.from),
                                 job->workers->context);
        for (uint64_t item = first; item < first + chunk && item < job->count; item++)
            job->work(item, thread, job->context);
    }
}

void parallel_for(const Workers *workers, ProgressRange range, uint64_t count, ItemWork *work,
                  void *context) {
    Job job = {workers, range, count, work, .context = context};
    if (workers->in_parallel)
        workers->in_parallel(workers->threads, work_chunks, &job);
    else
        work_chunks(0, &job);
}
