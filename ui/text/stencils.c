#include "ui/text/stencils.h"

#include "engine/base/hash.h"
#include "ui/base/memory.h"
#include "ui/gfx/raster/pixels.h"

enum { BUDGET_BYTES = 1 << 20, ALPHA_SHIFT = 24 };

static bool row_is_blank(const SDL_Surface *surface, int y)
{
    const Uint32 *row = pixel_at(surface, 0, y);
    Uint32 ink = 0;

    for (int x = 0; x < surface->w; x++) {
        ink |= row[x];
    }
    return ink >> ALPHA_SHIFT == 0;
}

/* Keeps only the alpha of the rows that have any. */
static Stencil *cut_stencil(const SDL_Surface *word, int ascent)
{
    int first = 0, end = word->h;

    while (first < end && row_is_blank(word, first)) {
        first++;
    }
    while (first < end && row_is_blank(word, end - 1)) {
        end--;
    }
    Stencil *stencil = allocate(sizeof *stencil + (size_t)word->w * (end - first));
    Uint8 *next = stencil->coverage;

    stencil->w = word->w;
    stencil->h = end - first;
    stencil->top = first - ascent;
    for (int y = first; y < end; y++) {
        for (const Uint32 *pixel = pixel_at(word, 0, y), *last = pixel + word->w; pixel < last;
             pixel++) {
            *next++ = *pixel >> ALPHA_SHIFT;
        }
    }
    return stencil;
}

/* In ems. A width takes in any overhang, so the word is measured with a space after it. */
static float advance_of(const FontFile *file, const char *word)
{
    size_t size = strlen(word) + sizeof " ";
    char *spaced = allocate(size);
    int both = 0, space = 0;

    snprintf(spaced, size, "%s ", word);
    TTF_SizeUTF8(file->measuring, spaced, &both, NULL);
    TTF_GlyphMetrics32(file->measuring, ' ', NULL, NULL, NULL, NULL, &space);
    free(spaced);
    return (float)(both - space) / MEASURING_SIZE;
}

static Stencil *make_stencil(const FontFile *file, const char *word, int size, int outline)
{
    TTF_SetFontOutline(file->drawing, 0);
    TTF_SetFontSize(file->drawing, size);

    int ascent = TTF_FontAscent(file->drawing) + outline;

    TTF_SetFontOutline(file->drawing, outline);

    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(file->drawing, word, (SDL_Color){255, 255, 255, 255});
    Stencil *stencil = surface ? cut_stencil(surface, ascent) : allocate(sizeof *stencil);

    stencil->advance = advance_of(file, word) * size;
    SDL_FreeSurface(surface);
    return stencil;
}

static size_t bytes_of(const Stencil *stencil)
{
    return sizeof *stencil + (size_t)stencil->w * stencil->h;
}

const Stencil *stencil_for(Stencils *stencils, const FontFile *file, const char *word, int size,
                           int outline)
{
    uint64_t key =
        hash_number(hash_number(hash_number(HASH_START, (uintptr_t)file), size), outline);

    key = hash_text(key, word);

    Stencil **bucket = &stencils->buckets[key % STENCIL_BUCKETS], *stencil = *bucket;

    for (; stencil; stencil = stencil->next) {
        if (stencil->key == key) {
            stencil->reused = true;
            return stencil;
        }
    }
    stencil = make_stencil(file, word, size, outline);
    stencil->key = key;
    stencil->next = *bucket;
    stencils->bytes += bytes_of(stencil);
    return *bucket = stencil;
}

void stencil_print(const Stencil *stencil, SDL_Surface *line, int x, int baseline)
{
    int top = baseline + stencil->top, w = SDL_min(stencil->w, line->w - x);

    for (int y = SDL_max(top, 0); y < SDL_min(top + stencil->h, line->h); y++) {
        const Uint8 *from = stencil->coverage + (size_t)(y - top) * stencil->w;
        Uint32 *to = pixel_at(line, x, y);

        for (int i = 0; i < w; i++) {
            to[i] = SDL_max(to[i], (Uint32)from[i] << ALPHA_SHIFT | 0xFFFFFF);
        }
    }
}

static void drop_stencils(Stencils *stencils, bool even_reused)
{
    for (int i = 0; i < STENCIL_BUCKETS; i++) {
        for (Stencil **link = &stencils->buckets[i]; *link;) {
            Stencil *stencil = *link;

            if (stencil->reused && !even_reused) {
                stencil->reused = false;
                link = &stencil->next;
            } else {
                *link = stencil->next;
                stencils->bytes -= bytes_of(stencil);
                free(stencil);
            }
        }
    }
}

void stencils_sweep(Stencils *stencils)
{
    if (stencils->bytes > BUDGET_BYTES) {
        drop_stencils(stencils, false);
    }
}

void stencils_clear(Stencils *stencils)
{
    drop_stencils(stencils, true);
}
