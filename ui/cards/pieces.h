/* The pieces: poker cards, marks, henchmen, safes and leaders. A suit is a leader's index. */
#ifndef UI_CARDS_PIECES_H
#define UI_CARDS_PIECES_H

#include "engine/rules/view.h"
#include "ui/cards/mood.h"
#include "ui/core/ui.h"

static inline int suit_of(const Table *table, Seat seat)
{
    return table->players[seat].leader;
}

/* As in the names of pictures and phrases: "vesper". */
const char *leader_id(int suit);

/* Dark enough to carry white text, and light enough to be read on NIGHT. */
Rgba suit_dark(int suit);
Rgba suit_light(int suit);

void draw_suit(Ui *ui, int suit, Rect rect);
void draw_leader(Ui *ui, int suit, Rect square);
void draw_leader_mood(Ui *ui, int suit, Mood mood, Rect square);

/* A portrait's brass frame, and the room inside it. */
void draw_portrait_frame(Ui *ui, Rect square);
Rect portrait_inside(Rect square);

/* Has all of a leader's moods made for this size, so that a face changes without a gap. Call it on
 * every frame, ahead of need. */
void prepare_leader_moods(Ui *ui, int suit, Rect square);

/* For draw_picture(): a pattern in art/backs or, for NULL, the plain back. */
const char *card_back_picture(Ui *ui, const char *pattern, int suit);

/* Face down if `card` is NONE. */
void draw_poker_card(Ui *ui, int suit, Card card, Rect rect);

/* A card on its way from face down, at 0, to face up, at 1. */
void draw_card_turning(Ui *ui, int suit, Card card, Rect rect, float turned);

/* A suit with its number on it; `number` 0 is the blank. */
void draw_mark(Ui *ui, int suit, int number, Rect rect);

/* The number alone. One digit takes `share` of the mark's height. */
void draw_mark_number(Ui *ui, int number, Rect rect, float share);

void draw_henchman(Ui *ui, int suit, Rect rect);

/* `steps` counts up as he walks. */
void draw_walking_henchman(Ui *ui, int suit, Rect rect, float steps);

/* A number on a teal dial. */
void draw_tech_value(Ui *ui, int value, Rect rect);

/* Where a suit's mark sits on a safe: always the same corner. */
Rect mark_rect(Rect safe, int suit);

void draw_shut_safe(Ui *ui, Location location, Rect rect);

/* A closed safe with its marks and, if the viewer knows it, its value. */
void draw_safe(Ui *ui, const View *view, const Deck *deck, SafeId safe, Rect rect);

/* A plain tech icon stands for NONE, and for a piece that has no drawing. */
void draw_technology(Ui *ui, const Deck *deck, Piece piece, Rect square);

/* An open safe with its technology, which rises into sight as `shown` goes from 0 to 1. */
void draw_open_safe(Ui *ui, const Deck *deck, Piece piece, Rect rect, float shown);

/* The same, with a sheet over the technology unless `sheet` is NO_RULE. */
void draw_trick_safe(Ui *ui, const Deck *deck, Piece piece, RuleId sheet, Rect rect, float shown);

/* An open safe, with any sheet, if the viewer knows what is in it, and otherwise a closed one
 * without marks. */
void draw_safe_as_known(Ui *ui, const View *view, const Deck *deck, SafeId safe, Rect rect);

/* "Honest" or "Bluff", in a ring. */
void draw_verdict_stamp(Ui *ui, bool honest, Rect rect);

#endif
