/* All that drawing needs, in one place: the canvas, type, words, sound and the hotspots. */
#ifndef UI_CORE_UI_H
#define UI_CORE_UI_H

#include "engine/base/types.h"
#include "ui/audio/audio.h"
#include "ui/core/hotspots.h"
#include "ui/gfx/pictures.h"
#include "ui/gfx/shapes.h"
#include "ui/lang/phrases.h"
#include "ui/text/text.h"

enum { SCRATCH_BYTES = 128 * 1024 };

/* Words about the hot hotspot, kept back to be drawn over everything else. */
typedef struct {
    Rect anchor;
    const char *text;
} Tooltip;

typedef struct {
    Canvas *canvas;
    Typesetter type;
    Phrases *phrases;
    Language language;
    Audio *audio;
    Hotspots hotspots;
    Tooltip tooltip;
    double seconds; /* since launch, for things that move by themselves */
    bool reduced_motion;
    const char *card_backs[LEADER_COUNT]; /* by suit: a pattern in art/backs, or NULL */
    bool frozen;                          /* what is being drawn lies under an overlay */
    float idle_time;
    bool moving;             /* something in this frame will look different in the next */
    char missing_phrase[96]; /* the last key that had no phrase */
    char scratch[SCRATCH_BYTES];
    size_t scratch_used;
} Ui;

/* Starts silent. NULL, with the problem noted in `assets`, without fonts or phrases. */
Ui *ui_open(Assets *assets, SDL_Window *window, SDL_Renderer *renderer);
void ui_close(Ui *ui);

/* Starts a frame. Strings from say() and its kin last until then. */
void ui_begin(Ui *ui, float margin);

/* The clock for idle motion, which stands still when motion is reduced. */
float ui_idle_time(Ui *ui);

/* say(ui, "key", arguments...): a phrase in the current language, with its blanks filled. */
#define say(ui, ...) say_list(ui, (const char *const[]){__VA_ARGS__, NULL})
const char *say_list(Ui *ui, const char *const *key_and_arguments);

const char *format(Ui *ui, const char *pattern, ...) PRINTF_LIKE;
const char *numeral(Ui *ui, int number);

/* With a capital, if it begins with a small Latin letter. */
const char *with_capital(Ui *ui, const char *text);

/* With its sign: "+2", "0", "−1". */
const char *signed_numeral(Ui *ui, int number);

/* draw_text(ui, box, "Saloon", .size = 30, .colour = GOLD): the rest are fields of TextStyle. */
#define draw_text(ui, box, text, ...) typeset_line(&(ui)->type, box, text, (TextStyle){__VA_ARGS__})
#define draw_paragraph(ui, box, text, ...)                                                         \
    typeset_paragraph(&(ui)->type, box, text, (TextStyle){__VA_ARGS__})

#endif
