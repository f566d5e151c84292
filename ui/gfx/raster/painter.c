#include "ui/gfx/raster/painter.h"

#include "engine/base/hash.h"
#include "ui/gfx/geometry.h"
#include "ui/gfx/raster/blit.h"

void painter_init(Painter *painter, SDL_Window *window, SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};

    SDL_GetRendererInfo(renderer, &info);
    painter->window = window;
    painter->renderer = renderer;
    painter->keeps_pixels = (info.flags & SDL_RENDERER_SOFTWARE) &&
                            (!window || blit_supports(SDL_GetWindowSurface(window)));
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
    painter->command_count = painter->gaps = 0;
    painter->overflowed = false;
}

bool command_trim(DrawCommand *command)
{
    SDL_Rect reach = command->to;

    if (command->degrees != 0) {
        float cosine = fabsf(cosf(command->degrees * PI / 180)),
              sine = fabsf(sinf(command->degrees * PI / 180));
        int w = (int)(reach.w * cosine + reach.h * sine) + 4,
            h = (int)(reach.w * sine + reach.h * cosine) + 4;
        reach = (SDL_Rect){reach.x + (reach.w - w) / 2, reach.y + (reach.h - h) / 2, w, h};
    }
    return colour_channel(command->colour, CHANNEL_ALPHA) && command->to.w > 0 &&
           command->to.h > 0 && overlap(reach, command->clip, &command->clip);
}

void painter_add(Painter *painter, DrawCommand command)
{
    if (!command_trim(&command)) {
        return;
    }
    if (painter->command_count < MAX_COMMANDS) {
        painter->commands[painter->command_count++] = command;
    } else {
        painter->overflowed = true;
    }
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

/* A patch is a run of changed tiles in one row. */
static void find_patches(Painter *painter)
{
    uint64_t tiles[TILES_DOWN][TILES_ACROSS] = {{0}};
    int tile_w = painter->w / TILES_ACROSS + 1, tile_h = painter->h / TILES_DOWN + 1;

    for (int i = 0; i < painter->command_count; i++) {
        SDL_Rect r = painter->commands[i].clip;
        uint64_t hash = hash_command(&painter->commands[i]);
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

/* DrawCommands are gathered from the top down, as far as one that hides the rest. */
static void paint_patch(const Painter *painter, SDL_Surface *surface, SDL_Rect patch)
{
    const DrawCommand *showing[MAX_COMMANDS];
    int count = 0;
    SDL_Rect within;

    if (!overlap(patch, surface->clip_rect, &patch)) {
        return;
    }
    for (int i = painter->command_count - 1; i >= 0; i--) {
        const DrawCommand *command = &painter->commands[i];
        if (overlap(command->clip, patch, &within)) {
            showing[count++] = command;
            if (SDL_RectEquals(&within, &patch) && command_is_solid(command)) {
                break;
            }
        }
    }
    while (count-- > 0) {
        overlap(showing[count]->clip, patch, &within);
        blit(surface, showing[count], within);
    }
}

bool painter_present(Painter *painter)
{
    find_patches(painter);
    if (painter->patch_count == 0) {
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
