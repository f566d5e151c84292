#include "ui/gfx/raster/rasteriser.h"

#include <SDL_image.h>

#include "ui/base/memory.h"

enum { TAIL_BYTES = 256 };

struct Rasteriser {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *wake;
    RasterJob *urgent, *later, *done;
    bool stopping;
    /* SDL shares one description of a pixel format between threads, made on first use under a lock
     * that ThreadSanitizer cannot see. These are made before the thread starts, and kept. */
    SDL_PixelFormat *formats[2];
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

/* Small pictures go first, so that none waits behind a backdrop. */
static void insert_by_size(RasterJob **queue, RasterJob *job)
{
    while (*queue && (*queue)->w * (*queue)->h <= job->w * job->h) {
        queue = &(*queue)->next;
    }
    job->next = *queue;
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
        job->image = image_from_surface(IMG_LoadSizedSVG_RW(file, job->w, job->h));
    }
    SDL_RWclose(file);
    if (job->image.w == 0) {
        SDL_strlcpy(job->error, "it is cut short, or is not an SVG picture", sizeof job->error);
    }
}

static int work(void *data)
{
    Rasteriser *rasteriser = data;

    SDL_LockMutex(rasteriser->lock);
    while (!rasteriser->stopping) {
        RasterJob *job = take(rasteriser->urgent ? &rasteriser->urgent : &rasteriser->later);
        if (!job) {
            SDL_CondWait(rasteriser->wake, rasteriser->lock);
            continue;
        }
        SDL_UnlockMutex(rasteriser->lock);
        rasterise(job);
        SDL_LockMutex(rasteriser->lock);
        append(&rasteriser->done, job);
    }
    SDL_UnlockMutex(rasteriser->lock);
    return 0;
}

Rasteriser *rasteriser_start(void)
{
    Rasteriser *rasteriser = allocate(sizeof *rasteriser);

    rasteriser->formats[0] = or_abort(SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32));
    rasteriser->formats[1] = or_abort(SDL_AllocFormat(SDL_PIXELFORMAT_ARGB8888));
    rasteriser->lock = or_abort(SDL_CreateMutex());
    rasteriser->wake = or_abort(SDL_CreateCond());
    rasteriser->thread = or_abort(SDL_CreateThread(work, "rasteriser", rasteriser));
    return rasteriser;
}

static void discard(RasterJob *queue)
{
    for (RasterJob *job; (job = take(&queue));) {
        SDL_FreeSurface(job->image.surface);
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
    discard(rasteriser->urgent);
    discard(rasteriser->later);
    discard(rasteriser->done);
    SDL_FreeFormat(rasteriser->formats[0]);
    SDL_FreeFormat(rasteriser->formats[1]);
    SDL_DestroyCond(rasteriser->wake);
    SDL_DestroyMutex(rasteriser->lock);
    free(rasteriser);
}

void rasteriser_order(Rasteriser *rasteriser, RasterJob *job, bool urgent)
{
    rasteriser->owed += (size_t)job->w * job->h;
    SDL_LockMutex(rasteriser->lock);
    if (urgent) {
        insert_by_size(&rasteriser->urgent, job);
    } else {
        append(&rasteriser->later, job);
    }
    SDL_CondSignal(rasteriser->wake);
    SDL_UnlockMutex(rasteriser->lock);
}

RasterJob *rasteriser_collect(Rasteriser *rasteriser)
{
    SDL_LockMutex(rasteriser->lock);
    RasterJob *job = take(&rasteriser->done);
    SDL_UnlockMutex(rasteriser->lock);
    rasteriser->owed -= job ? (size_t)job->w * job->h : 0;
    return job;
}

bool rasteriser_busy(const Rasteriser *rasteriser)
{
    return rasteriser->owed > 0;
}

size_t rasteriser_pixels_owed(const Rasteriser *rasteriser)
{
    return rasteriser->owed;
}
