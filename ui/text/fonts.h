/* The two typefaces. Other fonts stand in for what they lack, and a box for what all lack. Text
 * comes here through visible_text(). */
#ifndef UI_TEXT_FONTS_H
#define UI_TEXT_FONTS_H

#include <SDL_ttf.h>
#include <stdbool.h>

#include "ui/base/assets.h"
#include "ui/gfx/raster/image.h"

typedef enum {
    FONT_BODY,
    FONT_SIGN, /* the wood type of headings and signboards */
} Font;

typedef struct Fonts Fonts;

/* NULL, with the problem noted in `assets`, if a font cannot be opened. */
Fonts *fonts_open(Assets *assets);
void fonts_close(Fonts *fonts);

/* Whether it is drawn with no box. */
bool fonts_have(Fonts *fonts, const char *text);

/* The wood type stands out from any other, so a text with a word that it lacks does without it. */
Font fonts_suiting(Fonts *fonts, Font wanted, const char *text);

/* The width of the first `length` bytes of `text`, in ems, without kerning. */
float fonts_measure(Fonts *fonts, Font font, const char *text, size_t length);

/* How far the first `at` bytes reach when all of `text` is drawn, in ems, with kerning. */
float fonts_offset(Fonts *fonts, Font font, const char *text, size_t at);

/* One line in white, `size` pixels to the em and fattened by `outline` pixels. The image is
 * as tall above its middle as below, and that middle is the middle of a capital letter. */
Image fonts_render(Fonts *fonts, Font font, const char *text, int size, int outline);

#endif
