#include "ui/gfx/raster/workmate.h"

#include <SDL.h>
#include <stdbool.h>

#include "ui/base/memory.h"

struct Workmate {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *wake, *finished;
    Chore chore;
    void *context;
    int count, begun, done;
    bool stopping;
};

/* Called with the lock held. */
static void take_chores(Workmate *workmate)
{
    while (workmate->begun < workmate->count) {
        int number = workmate->begun++;

        SDL_UnlockMutex(workmate->lock);
        workmate->chore(workmate->context, number);
        SDL_LockMutex(workmate->lock);
        workmate->done++;
    }
}

static int work(void *data)
{
    Workmate *workmate = data;

    SDL_LockMutex(workmate->lock);
    for (take_chores(workmate); !workmate->stopping; take_chores(workmate)) {
        SDL_CondSignal(workmate->finished);
        SDL_CondWait(workmate->wake, workmate->lock);
    }
    SDL_UnlockMutex(workmate->lock);
    return 0;
}

Workmate *workmate_start(void)
{
    Workmate *workmate = allocate(sizeof *workmate);

    workmate->lock = or_abort(SDL_CreateMutex());
    workmate->wake = or_abort(SDL_CreateCond());
    workmate->finished = or_abort(SDL_CreateCond());
    workmate->thread = or_abort(SDL_CreateThread(work, "workmate", workmate));
    return workmate;
}

void workmate_stop(Workmate *workmate)
{
    if (!workmate) {
        return;
    }
    SDL_LockMutex(workmate->lock);
    workmate->stopping = true;
    SDL_CondSignal(workmate->wake);
    SDL_UnlockMutex(workmate->lock);
    SDL_WaitThread(workmate->thread, NULL);
    SDL_DestroyCond(workmate->wake);
    SDL_DestroyCond(workmate->finished);
    SDL_DestroyMutex(workmate->lock);
    free(workmate);
}

void workmate_share(Workmate *workmate, Chore chore, void *context, int count)
{
    if (!workmate) {
        for (int number = 0; number < count; number++) {
            chore(context, number);
        }
        return;
    }
    SDL_LockMutex(workmate->lock);
    workmate->chore = chore;
    workmate->context = context;
    workmate->count = count;
    workmate->begun = workmate->done = 0;
    SDL_CondSignal(workmate->wake);
    take_chores(workmate);
    while (workmate->done < count) {
        SDL_CondWait(workmate->finished, workmate->lock);
    }
    SDL_UnlockMutex(workmate->lock);
}
