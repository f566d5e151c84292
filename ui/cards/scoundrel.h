/* A scoundrel, drawn as what it is: a clear job sheet over a trait card. */
#ifndef UI_CARDS_SCOUNDREL_H
#define UI_CARDS_SCOUNDREL_H

#include "engine/cards/card_text.h"
#include "ui/core/ui.h"

enum { SMALL_CARD_W = 170, SMALL_CARD_H = 238, LARGE_CARD_W = 500, LARGE_CARD_H = 700 };

#define ASLEEP_SHADE 0x140C2288U

typedef struct {
    const Deck *deck;
    Scoundrel scoundrel;
    int cost;    /* as it is to be shown; negative for none */
    Slot firing; /* a slot to pick out, or 0 */
    int gained;  /* tech icons that abilities have put on it */
    bool asleep; /* night falls on a tile's face, and spares its slots and tech */
} ScoundrelCard;

/* At its printed cost. */
ScoundrelCard scoundrel_card(const Deck *deck, Scoundrel scoundrel);

/* The face under the hat, in a square. */
void draw_portrait(Ui *ui, const Deck *deck, Scoundrel scoundrel, Rect square);

/* The portrait, its slots and the gist of its job, on red if it has a condition or a price. In a
 * rectangle at least 24 taller than it is wide, the gist has a strip of its own under the face. */
void draw_card_tile(Ui *ui, ScoundrelCard card, Rect rect);

/* The size that lies on the table. `rect` is about 5:7, and SMALL_CARD_W wide or more for a
 * whole face to show. */
void draw_small_card(Ui *ui, ScoundrelCard card, Rect rect);

/* The enlarged card, in a 5:7 rectangle at least 360 wide. The sheet lies `apart` units to the
 * right of the trait card; at 0 they read as one. */
void draw_large_card(Ui *ui, ScoundrelCard card, Rect rect, float apart);

/* Each has the pictures for a card made ahead of need. */
void prepare_small_card(Ui *ui, ScoundrelCard card);
void prepare_large_card(Ui *ui, ScoundrelCard card, Rect rect);

#endif
