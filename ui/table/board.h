/* Draws the table from a View. */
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
    HotspotId selected;
    HandOrder order;
    float hour;                          /* from 0, morning, to 1, night */
    const char *doubt_keys[MAX_PLAYERS]; /* NULL for a seat that does not doubt from this screen */
    SeatSet peekers;                     /* those who must ask to see their secrets */
    const char *peek_key;
    const char *split_key;
    const char *confirm_key; /* NULL while the mouse is in use */
    const char *aid;         /* more for the inspector to say about the hot hotspot, or NULL */
    float split;             /* how far an enlarged card is pulled apart, from 0 to 1 */
    /* The active player's abilities, numbered as they fired; by crew space, then the leader. */
    uint8_t chain[SOURCE_LEADER + 1];
} Board;

void draw_board(Board *board);

/* Enlarges or explains the hot hotspot. Draw it last. */
void draw_inspector(Board *board);

/* The hour that suits how far the day has got. */
float hour_of(const Table *table);

/* Has the town's large pictures made ahead of need. */
void prepare_town(Ui *ui);

#endif
