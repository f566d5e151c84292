/* How whoever is in a seat looks: as a named rival or, where `rival` is NULL, as the suit's leader.
 */
#ifndef UI_CARDS_FACES_H
#define UI_CARDS_FACES_H

#include "ui/cards/pieces.h"

struct Rival;

/* It lasts as long as the Ui. */
const char *rival_name(const Ui *ui, const struct Rival *rival);

void draw_rival(Ui *ui, const struct Rival *rival, Mood mood, Rect square);
void draw_player(Ui *ui, int suit, const struct Rival *rival, Mood mood, Rect square);

/* Has every mood and gesture made for this size, so that a face changes without a gap. Call it on
 * every frame, ahead of need. */
void prepare_player(Ui *ui, int suit, const struct Rival *rival, Rect square);

/* Acts out the rival's gesture, if they have one, over their face. */
void draw_gesture(Ui *ui, const struct Rival *rival, Rect square);

/* Draws the gesture only if the card in this slot went down with a tell. */
void draw_tell(Ui *ui, const struct Rival *rival, const Player *player, Slot slot, Rect square);

#endif
