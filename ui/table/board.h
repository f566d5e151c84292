/* Draws the table from a View. The parts are in town.c, sheet.c, rival.c and inspector.c. */
#ifndef UI_TABLE_BOARD_H
#define UI_TABLE_BOARD_H

#include "ui/cards/pieces.h"
#include "ui/cards/scoundrel.h"
#include "ui/table/layout.h"
#include "ui/table/offers.h"
#include "ui/table/words.h"

typedef struct {
    Ui *ui;
    const Deck *deck;
    const View *view;
    TableLayout layout;
    const char *names[MAX_PLAYERS];
    Offers offers;
    SpotId selected;
    HandOrder order;
    float hour;                          /* from 0, morning, to 1, night */
    const char *doubt_keys[MAX_PLAYERS]; /* NULL for a seat that does not doubt from this screen */
    SeatSet peekers;                     /* those who must ask to see their secrets */
    const char *peek_key;
    const char *split_key;
    const char *confirm_key; /* NULL while the mouse is in use */
    const char *aid;         /* more for the inspector to say about the hot spot, or NULL */
    float split;             /* how far an enlarged card is pulled apart, from 0 to 1 */
    /* The active player's abilities, numbered as they fired; by crew space, then the leader. */
    uint8_t chain[SOURCE_LEADER + 1];
} Board;

void draw_board(Board *board);

/* Enlarges or explains the hot spot. Draw it last. */
void draw_inspector(Board *board);

/* The hour that suits how far the day has got. */
float hour_of(const Table *table);

/* Has the town's large pictures made ahead of need. */
void prepare_town(Ui *ui);

/* The rest is for the parts. */

/* Lists a spot, and lights it if it is a legal choice. Call it before drawing what lies there. */
void board_spot(Board *board, SpotId id, Rect rect);

bool board_allows(const Board *board, SpotId id);

/* A scoundrel in a crew, in the style of its owner's panel. */
void draw_crew_member(Board *board, Seat seat, Scoundrel scoundrel, Rect rect);

void draw_scenery(Board *board);
void draw_town(Board *board);
void draw_sheet(Board *board);
void draw_rival(Board *board, Seat seat);
void draw_tray(Board *board);

/* What the sheet and a rival's panel have in common, in seat.c. */
void draw_crew(Board *board, Seat seat);
void draw_slots(Board *board, Seat seat);
void draw_held_safes(Board *board, Seat seat);
void draw_henchmen(Board *board, Seat seat);
void draw_counter(Board *board, SpotId id, Rect rect, const char *picture, const char *count);
void draw_tech_counter(Board *board, Seat seat);
void draw_doubt_button(Board *board, Seat seat);
void draw_chain_number(Board *board, Seat seat, int source, Rect rect);

#endif
