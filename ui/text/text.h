/* Draws text in a box. Text that is too long shrinks, never below the smallest readable size, and
 * is then condensed. It may hold the icons of icons.h. Every line is noted, so that a test can
 * check the whole frame's layout. */
#ifndef UI_TEXT_TEXT_H
#define UI_TEXT_TEXT_H

#include "ui/gfx/canvas.h"
#include "ui/text/fonts.h"
#include "ui/text/kept_wrap.h"

enum { MIN_TEXT_SIZE = 20, MAX_NOTED_LINES = 512 };

#define MOST_CONDENSED 0.85F
#define MOST_CONDENSED_PARAGRAPH 0.86F
#define LEADING 1.16F

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Rgba colour;
    Align align;
    Font font;
    bool outlined;  /* in ink, to be read over pictures */
    bool from_top;  /* a paragraph starts at the top of its box instead of being centred in it */
    bool whole;     /* a paragraph gets as small as it must, and is never cut short */
    float min_size; /* if it must stay larger than MIN_TEXT_SIZE */
} TextStyle;

typedef struct {
    char text[96];
    SDL_Rect pixels;
    float size; /* in canvas units */
    Rgba colour;
    bool outlined;
    bool overflows;
    bool lacks_glyph;
    int command; /* where in the painter's list it starts */
} NotedLine;

typedef struct {
    Canvas *canvas;
    Fonts *fonts;
    KeptWrap wraps[KEPT_WRAPS];
    bool noting;
    NotedLine noted[MAX_NOTED_LINES];
    int noted_count;
} Typesetter;

void typeset_line(Typesetter *type, Rect box, const char *text, TextStyle style);
void typeset_paragraph(Typesetter *type, Rect box, const char *text, TextStyle style);

float typeset_width(Typesetter *type, const char *text, TextStyle style);
float typeset_height(Typesetter *type, float width, const char *text, TextStyle style);

/* The style at the size where it stops shrinking. */
TextStyle typeset_smallest(const Typesetter *type, TextStyle style);

/* Says that something now covers `rect`, so that the text under it no longer counts. */
void typeset_cover(Typesetter *type, Rect rect);

#endif
