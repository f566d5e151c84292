#include "ui/gfx/raster/tiles.h"

#include "ui/gfx/raster/blit.h"

/* Fewer pixels than this are painted sooner than another thread can be woken. */
enum { WORTH_SHARING = 100000 };

typedef struct {
    const DrawCommand *command;
    TileRange range;
} Layer;

/* One frame's painting. */
typedef struct {
    SDL_Surface *surface;
    SDL_Point tile;
    const TileSet *rows;
    int count;
    Layer layers[MAX_COMMANDS]; /* those that touch the tiles, from the top down */
} Work;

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

static void paint_row(void *context, int row)
{
    const Work *work = context;
    struct {
        const DrawCommand *command;
        TileSet tiles;
    } showing[MAX_COMMANDS];
    int count = 0;
    TileSet open = work->rows[row];

    for (const Layer *layer = work->layers; open && layer < work->layers + work->count; layer++) {
        TileRange range = layer->range;
        TileSet tiles = row < range.top || row > range.bottom
                            ? 0
                            : open & tiles_between(range.left, range.right);

        if (tiles) {
            open &= ~survey(layer->command, row, work->tile, &tiles);
            showing[count].command = layer->command;
            showing[count++].tiles = tiles;
        }
    }
    while (count-- > 0) {
        for (TileSet tiles = showing[count].tiles; tiles;) {
            SDL_Rect run = tiles_take_run(&tiles, row, work->tile);

            if (overlap(run, showing[count].command->clip, &run) &&
                overlap(run, work->surface->clip_rect, &run)) {
                blit(work->surface, showing[count].command, run);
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

void tiles_paint(const Painter *painter, SDL_Surface *surface, const TileSet rows[TILES_DOWN])
{
    Work work; /* too large to clear for nothing */
    int pixels = 0;

    work.surface = surface;
    work.tile = tile_size(painter);
    work.rows = rows;
    work.count = 0;
    for (int i = painter->command_count - 1; i >= 0; i--) {
        Layer layer = {&painter->commands[i], painter->ranges[i]};

        if (touches(layer.range, rows)) {
            work.layers[work.count++] = layer;
        }
    }
    for (int row = 0; row < TILES_DOWN; row++) {
        pixels += __builtin_popcountll(rows[row]) * work.tile.x * work.tile.y;
    }
    workmate_share(pixels < WORTH_SHARING ? NULL : painter->workmate, paint_row, &work, TILES_DOWN);
}
