#include "tables/parallel_for.h"

#include <stdatomic.h>

enum { SHARES = 1024 };

typedef struct {
    const Workers *workers;
    Stretch stretch;
    uint64_t count;
    ItemWork *work;
    void *context;
    _Atomic uint64_t next;
} Job;

static void work_shares(int thread, void *context) {
    Job *job = context;
    uint64_t share = job->count / SHARES + 1;
    for (uint64_t first = 0; (first = atomic_fetch_add(&job->next, share)) < job->count;) {
        double done = (double)first / (double)job->count;
        if (thread == 0 && job->workers->report)
            job->workers->report(job->stretch.from + done * (job->stretch.to - job->stretch.from),
                                 job->workers->context);
        for (uint64_t item = first; item < first + share && item < job->count; item++)
            job->work(item, thread, job->context);
    }
}

void parallel_for(const Workers *workers, Stretch stretch, uint64_t count, ItemWork *work,
                  void *context) {
    Job job = {workers, stretch, count, work, .context = context};
    if (workers->in_parallel)
        workers->in_parallel(workers->threads, work_shares, &job);
    else
        work_shares(0, &job);
}
