/* A thread that turns SVG files into images, so that drawing never waits for one. */
#ifndef UI_GFX_RASTER_RASTERISER_H
#define UI_GFX_RASTER_RASTERISER_H

#include "ui/base/assets.h"
#include "ui/gfx/raster/image.h"

typedef struct RasterJob {
    uint64_t key;
    AssetPath path;
    int w, h; /* the image keeps its proportions inside these */
    Image image;
    char error[128];
    struct RasterJob *next;
} RasterJob;

typedef struct Rasteriser Rasteriser;

Rasteriser *rasteriser_start(void);
void rasteriser_stop(Rasteriser *rasteriser);

/* Does a job on the calling thread. */
void rasterise(RasterJob *job);

/* Takes over an allocated job. Urgent ones are done before those ordered ahead of need. */
void rasteriser_order(Rasteriser *rasteriser, RasterJob *job, bool urgent);

/* A finished job for the caller to free, or NULL. */
RasterJob *rasteriser_collect(Rasteriser *rasteriser);

bool rasteriser_busy(const Rasteriser *rasteriser);
size_t rasteriser_pixels_owed(const Rasteriser *rasteriser);

#endif
