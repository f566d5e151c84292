#include "ui/gfx/raster/painter.h"

#include "engine/base/hash.h"
#include "ui/gfx/geometry.h"
#include "ui/gfx/raster/blit.h"
#include "ui/gfx/raster/tiles.h"

void painter_init(Painter *painter, SDL_Window *window, SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};

    SDL_GetRendererInfo(renderer, &info);
    painter->window = window;
    painter->renderer = renderer;
    painter->keeps_pixels = (info.flags & SDL_RENDERER_SOFTWARE) &&
                            (!window || blit_supports(SDL_GetWindowSurface(window)));
    painter->workmate = painter->keeps_pixels && window ? workmate_start() : NULL;
}

void painter_close(Painter *painter)
{
    workmate_stop(painter->workmate);
}

void painter_forget(Painter *painter)
{
    SDL_zeroa(painter->tiles);
    SDL_zeroa(painter->looks);
}

void painter_begin(Painter *painter, int w, int h)
{
    if (w != painter->w || h != painter->h) {
        painter_forget(painter);
    }
    painter->w = w;
    painter->h = h;
    painter->command_count = painter->gaps = 0;
    painter->overflowed = false;
}

SDL_Rect turned_reach(SDL_Rect r, float degrees)
{
    float cosine = fabsf(cosf(degrees * PI / 180)), sine = fabsf(sinf(degrees * PI / 180));
    int w = (int)(r.w * cosine + r.h * sine) + 4, h = (int)(r.w * sine + r.h * cosine) + 4;

    return (SDL_Rect){r.x + (r.w - w) / 2, r.y + (r.h - h) / 2, w, h};
}

static uint64_t hash_rect(uint64_t hash, SDL_Rect r)
{
    hash = hash_number(hash, (uint64_t)(uint32_t)r.x << 32 | (uint32_t)r.y);
    return hash_number(hash, (uint64_t)(uint32_t)r.w << 32 | (uint32_t)r.h);
}

static uint64_t hash_command(const DrawCommand *command)
{
    uint64_t hash = hash_number(HASH_START, command->sprite ? command->sprite->key : 0);

    hash = hash_number(hash,
                       (uint64_t)command->colour << 32 | (uint32_t)(int)(command->degrees * 1024));
    return hash_rect(hash_rect(hash, command->to), command->clip);
}

static SDL_Rect whole_screen(const Painter *painter)
{
    return (SDL_Rect){0, 0, painter->w, painter->h};
}

static TileRange tiles_under(SDL_Rect r, SDL_Point tile)
{
    return (TileRange){r.x / tile.x, (r.x + r.w - 1) / tile.x, r.y / tile.y,
                       (r.y + r.h - 1) / tile.y};
}

/* False if there are none. */
static bool find_changes(Painter *painter, TileSet changed[TILES_DOWN])
{
    uint64_t tiles[TILES_DOWN][TILES_ACROSS] = {{0}};
    SDL_Point tile = tile_size(painter);
    TileSet any = 0;

    for (int i = 0; i < painter->command_count; i++) {
        TileRange range = tiles_under(painter->commands[i].clip, tile);
        uint64_t hash = hash_command(&painter->commands[i]);

        painter->footprints[i] = (Footprint){hash, range};
        for (int y = range.top; y <= range.bottom; y++) {
            for (int x = range.left; x <= range.right; x++) {
                tiles[y][x] = hash_number(tiles[y][x], hash);
            }
        }
    }
    for (int y = 0; y < TILES_DOWN; y++) {
        changed[y] = 0;
        for (int x = 0; x < TILES_ACROSS; x++) {
            changed[y] |= (TileSet)(tiles[y][x] != painter->tiles[y][x]) << x;
        }
        any |= changed[y];
    }
    SDL_memcpy(painter->tiles, tiles, sizeof tiles);
    return any;
}

/* A patch is a run of repainted tiles in one row. False if there are none. */
static bool show_patches(const Painter *painter, const TileSet repainted[TILES_DOWN])
{
    SDL_Rect patches[TILES_ACROSS / 2 * TILES_DOWN];
    int count = 0;

    for (int y = 0; y < TILES_DOWN; y++) {
        for (TileSet left = repainted[y]; left;) {
            SDL_Rect run = tiles_take_run(&left, y, tile_size(painter));

            count += overlap(run, whole_screen(painter), &patches[count]);
        }
    }
    if (count > 0) {
        SDL_UpdateWindowSurfaceRects(painter->window, patches, count);
    }
    return count > 0;
}

static void render_command(SDL_Renderer *renderer, const DrawCommand *command)
{
    Uint8 r = colour_channel(command->colour, CHANNEL_RED);
    Uint8 g = colour_channel(command->colour, CHANNEL_GREEN);
    Uint8 b = colour_channel(command->colour, CHANNEL_BLUE);
    Uint8 a = colour_channel(command->colour, CHANNEL_ALPHA);
    SDL_BlendMode blend = command_is_solid(command) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    const SDL_Rect *within = &command->clip;

    if (!command->sprite) {
        SDL_SetRenderDrawBlendMode(renderer, blend);
        SDL_SetRenderDrawColor(renderer, r, g, b, a);
        SDL_RenderFillRect(renderer, within);
        return;
    }
    SDL_Texture *texture = command->sprite->texture;
    SDL_SetTextureBlendMode(texture, blend);
    SDL_SetTextureColorMod(texture, r, g, b);
    SDL_SetTextureAlphaMod(texture, a);
    if (command_is_resampled(command)) {
        SDL_RenderSetClipRect(renderer, within);
        SDL_RenderCopyEx(renderer, texture, NULL, &command->to, command->degrees, NULL, 0);
        SDL_RenderSetClipRect(renderer, NULL);
        return;
    }
    SDL_Rect from = {within->x - command->to.x, within->y - command->to.y, within->w, within->h};
    SDL_RenderCopy(renderer, texture, &from, within);
}

static void render_all(const Painter *painter)
{
    for (int i = 0; i < painter->command_count; i++) {
        render_command(painter->renderer, &painter->commands[i]);
    }
}

bool painter_present(Painter *painter)
{
    TileSet changed[TILES_DOWN];

    if (!find_changes(painter, changed)) {
        return false;
    }
    painter->incomplete_frames += painter->gaps > 0 || painter->overflowed;
    if (!painter->keeps_pixels) {
        render_all(painter);
        SDL_RenderPresent(painter->renderer);
        return true;
    }
    SDL_Surface *screen = painter->window ? SDL_GetWindowSurface(painter->window) : NULL;
    if (blit_supports(screen)) {
        tiles_paint(painter, screen, changed);
        return show_patches(painter, changed);
    }
    return true;
}

SDL_Surface *painter_capture(Painter *painter)
{
    SDL_Surface *frame =
        SDL_CreateRGBSurfaceWithFormat(0, painter->w, painter->h, 32, SDL_PIXELFORMAT_RGB888);

    if (frame && painter->keeps_pixels) {
        for (int i = 0; i < painter->command_count; i++) {
            blit(frame, &painter->commands[i], painter->commands[i].clip);
        }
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
