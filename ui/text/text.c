#include "ui/text/text.h"

#include "engine/base/hash.h"
#include "engine/base/unicode.h"
#include "ui/base/memory.h"
#include "ui/gfx/pictures.h"
#include "ui/gfx/raster/pixels.h"
#include "ui/text/icons.h"
#include "ui/text/wrap.h"

enum { MAX_LINE_BYTES = 512 };

/* Returns what is seen of the text, for free(), and settles its font. */
static char *prepare(Typesetter *type, const char *text, TextStyle *style)
{
    char *visible = or_abort(visible_text(text));

    style->font = fonts_suiting(type->fonts, style->font, visible);
    return visible;
}

static float width_of(Typesetter *type, const char *visible, TextStyle style)
{
    return fonts_measure(type->fonts, style.font, visible, strlen(visible)) * style.size;
}

float typeset_width(Typesetter *type, const char *text, TextStyle style)
{
    char *visible = prepare(type, text, &style);
    float width = width_of(type, visible, style);

    free(visible);
    return width;
}

float typeset_height(Typesetter *type, float width, const char *text, TextStyle style)
{
    char *visible = prepare(type, text, &style);
    int lines = wrap_again(type->wraps, type->fonts, style.font, visible, width / style.size).count;

    free(visible);
    return lines * style.size * LEADING;
}

static Image condense(Image line, int width)
{
    if (line.surface && line.w > width) {
        SDL_Surface *narrow = blank_surface(width, line.inked.h);

        SDL_SoftStretchLinear(line.surface, NULL, narrow, NULL);
        SDL_FreeSurface(line.surface);
        line.surface = narrow;
        line.inked.w = width;
    }
    line.w = SDL_min(line.w, width);
    return line;
}

/* NULL if a rehearsal must leave it for another frame. */
static const Sprite *line_sprite(Typesetter *type, const char *text, Font font, int size,
                                 int outline, int room)
{
    Sprites *sprites = &type->canvas->sprites;
    uint64_t key = hash_number(hash_text(hash_number(HASH_START, font), text), size);
    key = hash_number(hash_number(key, outline), room);
    Sprite *sprite = sprites_find(sprites, key);

    if (!sprite && !(type->canvas->place.rehearsing && sprites->made_pixels)) {
        Image line = fonts_render(type->fonts, font, text, size, outline);
        sprite = sprites_add(sprites, key, key);
        sprites_fill(sprites, sprite, condense(line, room + 2 * outline));
    }
    return sprite;
}

/* The pixels of a sprite whose middle is at (x, y). */
static SDL_Rect centred(const Placement *place, const Sprite *sprite, float x, float y)
{
    float w = sprite->w * place->scale_x / place->detail;
    float h = sprite->h * place->scale_y / place->detail;

    return (SDL_Rect){lroundf(place->x + x * place->scale_x - w / 2),
                      lroundf(place->y + y * place->scale_y - h / 2), lroundf(w), lroundf(h)};
}

static void note_line(Typesetter *type, const char *text, Rect inked, TextStyle style,
                      bool overflows)
{
    const Canvas *canvas = type->canvas;

    if (!type->noting || canvas->place.in_motion || type->noted_count == MAX_NOTED_LINES) {
        return;
    }
    NotedLine *line = &type->noted[type->noted_count++];
    *line = (NotedLine){.pixels = canvas_to_pixels(canvas, inked),
                        .size = style.size * canvas->place.detail / canvas->pixels_per_unit,
                        .colour = style.colour,
                        .outlined = style.outlined,
                        .overflows = overflows,
                        .lacks_glyph = !fonts_have(type->fonts, text),
                        .command = canvas->painter.command_count};
    SDL_utf8strlcpy(line->text, text, sizeof line->text);
}

static void set_letters(Typesetter *type, Rect box, const char *text, TextStyle style,
                        bool overflows)
{
    Canvas *canvas = type->canvas;
    const Placement *place = &canvas->place;
    float natural = width_of(type, text, style), width = fminf(natural, box.w);
    int size = SDL_max(lroundf(style.size * place->detail), 1);
    int room = SDL_max(lroundf(width * place->detail), 1) + 1;

    if (!*text) {
        return;
    }
    const Sprite *letters = line_sprite(type, text, style.font, size, 0, room);
    int outline = SDL_max(size / 11, 2);
    const Sprite *edge =
        style.outlined ? line_sprite(type, text, style.font, size, outline, room) : NULL;

    if (place->rehearsing) {
        return;
    }
    float half = letters->w / place->detail / 2;
    Point at = rect_centre(box);
    if (style.align != ALIGN_CENTRE) {
        at.x = style.align == ALIGN_LEFT ? box.x + half : rect_right(box) - half;
    }
    note_line(type, text, rect_around(at, width, style.size * 0.8F), style,
              overflows || natural * MOST_CONDENSED > box.w || style.size > box.h * 1.1F);
    if (edge) {
        canvas_sprite(canvas, edge, centred(place, edge, at.x, at.y + style.size / 30), INK, 0);
    }
    canvas_sprite(canvas, letters, centred(place, letters, at.x, at.y), style.colour, 0);
}

/* The bytes of `text` before its first icon. */
static size_t letters_before_icon(const char *text)
{
    size_t length = 0;

    while (text[length] && !is_icon_character(text[length])) {
        length++;
    }
    return length;
}

/* A line with icons is set as runs of letters, with the pictures between them. */
static void set_line(Typesetter *type, Rect box, const char *text, TextStyle style, bool overflows)
{
    if (!text[letters_before_icon(text)]) {
        set_letters(type, box, text, style, overflows);
        return;
    }
    float natural = width_of(type, text, style), squeeze = fminf(box.w / natural, 1);
    float spare = box.w - natural * squeeze;
    Rect piece = box;

    piece.x += style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? spare : spare / 2;
    for (size_t length; *text; text += length, piece.x += piece.w) {
        char run[MAX_LINE_BYTES];
        length = SDL_max(letters_before_icon(text), 1);
        SDL_utf8strlcpy(run, text, SDL_min(length + 1, sizeof run));
        piece.w = width_of(type, run, style) * squeeze;
        if (is_icon_character(*run)) {
            draw_picture(type->canvas, icon_picture(*run - FIRST_ICON_CHARACTER),
                         rect_around(rect_centre(piece), piece.w, style.size * ICON_HEIGHT));
        } else {
            set_letters(type, piece, run, style, overflows);
        }
    }
}

/* Inside a zoomed card, the smallest readable size is more of the card's own units. */
static float smallest_size(const Typesetter *type, TextStyle style)
{
    float zoom = type->canvas->place.detail / type->canvas->pixels_per_unit;

    return fminf(style.size, ceilf(fmaxf(style.min_size, MIN_TEXT_SIZE) / zoom - 0.01F));
}

TextStyle typeset_smallest(const Typesetter *type, TextStyle style)
{
    style.size = smallest_size(type, style);
    return style;
}

void typeset_line(Typesetter *type, Rect box, const char *text, TextStyle style)
{
    char *visible = prepare(type, text, &style);
    float width = width_of(type, visible, style);

    if (width > box.w) {
        style.size = fmaxf(floorf(style.size * box.w / width), smallest_size(type, style));
    }
    set_line(type, box, visible, style, false);
    free(visible);
}

static bool fits(const Wrapped *wrapped, Rect box, float size, float squeeze)
{
    return wrapped->count * size * LEADING <= box.h + size * (LEADING - 1) &&
           wrapped->widest * size * squeeze <= box.w;
}

/* Evens out centred lines, so that the last is not a word or a character on its own. */
static Wrapped balanced(Typesetter *type, const char *text, TextStyle style, Wrapped wrapped)
{
    float even = fonts_measure(type->fonts, style.font, text, strlen(text)) / wrapped.count;
    Wrapped narrower =
        wrap_again(type->wraps, type->fonts, style.font, text, (even + wrapped.widest) / 2 + 0.5F);

    return narrower.count == wrapped.count && narrower.widest < wrapped.widest ? narrower : wrapped;
}

static void set_paragraph(Typesetter *type, Rect box, const char *text, TextStyle style)
{
    float smallest = smallest_size(type, style), squeeze = 1;
    Wrapped wrapped = wrap_again(type->wraps, type->fonts, style.font, text, box.w / style.size);

    while (!fits(&wrapped, box, style.size, squeeze) &&
           squeeze > MOST_CONDENSED_PARAGRAPH + 0.01F) {
        if (style.size > smallest) {
            style.size = fmaxf(style.size - 1, smallest);
        } else {
            squeeze -= 0.07F;
        }
        wrapped =
            wrap_again(type->wraps, type->fonts, style.font, text, box.w / style.size / squeeze);
    }
    while (style.whole && !fits(&wrapped, box, style.size, squeeze) && style.size > 1) {
        style.size--;
        wrapped =
            wrap_again(type->wraps, type->fonts, style.font, text, box.w / style.size / squeeze);
    }
    if (style.align == ALIGN_CENTRE && wrapped.count > 1) {
        wrapped = balanced(type, text, style, wrapped);
    }
    /* What still does not fit, as on a home-made card, is cut short with an ellipsis. */
    float pitch = style.size * LEADING;
    int shown = SDL_clamp((int)((box.h + pitch - style.size) / pitch + 0.001F), 1, wrapped.count);
    float top = style.from_top ? 0 : (box.h - shown * pitch) / 2;
    for (int i = 0; i < SDL_min(shown, wrapped.count); i++) {
        char line[MAX_LINE_BYTES];
        SDL_utf8strlcpy(line, wrapped.lines[i].start,
                        SDL_min(wrapped.lines[i].length + 1, sizeof line - 4));
        SDL_strlcat(line, i == shown - 1 && shown < wrapped.count ? "…" : "", sizeof line);
        set_line(type, rect_in(box, 0, top + i * pitch, box.w, pitch), line, style,
                 !fits(&wrapped, box, style.size, squeeze));
    }
}

void typeset_paragraph(Typesetter *type, Rect box, const char *text, TextStyle style)
{
    char *visible = prepare(type, text, &style);

    set_paragraph(type, box, visible, style);
    free(visible);
}

void typeset_cover(Typesetter *type, Rect rect)
{
    SDL_Rect cover = canvas_to_pixels(type->canvas, rect);
    int kept = 0;

    for (int i = 0; i < type->noted_count; i++) {
        if (!SDL_HasIntersection(&cover, &type->noted[i].pixels)) {
            type->noted[kept++] = type->noted[i];
        }
    }
    type->noted_count = kept;
}
