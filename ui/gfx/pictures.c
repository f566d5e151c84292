#include "ui/gfx/pictures.h"

#include <SDL_image.h>

#include "engine/base/hash.h"
#include "ui/base/memory.h"

/* A picture that covers this share of the screen takes too long to keep the player waiting for. */
#define LARGE_SHARE 0.25F

/* Stretched or shrunk by more than this, a stand-in is plainly blurred or jagged. */
#define WORST_MISFIT 2.0F

/* One size of a picture, in pixels. */
typedef struct {
    const char *name;
    int w, h;
    uint64_t family, key;
} Picture;

static Picture picture_for(const Canvas *canvas, const char *name, Rect box)
{
    int w = SDL_max(lroundf(box.w * canvas->place.detail), 1);
    int h = SDL_max(lroundf(box.h * canvas->place.detail), 1);
    uint64_t family = hash_text(HASH_START, name);

    return (Picture){name, w, h, family, sprite_key_for_size(family, w, h)};
}

static bool is_large(const Canvas *canvas, Picture picture)
{
    float screen = CANVAS_MIN_W * CANVAS_MIN_H * canvas->pixels_per_unit * canvas->pixels_per_unit;

    return (float)picture.w * picture.h >= screen * LARGE_SHARE;
}

static bool file_exists(Canvas *canvas, const char *name, const char *extension)
{
    uint64_t key = hash_text(hash_text(HASH_START, extension), name);
    Sprite *note = sprites_find(&canvas->sprites, key);

    if (!note) { /* an empty sprite remembers the answer as its width */
        SDL_RWops *file =
            SDL_RWFromFile(asset_path(canvas->assets, "art", name, extension).text, "rb");
        note = sprites_add(&canvas->sprites, key, key);
        sprites_fill(&canvas->sprites, note, (Image){.w = file != NULL});
        if (file) {
            SDL_RWclose(file);
        }
    }
    return note->w > 0;
}

static RasterJob job_for(const Canvas *canvas, Picture picture)
{
    return (RasterJob){picture.key, asset_path(canvas->assets, "art", picture.name, ".svg"),
                       picture.w, picture.h};
}

static void make_now(Canvas *canvas, Picture picture, Sprite *sprite)
{
    RasterJob job = job_for(canvas, picture);

    rasterise(&job);
    if (job.error[0]) {
        asset_failed(canvas->assets, job.path.text, job.error);
    }
    sprites_fill(&canvas->sprites, sprite, job.image);
}

/* The picture's sprite, which is pending until the rasteriser has made it. */
static Sprite *order(Canvas *canvas, Picture picture)
{
    Sprite *sprite = sprites_find(&canvas->sprites, picture.key);

    if (!sprite) {
        sprite = sprites_add(&canvas->sprites, picture.key, picture.family);
        if (!canvas->synchronous) {
            RasterJob *job = allocate(sizeof *job);
            *job = job_for(canvas, picture);
            rasteriser_order(canvas->rasteriser, job);
        }
    }
    if (sprite->pending && canvas->synchronous) {
        make_now(canvas, picture, sprite);
    }
    return sprite;
}

/* A backdrop has a JPEG beside it, which joins its family as one more size. */
static void load_jpeg(Canvas *canvas, Picture picture)
{
    if (sprites_find(&canvas->sprites, picture.family) ||
        !file_exists(canvas, picture.name, ".jpg")) {
        return;
    }
    sprites_make_room(&canvas->sprites, 2 * CANVAS_MIN_W,
                      CANVAS_MIN_H); /* it is decoded, then copied */

    AssetPath path = asset_path(canvas->assets, "art", picture.name, ".jpg");
    SDL_Surface *jpeg = IMG_Load(path.text);
    if (!jpeg) {
        asset_failed(canvas->assets, path.text, "it is not a JPEG picture");
    }
    sprites_fill(&canvas->sprites, sprites_add(&canvas->sprites, picture.family, picture.family),
                 image_from_surface(jpeg));
}

/* A near size of the picture or, if it is large, any size; or NULL. */
static Sprite *stand_in(Canvas *canvas, Picture picture)
{
    Sprite *nearest = sprites_find_relative(&canvas->sprites, picture.family, picture.w, picture.h);

    if (nearest && sprite_misfit(nearest, picture.w, picture.h) <= WORST_MISFIT) {
        return nearest;
    }
    if (!is_large(canvas, picture)) {
        return NULL;
    }
    load_jpeg(canvas, picture);
    return sprites_find_relative(&canvas->sprites, picture.family, picture.w, picture.h);
}

static bool would_show(const Placement *place, SDL_Rect pixels, Rgba tint, float degrees)
{
    return command_trim(
        &(DrawCommand){NULL, pixels, place->clip, colour_faded(tint, place->opacity), degrees});
}

void draw_picture_turned(Canvas *canvas, const char *name, Rect box, Rgba tint, float degrees)
{
    const Placement *place = &canvas->place;
    Picture picture = picture_for(canvas, name, box);
    Sprite *sprite = order(canvas, picture);
    float fit = 1;

    if (place->rehearsing && (sprite_has_pixels(sprite) || !canvas->sprites.made_pixels)) {
        sprites_unpack(&canvas->sprites, sprite);
    }
    if (!would_show(place, canvas_to_pixels(canvas, box), tint, degrees)) {
        return;
    }
    if (sprite->pending) {
        sprite = stand_in(canvas, picture);
        rasteriser_hurry(canvas->rasteriser, picture.key, sprite ? WANTED_SOON : WANTED_NOW);
        if (!sprite) {
            canvas->painter.gaps++;
            return;
        }
        fit = sprite_fit(sprite, picture.w, picture.h);
    }
    sprites_unpack(&canvas->sprites, sprite);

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
        order(canvas, picture_for(canvas, name, box));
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
    return file_exists(canvas, name, ".svg");
}
