#include "ui/gfx/canvas.h"

#include "ui/base/memory.h"

/* What the cache may hold, in screenfuls of pixels, or more if the current frame needs them. */
#define CACHED_SCREENS 2.5
#define PACKED_SCREENS 1.5

Canvas *canvas_open(Assets *assets, SDL_Window *window, SDL_Renderer *renderer)
{
    Canvas *canvas = allocate(sizeof *canvas);

    canvas->assets = assets;
    canvas->rasteriser = rasteriser_start();
    painter_init(&canvas->painter, window, renderer);
    canvas->sprites.renderer = canvas->painter.keeps_pixels ? NULL : renderer;
    canvas_begin(canvas, 0);
    return canvas;
}

void canvas_close(Canvas *canvas)
{
    if (canvas) {
        rasteriser_stop(canvas->rasteriser);
        painter_close(&canvas->painter);
        sprites_clear(&canvas->sprites);
        free(canvas);
    }
}

static void collect_pictures(Canvas *canvas)
{
    for (RasterJob *job; (job = rasteriser_collect(canvas->rasteriser)); free(job)) {
        Sprite *sprite = sprites_find(&canvas->sprites, job->key);
        if (job->error[0]) {
            asset_failed(canvas->assets, job->path.text, job->error);
        }
        if (sprite && sprite->pending) {
            sprites_fill(&canvas->sprites, sprite, job->image);
        } else {
            image_free(job->image);
        }
    }
}

static void cancel_orders(Canvas *canvas)
{
    for (RasterJob *job; (job = rasteriser_withdraw(canvas->rasteriser)); free(job)) {
        sprites_remove(&canvas->sprites, job->key);
    }
}

/* Room is left for the rasteriser to work in, up to a screenful. While a frame is held no picture
 * is dropped, so that each try at it lacks less than the last. */
static void trim_cache(Canvas *canvas, int w, int h)
{
    size_t screenful = (size_t)SDL_max(w * h, CANVAS_MIN_W * CANVAS_MIN_H) * BYTES_PER_PIXEL;
    size_t owed = rasteriser_pixels_owed(canvas->rasteriser) * BYTES_PER_PIXEL;

    sprites_next_frame(&canvas->sprites,
                       (size_t)(screenful * CACHED_SCREENS) - SDL_min(owed, screenful),
                       canvas->waits.since ? SIZE_MAX : (size_t)(screenful * PACKED_SCREENS));
}

void canvas_begin(Canvas *canvas, float margin)
{
    int w = 1, h = 1;

    SDL_GetRendererOutputSize(canvas->painter.renderer, &w, &h);
    if (w != canvas->painter.w || h != canvas->painter.h) {
        cancel_orders(canvas); /* dragging a window's edge would queue a backdrop at every step */
    }
    trim_cache(canvas, w, h);
    collect_pictures(canvas);
    painter_begin(&canvas->painter, w, h);

    int left = (int)(w * margin), top = (int)(h * margin);
    SDL_Rect inside = {left, top, SDL_max(w - 2 * left, 1), SDL_max(h - 2 * top, 1)};
    float scale = fminf((float)inside.w / CANVAS_MIN_W, (float)inside.h / CANVAS_MIN_H);

    canvas->screen = (Rect){0, 0, inside.w / scale, inside.h / scale};
    canvas->pixels_per_unit = scale;
    canvas->place = (Placement){left, top, scale, scale, scale, 1, {0, 0, w, h}, false};
    canvas_fill_pixels(canvas, canvas->place.clip, NIGHT);
    canvas->place.clip = inside;
}

bool canvas_await_pictures(Canvas *canvas)
{
    Waits *waits = &canvas->waits;
    Uint64 now = SDL_GetPerformanceCounter();

    if (canvas->painter.gaps > 0) {
        waits->since = waits->since ? waits->since : now;
        rasteriser_finish_urgent(canvas->rasteriser);
        return true;
    }
    if (waits->since) {
        double ms = 1000.0 * (now - waits->since) / SDL_GetPerformanceFrequency();
        *waits = (Waits){waits->frames + 1, fmax(waits->longest_ms, ms)};
    }
    return false;
}

bool canvas_present(Canvas *canvas)
{
    bool shown = canvas->painter.gaps == 0 && painter_present(&canvas->painter);

    rasteriser_wake(canvas->rasteriser); /* only now, or it might take the frame's own core */
    return shown;
}

void canvas_forget(Canvas *canvas)
{
    canvas->painter.command_count = 0;
    sprites_drop_pixels(&canvas->sprites);
    painter_forget(&canvas->painter);
}

static float pixels_per_window_unit(const Canvas *canvas)
{
    int w = canvas->painter.w;

    if (canvas->painter.window) {
        SDL_GetWindowSize(canvas->painter.window, &w, NULL);
    }
    return (float)canvas->painter.w / SDL_max(w, 1);
}

Point canvas_from_window(const Canvas *canvas, int x, int y)
{
    const Placement *place = &canvas->place;
    float density = pixels_per_window_unit(canvas);

    return (Point){(x * density - place->x) / place->scale_x,
                   (y * density - place->y) / place->scale_y};
}

SDL_Rect canvas_to_window(const Canvas *canvas, Rect rect)
{
    SDL_Rect r = canvas_to_pixels(canvas, rect);
    float density = pixels_per_window_unit(canvas);

    return (SDL_Rect){r.x / density, r.y / density, r.w / density, r.h / density};
}

SDL_Rect canvas_to_pixels(const Canvas *canvas, Rect rect)
{
    const Placement *place = &canvas->place;
    int left = lroundf(place->x + rect.x * place->scale_x);
    int top = lroundf(place->y + rect.y * place->scale_y);

    return (SDL_Rect){left, top, lroundf(place->x + rect_right(rect) * place->scale_x) - left,
                      lroundf(place->y + rect_bottom(rect) * place->scale_y) - top};
}

static void map(Placement *place, Rect from, Rect to)
{
    float by_x = to.w / from.w, by_y = to.h / from.h;

    place->x += (to.x - from.x * by_x) * place->scale_x;
    place->y += (to.y - from.y * by_y) * place->scale_y;
    place->scale_x *= by_x;
    place->scale_y *= by_y;
}

Placement canvas_zoom(Canvas *canvas, Rect to, float w, float h)
{
    Placement before = canvas->place;

    map(&canvas->place, (Rect){0, 0, w, h}, to);
    canvas->place.detail *= to.w / w;
    return before;
}

Placement canvas_stretch(Canvas *canvas, Rect from, Rect to)
{
    Placement before = canvas->place;

    map(&canvas->place, from, to);
    canvas->place.in_motion |= from.x != to.x || from.y != to.y || from.w != to.w || from.h != to.h;
    return before;
}

Placement canvas_fade(Canvas *canvas, float opacity)
{
    Placement before = canvas->place;

    canvas->place.opacity *= clamp(opacity, 0, 1);
    canvas->place.in_motion |= opacity < 1;
    return before;
}

Placement canvas_rehearse(Canvas *canvas)
{
    Placement before = canvas_fade(canvas, 0);

    canvas->place.rehearsing = true;
    return before;
}

Placement canvas_clip(Canvas *canvas, Rect rect)
{
    Placement before = canvas->place;
    SDL_Rect pixels = canvas_to_pixels(canvas, rect);

    if (!SDL_IntersectRect(&pixels, &before.clip, &canvas->place.clip)) {
        canvas->place.clip = (SDL_Rect){0};
    }
    return before;
}

void canvas_fill_pixels(Canvas *canvas, SDL_Rect pixels, Rgba colour)
{
    painter_add(&canvas->painter,
                (DrawCommand){.to = pixels,
                              .clip = canvas->place.clip,
                              .colour = colour_faded(colour, canvas->place.opacity)});
}

void canvas_fill(Canvas *canvas, Rect rect, Rgba colour)
{
    canvas_fill_pixels(canvas, canvas_to_pixels(canvas, rect), colour);
}

/* Where a sprite's inked part goes, if the whole of it covers `pixels`. */
static SDL_Rect place_ink(const Sprite *sprite, SDL_Rect pixels, float degrees)
{
    const SDL_Rect *inked = &sprite->inked;

    if (pixels.w == sprite->w && pixels.h == sprite->h && degrees == 0) {
        return (SDL_Rect){pixels.x + inked->x, pixels.y + inked->y, inked->w, inked->h};
    }
    float by_x = (float)pixels.w / sprite->w, by_y = (float)pixels.h / sprite->h;
    /* The inked part is off centre, and must swing round the centre of the whole. */
    float off_x = (inked->x + (inked->w - sprite->w) / 2.0F) * by_x;
    float off_y = (inked->y + (inked->h - sprite->h) / 2.0F) * by_y;
    float cosine = cosf(degrees * PI / 180);
    float sine = sinf(degrees * PI / 180);

    return (SDL_Rect){pixels.x + lroundf(inked->x * by_x + off_x * (cosine - 1) - off_y * sine),
                      pixels.y + lroundf(inked->y * by_y + off_y * (cosine - 1) + off_x * sine),
                      lroundf(inked->w * by_x), lroundf(inked->h * by_y)};
}

void canvas_sprite(Canvas *canvas, const Sprite *sprite, SDL_Rect pixels, Rgba tint, float degrees)
{
    if (sprite_has_pixels(sprite)) {
        painter_add(&canvas->painter,
                    (DrawCommand){sprite, place_ink(sprite, pixels, degrees), canvas->place.clip,
                                  colour_faded(tint, canvas->place.opacity), degrees});
    }
}
