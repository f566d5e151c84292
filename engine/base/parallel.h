/* Shares numbered jobs out among threads. */
#ifndef ENGINE_BASE_PARALLEL_H
#define ENGINE_BASE_PARALLEL_H

enum { MAX_THREADS = 64 };

typedef void ParallelJob(void *context, int index);

/* Runs job(context, 0) to job(context, count - 1), in no fixed order, and returns when all are
 * done. The caller's thread is one of `threads`, and does the work of any that fail to start. */
void run_in_parallel(int threads, int count, ParallelJob *job, void *context);

#endif
