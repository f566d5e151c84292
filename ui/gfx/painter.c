#include "ui/gfx/painter.h"

#include "ui/gfx/hash.h"

void painter_init(Painter *painter, SDL_Window *window, SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};

    SDL_GetRendererInfo(renderer, &info);
    painter->window = window;
    painter->renderer = renderer;
    painter->keeps_pixels = info.flags & SDL_RENDERER_SOFTWARE;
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
        int side = (int)SDL_sqrt(reach.w * reach.w + reach.h * reach.h) + 4;
        reach =
            (SDL_Rect){reach.x + (reach.w - side) / 2, reach.y + (reach.h - side) / 2, side, side};
    }
    /* From here on, a stroke's clip is also all that it can touch. */
    if (painter->stroke_count < MAX_STROKES && colour_channel(stroke.colour, CHANNEL_ALPHA) &&
        SDL_IntersectRect(&reach, &stroke.clip, &reach)) {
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

    hash = hash_number(hash, (uint64_t)stroke->colour << 32 | (uint32_t)(int)(stroke->degrees * 8));
    return hash_rect(hash_rect(hash, stroke->to), stroke->clip);
}

static bool is_resampled(const Stroke *stroke)
{
    const Sprite *sprite = stroke->sprite;

    return sprite && (stroke->degrees != 0 || stroke->to.w != sprite->inked.w ||
                      stroke->to.h != sprite->inked.h);
}

/* Adds an area to repaint, merged with those it touches so that no pixel is painted twice. */
static void add_patch(Painter *painter, SDL_Rect patch)
{
    SDL_Rect screen = {0, 0, painter->w, painter->h};

    for (int i = 0; i < painter->patch_count; i++) {
        if (SDL_HasIntersection(&patch, &painter->patches[i]) ||
            painter->patch_count == MAX_PATCHES) {
            SDL_UnionRect(&patch, &painter->patches[i], &patch);
            painter->patches[i] = painter->patches[--painter->patch_count];
            i = -1;
        }
    }
    if (SDL_IntersectRect(&patch, &screen, &patch)) {
        painter->patches[painter->patch_count++] = patch;
    }
}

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
            if (x > first) { /* one pixel taller, to join the row below */
                add_patch(painter,
                          (SDL_Rect){first * tile_w, y * tile_h, (x - first) * tile_w, tile_h + 1});
            }
        }
    }
    SDL_memcpy(painter->tiles, tiles, sizeof tiles);
}

static bool cuts_through(const Painter *painter, const SDL_Rect *area)
{
    for (int i = 0; i < painter->patch_count; i++) {
        SDL_Rect shared;
        if (SDL_IntersectRect(area, &painter->patches[i], &shared)) {
            return !SDL_RectEquals(&shared, area);
        }
    }
    return false;
}

/* SDL rounds a stretched sprite differently when it is cut, which would show as a seam. */
static void grow_patches_round_resampled(Painter *painter)
{
    for (int i = 0; i < painter->stroke_count; i++) {
        const Stroke *stroke = &painter->strokes[i];
        if (is_resampled(stroke) && cuts_through(painter, &stroke->clip)) {
            add_patch(painter, stroke->clip);
            i = -1;
        }
    }
}

static void paint_stroke(SDL_Renderer *renderer, const Stroke *stroke, const SDL_Rect *within)
{
    Uint8 r = colour_channel(stroke->colour, CHANNEL_RED);
    Uint8 g = colour_channel(stroke->colour, CHANNEL_GREEN);
    Uint8 b = colour_channel(stroke->colour, CHANNEL_BLUE);
    Uint8 a = colour_channel(stroke->colour, CHANNEL_ALPHA);
    bool solid = a == SDL_ALPHA_OPAQUE && (!stroke->sprite || stroke->sprite->opaque);
    SDL_BlendMode blend = solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;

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
    if (is_resampled(stroke)) {
        SDL_RenderSetClipRect(renderer, within);
        SDL_RenderCopyEx(renderer, texture, NULL, &stroke->to, stroke->degrees, NULL, 0);
        SDL_RenderSetClipRect(renderer, NULL);
        return;
    }
    SDL_Rect from = {within->x - stroke->to.x, within->y - stroke->to.y, within->w, within->h};
    SDL_RenderCopy(renderer, texture, &from, within);
}

static void paint(const Painter *painter, const SDL_Rect *area)
{
    for (int i = 0; i < painter->stroke_count; i++) {
        SDL_Rect within;
        if (SDL_IntersectRect(&painter->strokes[i].clip, area, &within)) {
            paint_stroke(painter->renderer, &painter->strokes[i], &within);
        }
    }
}

bool painter_present(Painter *painter)
{
    find_patches(painter);
    if (painter->patch_count == 0) {
        return false;
    }
    if (!painter->keeps_pixels) {
        paint(painter, &(SDL_Rect){0, 0, painter->w, painter->h});
        SDL_RenderPresent(painter->renderer);
        return true;
    }
    grow_patches_round_resampled(painter);
    for (int i = 0; i < painter->patch_count; i++) {
        paint(painter, &painter->patches[i]);
    }
    SDL_RenderFlush(painter->renderer);
    if (painter->window) {
        SDL_UpdateWindowSurfaceRects(painter->window, painter->patches, painter->patch_count);
    }
    return true;
}

SDL_Surface *painter_capture(Painter *painter)
{
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, painter->w, painter->h, 32, SDL_PIXELFORMAT_RGB888);

    paint(painter, &(SDL_Rect){0, 0, painter->w, painter->h});
    painter_forget(painter);
    if (frame && SDL_RenderReadPixels(painter->renderer, NULL, SDL_PIXELFORMAT_RGB888,
                                      frame->pixels, frame->pitch) != 0) {
        SDL_FreeSurface(frame);
        return NULL;
    }
    return frame;
}
