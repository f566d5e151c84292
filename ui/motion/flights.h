/* One function for each way that an Event looks. Each is given how far along it is, from 0 to 1. */
#ifndef UI_MOTION_FLIGHTS_H
#define UI_MOTION_FLIGHTS_H

#include "ui/motion/animator.h"

typedef struct {
    Board *board;
    Ui *ui;
    const Event *event;
    const View *before, *after;
    const TableLayout *layout;
    const SeatLayout *seat; /* of event->seat */
    int suit;
    float t;
} Flight;

/* Places later drawing so that what is drawn at `drawn` is seen on its arc from `from` to `to`.
 * With reduced motion it fades in where it lands instead. */
Placement fly(const Flight *flight, Rect drawn, Rect from, Rect to, float t);

/* A ring of light that spreads from a piece. */
void draw_ripple(const Flight *flight, Rect rect, Rgba colour, float t);

/* In card_flights.c. */
void show_card_drawn(const Flight *flight);
void show_card_played(const Flight *flight);
void show_card_turned(const Flight *flight);
void show_cards_cleared(const Flight *flight);
void show_scoundrel_made(const Flight *flight);
void show_hired(const Flight *flight);
void show_discarded(const Flight *flight);
void show_crew_swapped(const Flight *flight);
void show_reshuffled(const Flight *flight);

/* In piece_flights.c. */
void show_henchman(const Flight *flight);
void show_money(const Flight *flight);
void show_gain(const Flight *flight);
void show_icons(const Flight *flight);
void show_safe_seen(const Flight *flight);
void show_mark(const Flight *flight);
void show_safe_moved(const Flight *flight);
void show_safes_swapped(const Flight *flight);

/* In rule_flights.c. */
void show_front_page(const Flight *flight);
void show_talent_chosen(const Flight *flight);
void show_rule_fired(const Flight *flight);
void show_sheet_sprung(const Flight *flight);

#endif
