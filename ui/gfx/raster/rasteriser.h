/* A thread that turns SVG files into images, so that drawing seldom waits for one. */
#ifndef UI_GFX_RASTER_RASTERISER_H
#define UI_GFX_RASTER_RASTERISER_H

#include "ui/base/assets.h"
#include "ui/gfx/raster/image.h"

typedef enum {
    WANTED_LATER, /* it is not on the screen yet */
    WANTED_SOON,  /* something stands in for it */
    WANTED_NOW,   /* the frame cannot be shown without it */
} Urgency;

typedef struct RasterJob {
    uint64_t key;
    AssetPath path;
    int w, h;    /* the image keeps its proportions inside these */
    Image image; /* packed */
    char error[128];
    Urgency urgency;
    struct RasterJob *next;
} RasterJob;

typedef struct Rasteriser Rasteriser;

Rasteriser *rasteriser_start(void);
void rasteriser_stop(Rasteriser *rasteriser);

/* Does a job on the calling thread. */
void rasterise(RasterJob *job);

/* Takes over an allocated job, which is wanted later. It does not wake the thread, or a backdrop
 * could be begun just before the same frame asks for something that it cannot do without. */
void rasteriser_order(Rasteriser *rasteriser, RasterJob *job);
void rasteriser_wake(Rasteriser *rasteriser);

/* Raises a job's urgency. The most urgent are done first, in the order that they came. */
void rasteriser_hurry(Rasteriser *rasteriser, uint64_t key, Urgency urgency);

/* Returns when every job that is wanted now is done. The calling thread does its share. */
void rasteriser_finish_urgent(Rasteriser *rasteriser);

/* Takes back a job that has not been begun, for the caller to free; or NULL. */
RasterJob *rasteriser_withdraw(Rasteriser *rasteriser);

/* A finished job for the caller to free, or NULL. */
RasterJob *rasteriser_collect(Rasteriser *rasteriser);

bool rasteriser_busy(const Rasteriser *rasteriser);
size_t rasteriser_pixels_owed(const Rasteriser *rasteriser);

#endif
