/* How the variants' rules look: a talent's card, a trick safe's sheet, and a headline's newspaper.
 * Each is drawn to the scale of its rectangle, which should have the shape given here. At these
 * sizes, and above, all of the standard deck's words are large enough to read. */
#ifndef UI_CARDS_RULE_CARDS_H
#define UI_CARDS_RULE_CARDS_H

#include "engine/cards/deck.h"
#include "ui/core/ui.h"

enum {
    RULE_CARD_W = 360,
    RULE_CARD_H = 504,
    FRONT_PAGE_W = 800,
    FRONT_PAGE_H = 880,
    CLIPPING_W = 420,
    CLIPPING_H = 150,
};

#define ENGRAVING_SHAPE 1.5F

/* The name of its drawing, or of the general one of its kind if it has none. A talent's and a
 * sheet's are square, and a headline's is 3 by 2. */
const char *rule_picture(Ui *ui, const Rule *rule);

void draw_talent_card(Ui *ui, const Deck *deck, RuleId talent, Rect rect);

/* A round emblem without words, which reads at 48 units. */
void draw_talent_badge(Ui *ui, const Deck *deck, RuleId talent, Rect square);

/* The sheet lies over `piece`, or over nothing in particular if that is NONE. For one that lies in
 * its safe, see draw_trick_safe() in pieces.h. */
void draw_sheet_card(Ui *ui, const Deck *deck, RuleId sheet, Piece piece, Rect rect);

void draw_front_page(Ui *ui, const Deck *deck, RuleId headline, int day, Rect rect);

/* The headline, its engraving and its rule, torn out of the paper. */
void draw_clipping(Ui *ui, const Deck *deck, RuleId headline, Rect rect);

/* Any rule's picture, in the middle of `room`, on paper if it needs a ground. */
void draw_rule_emblem(Ui *ui, const Rule *rule, Rect room);

/* That, beside the rule's name and text. */
void draw_rule_entry(Ui *ui, const Rule *rule, Rect row, float text_size, bool on_paper);

#endif
