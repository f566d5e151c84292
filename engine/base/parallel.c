/* Each thread takes the next job from one counter, until none is left. */
#include "engine/base/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    ParallelJob *job;
    void *context;
    int count;
    atomic_int next;
} Queue;

static void *work(void *argument)
{
    Queue *queue = argument;

    for (int index = queue->next++; index < queue->count; index = queue->next++) {
        queue->job(queue->context, index);
    }
    return NULL;
}

void run_in_parallel(int threads, int count, ParallelJob *job, void *context)
{
    Queue queue = {job, context, count, 0};
    pthread_t workers[MAX_THREADS];
    int started = 0;

    while (started + 1 < threads && started + 1 < count && started < MAX_THREADS &&
           pthread_create(&workers[started], NULL, work, &queue) == 0) {
        started++;
    }
    work(&queue);
    while (started > 0) {
        pthread_join(workers[--started], NULL);
    }
}
