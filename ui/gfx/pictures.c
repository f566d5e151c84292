#include "ui/gfx/pictures.h"

#include <SDL_image.h>

#include "engine/base/hash.h"
#include "ui/base/memory.h"

/* A small picture is made on the hotspot, so that it does not appear a frame late, unless this
 * frame has already spent long enough on others. */
enum { QUICK_PIXELS = 72 * 72, QUICK_MS_A_FRAME = 2 };

static bool is_quick(const Canvas *canvas, int pixels)
{
    return pixels < QUICK_PIXELS &&
           canvas->time_on_pictures < SDL_GetPerformanceFrequency() * QUICK_MS_A_FRAME / 1000;
}

static Sprite *order(Canvas *canvas, const char *name, Rect box, bool urgent)
{
    int w = SDL_max(lroundf(box.w * canvas->place.detail), 1);
    int h = SDL_max(lroundf(box.h * canvas->place.detail), 1);
    uint64_t family = hash_text(HASH_START, name);
    uint64_t key = sprite_key_for_size(family, w, h);
    Sprite *sprite = sprites_find(&canvas->sprites, key);
    bool now = urgent && (canvas->synchronous || (!sprite && is_quick(canvas, w * h)));

    if (sprite && !(sprite->pending && now)) {
        return sprite;
    }
    sprite = sprite ? sprite : sprites_add(&canvas->sprites, key, family);

    RasterJob job = {.key = key, .path = asset_path(canvas->assets, "art", name, ".svg"), w, h};
    if (!now) {
        rasteriser_order(canvas->rasteriser, memcpy(allocate(sizeof job), &job, sizeof job),
                         urgent);
        return sprite;
    }
    Uint64 start = SDL_GetPerformanceCounter();
    rasterise(&job);
    canvas->time_on_pictures += SDL_GetPerformanceCounter() - start;
    if (job.error[0]) {
        asset_failed(canvas->assets, job.path.text, job.error);
    }
    sprites_fill(&canvas->sprites, sprite, job.image);
    return sprite;
}

/* Another size of the picture or, for the few that the game opens with, a JPEG beside it. */
static const Sprite *stand_in(Canvas *canvas, const char *name, uint64_t family)
{
    Sprite *sprite = sprites_find_relative(&canvas->sprites, family);

    if (!sprite && !sprites_find(&canvas->sprites, family)) {
        SDL_Surface *jpeg = IMG_Load(asset_path(canvas->assets, "art", name, ".jpg").text);
        sprite = sprites_add(&canvas->sprites, family, family);
        sprites_fill(&canvas->sprites, sprite, image_from_surface(jpeg));
    }
    return sprite;
}

void draw_picture_turned(Canvas *canvas, const char *name, Rect box, Rgba tint, float degrees)
{
    const Placement *place = &canvas->place;
    const Sprite *sprite = order(canvas, name, box, true);
    float fit = 1;

    if (sprite->pending) {
        sprite = stand_in(canvas, name, sprite->family);
        if (!sprite_has_ink(sprite)) {
            return;
        }
        fit = fminf(box.w / sprite->w, box.h / sprite->h) * place->detail;
    }
    float w = sprite->w * fit * place->scale_x / place->detail;
    float h = sprite->h * fit * place->scale_y / place->detail;
    Point centre = rect_centre(box);
    SDL_Rect pixels = {lroundf(place->x + centre.x * place->scale_x - w / 2),
                       lroundf(place->y + centre.y * place->scale_y - h / 2), lroundf(w),
                       lroundf(h)};

    canvas_sprite(canvas, sprite, pixels, tint, degrees);
}

void draw_picture_tinted(Canvas *canvas, const char *name, Rect box, Rgba tint)
{
    draw_picture_turned(canvas, name, box, tint, 0);
}

void draw_picture(Canvas *canvas, const char *name, Rect box)
{
    draw_picture_turned(canvas, name, box, UNTINTED, 0);
}

void prepare_picture(Canvas *canvas, const char *name, Rect box)
{
    if (!canvas->synchronous) {
        order(canvas, name, box, false);
    }
}

static Rect backdrop_box(const Canvas *canvas)
{
    float h = fmaxf(canvas->screen.h, canvas->screen.w * 9 / 16);

    return rect_around(rect_centre(canvas->screen), h * 16 / 9, h);
}

void draw_backdrop(Canvas *canvas, const char *name)
{
    draw_picture(canvas, name, backdrop_box(canvas));
}

void prepare_backdrop(Canvas *canvas, const char *name)
{
    prepare_picture(canvas, name, backdrop_box(canvas));
}

bool picture_exists(Canvas *canvas, const char *name)
{
    uint64_t key = hash_text(hash_text(HASH_START, "exists"), name);
    Sprite *note = sprites_find(&canvas->sprites, key);

    if (!note) { /* an empty sprite remembers the answer as its width */
        SDL_RWops *file =
            SDL_RWFromFile(asset_path(canvas->assets, "art", name, ".svg").text, "rb");
        note = sprites_add(&canvas->sprites, key, key);
        sprites_fill(&canvas->sprites, note, (Image){.w = file != NULL});
        if (file) {
            SDL_RWclose(file);
        }
    }
    return note->w > 0;
}
