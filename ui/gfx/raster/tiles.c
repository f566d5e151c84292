#include "ui/gfx/raster/tiles.h"

#include "engine/base/hash.h"
#include "ui/gfx/raster/blit.h"

/* Fewer pixels than this are painted sooner than another thread can be woken. */
enum { WORTH_SHARING = 100000 };

/* One frame's painting. Each row of tiles is painted by one thread, which alone writes that row's
 * pixels, its looks and its place in `rows`. */
typedef struct {
    Painter *painter;
    SDL_Surface *surface;
    SDL_Point tile;
    TileSet *rows;
    int count;
    Uint16 commands[MAX_COMMANDS]; /* those that touch the tiles, from the top down */
} Work;

/* A command, and the tiles of one row in which it shows. */
typedef struct {
    int command;
    TileSet tiles;
} Layer;

static TileSet tiles_between(int first, int last)
{
    return first > last ? 0 : (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

SDL_Rect tiles_take_run(TileSet *tiles, int row, SDL_Point tile)
{
    int first = __builtin_ctzll(*tiles), length = __builtin_ctzll(~(*tiles >> first));

    *tiles &= ~tiles_between(first, first + length - 1);
    return (SDL_Rect){first * tile.x, row * tile.y, length * tile.x, tile.y};
}

/* The tiles of a row that lie wholly inside a rectangle. */
static TileSet tiles_inside(SDL_Rect r, int row, SDL_Point tile)
{
    bool spans_row = r.y <= row * tile.y && r.y + r.h >= (row + 1) * tile.y;

    return spans_row ? tiles_between((r.x + tile.x - 1) / tile.x, (r.x + r.w) / tile.x - 1) : 0;
}

/* Takes the tiles in which a command paints nothing out of `tiles`, and returns those in which it
 * hides all that is under it. */
static TileSet survey(const DrawCommand *command, int row, SDL_Point tile, TileSet *tiles)
{
    const Sprite *sprite = command->sprite;
    TileSet solid = 0;

    if (command_is_solid(command)) {
        return tiles_inside(command->clip, row, tile);
    }
    if (!sprite || !sprite->packed.runs || command_is_resampled(command)) {
        return 0;
    }
    for (TileSet left = *tiles; left; left &= left - 1) {
        int column = __builtin_ctzll(left);
        SDL_Rect part = {column * tile.x, row * tile.y, tile.x, tile.y};

        overlap(part, command->clip, &part);
        part.x -= command->to.x;
        part.y -= command->to.y;

        Cover cover = packed_cover(sprite->packed, sprite->inked.w, part);

        *tiles &= ~((TileSet)(cover == COVER_CLEAR) << column);
        solid |= (TileSet)(cover == COVER_OPAQUE) << column;
    }
    return colour_channel(command->colour, CHANNEL_ALPHA) == SDL_ALPHA_OPAQUE
               ? solid & tiles_inside(command->clip, row, tile)
               : 0;
}

/* From the top down. Returns how many. */
static int list_layers(const Work *work, int row, Layer layers[MAX_COMMANDS])
{
    const Painter *painter = work->painter;
    TileSet open = work->rows[row];
    int count = 0;

    for (int i = 0; open && i < work->count; i++) {
        Layer layer = {work->commands[i]};
        TileRange range = painter->footprints[layer.command].range;

        if (row >= range.top && row <= range.bottom) {
            layer.tiles = open & tiles_between(range.left, range.right);
        }
        if (layer.tiles) {
            open &= ~survey(&painter->commands[layer.command], row, work->tile, &layer.tiles);
            layers[count++] = layer;
        }
    }
    return count;
}

/* Notes how the row's tiles are to look, and leaves out those that look so already. */
static void leave_out_unchanged(Work *work, int row, const Layer layers[], int count)
{
    uint64_t looks[TILES_ACROSS] = {0}, *shown = work->painter->looks[row];

    for (int i = 0; i < count; i++) {
        for (TileSet left = layers[i].tiles; left; left &= left - 1) {
            uint64_t *look = &looks[__builtin_ctzll(left)];

            *look = hash_number(*look, work->painter->footprints[layers[i].command].hash);
        }
    }
    for (TileSet left = work->rows[row]; left; left &= left - 1) {
        int column = __builtin_ctzll(left);

        work->rows[row] &= ~((TileSet)(looks[column] == shown[column]) << column);
        shown[column] = looks[column];
    }
}

static void paint_row(void *context, int row)
{
    Work *work = context;
    Layer layers[MAX_COMMANDS];
    int count = list_layers(work, row, layers);

    leave_out_unchanged(work, row, layers, count);
    while (count-- > 0) {
        const DrawCommand *command = &work->painter->commands[layers[count].command];

        for (TileSet tiles = layers[count].tiles & work->rows[row]; tiles;) {
            SDL_Rect run = tiles_take_run(&tiles, row, work->tile);

            if (overlap(run, command->clip, &run) && overlap(run, work->surface->clip_rect, &run)) {
                blit(work->surface, command, run);
            }
        }
    }
}

static bool touches(TileRange range, const TileSet rows[TILES_DOWN])
{
    TileSet columns = 0;

    for (int row = range.top; row <= range.bottom; row++) {
        columns |= rows[row];
    }
    return columns & tiles_between(range.left, range.right);
}

void tiles_paint(Painter *painter, SDL_Surface *surface, TileSet rows[TILES_DOWN])
{
    Work work = {painter, surface, tile_size(painter), rows};
    int pixels = 0;

    for (int i = painter->command_count - 1; i >= 0; i--) {
        if (touches(painter->footprints[i].range, rows)) {
            work.commands[work.count++] = i;
        }
    }
    for (int row = 0; row < TILES_DOWN; row++) {
        pixels += __builtin_popcountll(rows[row]) * work.tile.x * work.tile.y;
    }
    workmate_share(pixels < WORTH_SHARING ? NULL : painter->workmate, paint_row, &work, TILES_DOWN);
}
