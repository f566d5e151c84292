/* The timing, labels and example pieces that the films are made of. */
#ifndef SRC_SCENES_MANUAL_PROPS_H
#define SRC_SCENES_MANUAL_PROPS_H

#include "src/scenes/manual/topic.h"
#include "ui/cards/pieces.h"
#include "ui/cards/scoundrel.h"

/* The suits of the cast. The viewer plays the first. */
enum { YOU, HEARTS, DIAMONDS, CLUBS };

enum { POKER_W = 110, POKER_H = 154 };

/* From 0 to 1 over the `seconds` after `start`; all at once when motion is reduced. */
float beat(const Shot *shot, float start, float seconds);

/* Where something is when it is `t` of the way through a hop. */
Rect hop(Rect from, Rect to, float t);

/* What is drawn next pops into `rect` at `start`. Both return the placement to go back to. */
Placement enter_at(const Shot *shot, Rect rect, float start);
/* What is drawn next in `rect` is `t` of the way through a hop from `from`, of any size. */
Placement arrive_from(const Shot *shot, Rect from, Rect rect, float t);

static inline void restore(const Shot *shot, Placement before)
{
    shot->ui->canvas->place = before;
}

/* The phrase "manual.label.NAME". */
#define label(shot, name, ...) say((shot)->ui, "manual.label." name, __VA_ARGS__)

/* Each of these comes on at `start`, or is there from the first if that is ALWAYS. */
#define ALWAYS (-1.0F)
void show_label(const Shot *shot, Point centre, const char *text, Rgba colour, float start);
void show_picture(const Shot *shot, const char *name, Rect rect, float start);
void show_halo(const Shot *shot, Rect rect, float start);
void show_rays(const Shot *shot, Rect around, Rgba colour, float start);

/* A henchman who sets out at `start`, and walks for `seconds`. */
void show_walk(const Shot *shot, int suit, Rect from, Rect to, float start, float seconds);

/* Coins that hop across one after another, and are gone. Returns how many have landed. */
int show_coins(const Shot *shot, Point from, Point to, int count, float start);

/* The row of a player's marks, but for the one numbered `missing`, if that is not NONE. */
void draw_mark_row(const Shot *shot, Rect first, float pitch, int missing);

/* The most valuable piece of a location. */
Piece best_piece(const Deck *deck, Location location);

/* One of a fixed cast. A deck that lacks its cards lends others. */
ScoundrelCard example_card(const Deck *deck, int which);

#endif
