#include "ui/gfx/raster/painter.h"

#include "engine/base/hash.h"
#include "ui/gfx/geometry.h"
#include "ui/gfx/raster/brush.h"

void painter_init(Painter *painter, SDL_Window *window, SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};

    SDL_GetRendererInfo(renderer, &info);
    painter->window = window;
    painter->renderer = renderer;
    painter->keeps_pixels = (info.flags & SDL_RENDERER_SOFTWARE) &&
                            (!window || brush_can_paint_on(SDL_GetWindowSurface(window)));
}

void painter_forget(Painter *painter)
{
    SDL_zeroa(painter->tiles);
}

void painter_begin(Painter *painter, int w, int h)
{
    if (w != painter->w || h != painter->h) {
        painter_forget(painter);
    }
    painter->w = w;
    painter->h = h;
    painter->stroke_count = 0;
}

void painter_add(Painter *painter, Stroke stroke)
{
    SDL_Rect reach = stroke.to;

    if (stroke.degrees != 0) {
        float cosine = fabsf(cosf(stroke.degrees * PI / 180)),
              sine = fabsf(sinf(stroke.degrees * PI / 180));
        int w = (int)(reach.w * cosine + reach.h * sine) + 4,
            h = (int)(reach.w * sine + reach.h * cosine) + 4;
        reach = (SDL_Rect){reach.x + (reach.w - w) / 2, reach.y + (reach.h - h) / 2, w, h};
    }
    /* From here on, a stroke's clip is also all that it can touch. */
    if (painter->stroke_count < MAX_STROKES && colour_channel(stroke.colour, CHANNEL_ALPHA) &&
        stroke.to.w > 0 && stroke.to.h > 0 && overlap(reach, stroke.clip, &reach)) {
        stroke.clip = reach;
        painter->strokes[painter->stroke_count++] = stroke;
    }
}

static uint64_t hash_rect(uint64_t hash, SDL_Rect r)
{
    hash = hash_number(hash, (uint64_t)(uint32_t)r.x << 32 | (uint32_t)r.y);
    return hash_number(hash, (uint64_t)(uint32_t)r.w << 32 | (uint32_t)r.h);
}

static uint64_t hash_stroke(const Stroke *stroke)
{
    uint64_t hash = hash_number(HASH_START, stroke->sprite ? stroke->sprite->key : 0);

    hash =
        hash_number(hash, (uint64_t)stroke->colour << 32 | (uint32_t)(int)(stroke->degrees * 1024));
    return hash_rect(hash_rect(hash, stroke->to), stroke->clip);
}

static SDL_Rect whole_screen(const Painter *painter)
{
    return (SDL_Rect){0, 0, painter->w, painter->h};
}

/* A patch is a run of changed tiles in one row. */
static void find_patches(Painter *painter)
{
    uint64_t tiles[TILES_DOWN][TILES_ACROSS] = {{0}};
    int tile_w = painter->w / TILES_ACROSS + 1, tile_h = painter->h / TILES_DOWN + 1;

    for (int i = 0; i < painter->stroke_count; i++) {
        SDL_Rect r = painter->strokes[i].clip;
        uint64_t hash = hash_stroke(&painter->strokes[i]);
        for (int y = r.y / tile_h; y <= (r.y + r.h - 1) / tile_h; y++) {
            for (int x = r.x / tile_w; x <= (r.x + r.w - 1) / tile_w; x++) {
                tiles[y][x] = hash_number(tiles[y][x], hash);
            }
        }
    }
    painter->patch_count = 0;
    for (int y = 0; y < TILES_DOWN; y++) {
        for (int x = 0; x < TILES_ACROSS; x++) {
            int first = x;
            while (x < TILES_ACROSS && tiles[y][x] != painter->tiles[y][x]) {
                x++;
            }
            SDL_Rect run = {first * tile_w, y * tile_h, (x - first) * tile_w, tile_h};
            if (overlap(run, whole_screen(painter), &run)) {
                painter->patches[painter->patch_count++] = run;
            }
        }
    }
    SDL_memcpy(painter->tiles, tiles, sizeof tiles);
}

static void render_stroke(SDL_Renderer *renderer, const Stroke *stroke)
{
    Uint8 r = colour_channel(stroke->colour, CHANNEL_RED);
    Uint8 g = colour_channel(stroke->colour, CHANNEL_GREEN);
    Uint8 b = colour_channel(stroke->colour, CHANNEL_BLUE);
    Uint8 a = colour_channel(stroke->colour, CHANNEL_ALPHA);
    SDL_BlendMode blend = stroke_is_solid(stroke) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    const SDL_Rect *within = &stroke->clip;

    if (!stroke->sprite) {
        SDL_SetRenderDrawBlendMode(renderer, blend);
        SDL_SetRenderDrawColor(renderer, r, g, b, a);
        SDL_RenderFillRect(renderer, within);
        return;
    }
    SDL_Texture *texture = stroke->sprite->texture;
    SDL_SetTextureBlendMode(texture, blend);
    SDL_SetTextureColorMod(texture, r, g, b);
    SDL_SetTextureAlphaMod(texture, a);
    if (stroke_is_resampled(stroke)) {
        SDL_RenderSetClipRect(renderer, within);
        SDL_RenderCopyEx(renderer, texture, NULL, &stroke->to, stroke->degrees, NULL, 0);
        SDL_RenderSetClipRect(renderer, NULL);
        return;
    }
    SDL_Rect from = {within->x - stroke->to.x, within->y - stroke->to.y, within->w, within->h};
    SDL_RenderCopy(renderer, texture, &from, within);
}

static void render_all(const Painter *painter)
{
    for (int i = 0; i < painter->stroke_count; i++) {
        render_stroke(painter->renderer, &painter->strokes[i]);
    }
}

/* Strokes are gathered from the top down, as far as one that hides the rest. */
static void paint_patch(const Painter *painter, SDL_Surface *surface, SDL_Rect patch)
{
    const Stroke *showing[MAX_STROKES];
    int count = 0;
    SDL_Rect within;

    if (!overlap(patch, surface->clip_rect, &patch)) {
        return;
    }
    for (int i = painter->stroke_count - 1; i >= 0; i--) {
        const Stroke *stroke = &painter->strokes[i];
        if (overlap(stroke->clip, patch, &within)) {
            showing[count++] = stroke;
            if (SDL_RectEquals(&within, &patch) && stroke_is_solid(stroke)) {
                break;
            }
        }
    }
    while (count-- > 0) {
        overlap(showing[count]->clip, patch, &within);
        brush_paint(surface, showing[count], within);
    }
}

bool painter_present(Painter *painter)
{
    find_patches(painter);
    if (painter->patch_count == 0) {
        return false;
    }
    if (!painter->keeps_pixels) {
        render_all(painter);
        SDL_RenderPresent(painter->renderer);
        return true;
    }
    SDL_Surface *screen = painter->window ? SDL_GetWindowSurface(painter->window) : NULL;
    if (brush_can_paint_on(screen)) {
        for (int i = 0; i < painter->patch_count; i++) {
            paint_patch(painter, screen, painter->patches[i]);
        }
        SDL_UpdateWindowSurfaceRects(painter->window, painter->patches, painter->patch_count);
    }
    return true;
}

SDL_Surface *painter_capture(Painter *painter)
{
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, painter->w, painter->h, 32, SDL_PIXELFORMAT_RGB888);

    if (frame && painter->keeps_pixels) {
        paint_patch(painter, frame, whole_screen(painter));
    } else if (frame) {
        render_all(painter);
        if (SDL_RenderReadPixels(painter->renderer, NULL, SDL_PIXELFORMAT_RGB888, frame->pixels,
                                 frame->pitch) != 0) {
            SDL_FreeSurface(frame);
            return NULL;
        }
    }
    return frame;
}
