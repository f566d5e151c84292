#include "ui/gfx/raster/rasteriser.h"

#include <SDL_image.h>

#include "ui/base/memory.h"

enum { TAIL_BYTES = 256 };

struct Rasteriser {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *wake, *finished;
    RasterJob *waiting, *done;
    RasterJob *begun; /* by the rasteriser's own thread */
    bool stopping;
    /* SDL shares one description of a pixel format between threads, made on first use under a lock
     * that ThreadSanitizer cannot see. This is made before the thread starts, and kept. */
    SDL_PixelFormat *format;
    size_t owed; /* pixels ordered and not yet collected; only the drawing thread touches it */
};

static void append(RasterJob **queue, RasterJob *job)
{
    while (*queue) {
        queue = &(*queue)->next;
    }
    job->next = NULL;
    *queue = job;
}

static RasterJob *take(RasterJob **queue)
{
    RasterJob *job = *queue;

    if (job) {
        *queue = job->next;
    }
    return job;
}

static RasterJob *take_most_urgent(RasterJob **queue, Urgency at_least)
{
    RasterJob **best = queue;

    for (; *queue; queue = &(*queue)->next) {
        best = (*queue)->urgency > (*best)->urgency ? queue : best;
    }
    return *best && (*best)->urgency >= at_least ? take(best) : NULL;
}

static size_t pixels_of(const RasterJob *job)
{
    return (size_t)job->w * job->h;
}

/* The SVG parser would draw as much of a cut-off file as there is, and say nothing. */
static bool is_whole(SDL_RWops *file)
{
    char tail[TAIL_BYTES + 1] = "";

    SDL_RWseek(file, SDL_max(SDL_RWsize(file) - TAIL_BYTES, 0), RW_SEEK_SET);
    SDL_RWread(file, tail, 1, TAIL_BYTES);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return SDL_strstr(tail, "</svg>");
}

void rasterise(RasterJob *job)
{
    SDL_RWops *file = SDL_RWFromFile(job->path.text, "rb");

    if (!file) {
        SDL_strlcpy(job->error, "the file cannot be opened", sizeof job->error);
        return;
    }
    if (is_whole(file)) {
        job->image = image_packed(IMG_LoadSizedSVG_RW(file, job->w, job->h));
    }
    SDL_RWclose(file);
    if (job->image.w == 0) {
        SDL_strlcpy(job->error, "it is cut short, or is not an SVG picture", sizeof job->error);
    }
}

/* Called with the lock held. */
static void carry_out(Rasteriser *rasteriser, RasterJob *job)
{
    SDL_UnlockMutex(rasteriser->lock);
    rasterise(job);
    SDL_LockMutex(rasteriser->lock);
    append(&rasteriser->done, job);
}

static int work(void *data)
{
    Rasteriser *rasteriser = data;

    SDL_LockMutex(rasteriser->lock);
    while (!rasteriser->stopping) {
        rasteriser->begun = take_most_urgent(&rasteriser->waiting, WANTED_LATER);
        if (rasteriser->begun) {
            carry_out(rasteriser, rasteriser->begun);
            SDL_CondSignal(rasteriser->finished);
        } else {
            SDL_CondWait(rasteriser->wake, rasteriser->lock);
        }
    }
    SDL_UnlockMutex(rasteriser->lock);
    return 0;
}

Rasteriser *rasteriser_start(void)
{
    Rasteriser *rasteriser = allocate(sizeof *rasteriser);

    rasteriser->format = or_abort(SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32));
    rasteriser->lock = or_abort(SDL_CreateMutex());
    rasteriser->wake = or_abort(SDL_CreateCond());
    rasteriser->finished = or_abort(SDL_CreateCond());
    rasteriser->thread = or_abort(SDL_CreateThread(work, "rasteriser", rasteriser));
    return rasteriser;
}

static void discard(RasterJob *queue)
{
    for (RasterJob *job; (job = take(&queue));) {
        image_free(job->image);
        free(job);
    }
}

void rasteriser_stop(Rasteriser *rasteriser)
{
    SDL_LockMutex(rasteriser->lock);
    rasteriser->stopping = true;
    SDL_CondSignal(rasteriser->wake);
    SDL_UnlockMutex(rasteriser->lock);
    SDL_WaitThread(rasteriser->thread, NULL);
    discard(rasteriser->waiting);
    discard(rasteriser->done);
    SDL_FreeFormat(rasteriser->format);
    SDL_DestroyCond(rasteriser->wake);
    SDL_DestroyCond(rasteriser->finished);
    SDL_DestroyMutex(rasteriser->lock);
    free(rasteriser);
}

void rasteriser_order(Rasteriser *rasteriser, RasterJob *job)
{
    rasteriser->owed += pixels_of(job);
    SDL_LockMutex(rasteriser->lock);
    append(&rasteriser->waiting, job);
    SDL_UnlockMutex(rasteriser->lock);
}

void rasteriser_wake(Rasteriser *rasteriser)
{
    if (rasteriser_busy(rasteriser)) {
        SDL_CondSignal(rasteriser->wake);
    }
}

void rasteriser_hurry(Rasteriser *rasteriser, uint64_t key, Urgency urgency)
{
    SDL_LockMutex(rasteriser->lock);
    RasterJob *job = rasteriser->waiting;
    while (job && job->key != key) {
        job = job->next;
    }
    job = job ? job : rasteriser->begun;
    if (job && job->key == key) {
        job->urgency = SDL_max(job->urgency, urgency);
    }
    SDL_UnlockMutex(rasteriser->lock);
    if (urgency == WANTED_NOW) {
        rasteriser_wake(rasteriser);
    }
}

void rasteriser_finish_urgent(Rasteriser *rasteriser)
{
    SDL_LockMutex(rasteriser->lock);
    for (RasterJob *job; (job = take_most_urgent(&rasteriser->waiting, WANTED_NOW));) {
        carry_out(rasteriser, job);
    }
    while (rasteriser->begun && rasteriser->begun->urgency == WANTED_NOW) {
        SDL_CondWait(rasteriser->finished, rasteriser->lock);
    }
    SDL_UnlockMutex(rasteriser->lock);
}

static RasterJob *hand_back(Rasteriser *rasteriser, RasterJob **queue)
{
    SDL_LockMutex(rasteriser->lock);
    RasterJob *job = take(queue);
    SDL_UnlockMutex(rasteriser->lock);
    rasteriser->owed -= job ? pixels_of(job) : 0;
    return job;
}

RasterJob *rasteriser_withdraw(Rasteriser *rasteriser)
{
    return hand_back(rasteriser, &rasteriser->waiting);
}

RasterJob *rasteriser_collect(Rasteriser *rasteriser)
{
    return hand_back(rasteriser, &rasteriser->done);
}

bool rasteriser_busy(const Rasteriser *rasteriser)
{
    return rasteriser->owed > 0;
}

size_t rasteriser_pixels_owed(const Rasteriser *rasteriser)
{
    return rasteriser->owed;
}
