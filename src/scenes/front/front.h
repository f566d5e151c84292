/* What the screens behind the title share. */
#ifndef SRC_SCENES_FRONT_FRONT_H
#define SRC_SCENES_FRONT_FRONT_H

#include "src/client/deals.h"
#include "src/client/progress.h"
#include "src/scenes/scenes.h"
#include "ui/widgets/widgets.h"

/* The tint of what has yet to be earned. */
#define UNLIT 0x6A6280FFU

/* One of the 3000 faces, by the names of its pictures, whatever deck is in use. */
typedef struct {
    const char *trait, *job;
} Likeness;

void draw_likeness(Ui *ui, Likeness face, Rect square, Rgba tint);

/* A choice, as a theatre's bill: a face over a title and a line or two. */
typedef struct {
    Likeness face;
    const char *title, *line;
    const char *tag; /* across the foot of the face; or NULL */
    bool primary;
} Playbill;

bool draw_playbill(Ui *ui, HotspotId id, Rect rect, Playbill bill);

/* A page is the saloon, a heading, and a foot with the way back and who is playing. */
enum { PAGE_BACK = 1, PAGE_PLAYER, PAGE_HOTSPOT_END };
enum { PAGE_GAP = 28 };

typedef struct {
    Rect body, foot;
} Page;

Page draw_page(Ui *ui, const char *heading);

/* Draw it after the body, where the focus is to start. Returns the room between its buttons. */
Rect draw_page_foot(Shell *shell, Rect foot);

/* Says there, if it is so, that a deal would put the game in progress aside. */
void draw_replacing(Ui *ui, bool replaces, Rect room);

/* True if the intent was for the foot. */
bool page_input(Shell *shell, const Intent *intent);

/* A profile's name, or what stands for none. */
const char *profile_label(Ui *ui, const Profile *profile);
/* How many stars and achievements it has. */
const char *earnings_label(Ui *ui, const Profile *profile);

/* In terms.c: who sits where and the rules, in ink, for a sheet of paper. */
void draw_terms(Shell *shell, const Terms *terms, Rect room);

/* "2 days · Talents" */
const char *rules_line(Ui *ui, int days, VariantSet variants);

/* In daily.c. Puts a finished try on the clipboard. */
void daily_copy_result(Shell *shell, const Profile *profile, Date date);

/* In achievements.c. */
void draw_achievement(Ui *ui, int achievement, bool earned, Rect rect);
const char *achievement_name(Ui *ui, int achievement);
const char *achievement_deed(Ui *ui, int achievement);

/* In looks.c. */
void draw_cosmetic(Ui *ui, int cosmetic, Rect room, Rgba tint);
const char *cosmetic_name(Ui *ui, int cosmetic);

/* In code.c. Puts text in the field of the open CODE_SCENE, as pasting does. */
void code_scene_fill(Shell *shell, const char *text);

#endif
