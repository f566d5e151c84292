/* Breaks text into lines: at newlines, and where Unicode's rules for its script allow. */
#ifndef UI_TEXT_WRAP_H
#define UI_TEXT_WRAP_H

#include "ui/text/fonts.h"
#include "ui/text/kept_wrap.h"

enum { MAX_LINES = 32 };

typedef struct {
    const char *start;
    size_t length;
} Line;

typedef struct {
    Line lines[MAX_LINES];
    int count;
    float widest; /* in ems; more than was asked for if one word is too long */
} Wrapped;

Wrapped wrap_text(Fonts *fonts, Font font, const char *text, float width_in_ems);

/* The same, for text that is wrapped anew in every frame. */
Wrapped wrap_again(KeptWrap kept[KEPT_WRAPS], Fonts *fonts, Font font, const char *text,
                   float width_in_ems);

#endif
