/* Where everything on the table lies. Drawing, pointing, focus and animation all read this. */
#ifndef UI_TABLE_LAYOUT_H
#define UI_TABLE_LAYOUT_H

#include "engine/rules/table.h"
#include "ui/gfx/geometry.h"

enum { TOWN_W = 1460, TOWN_H = 736 };

/* Parts of the town's picture, from the corner of its buildings. */
extern const Rect TOWN_LAND, TOWN_BUILDINGS, LOCATION_SIGNS[LOCATION_COUNT], SALOON_SIGN,
    SHERIFF_SIGN, JAIL_SIGN;

typedef enum { NOTICE_SELL, NOTICE_BAIL, NOTICE_BRIBE, NOTICE_COUNT } Notice;

typedef enum { CREW_AS_CARDS, CREW_AS_ROWS, CREW_AS_TILES } CrewStyle;

typedef struct {
    Rect panel;
    Rect leader;
    Rect name;
    Rect doubt;
    CrewStyle crew_style;
    Rect crew[CREW_SPACES];
    Rect slots[LAST_SLOT + 1];
    Rect safes; /* the whole row */
    Rect money;
    Rect reputation;
    Rect henchmen;
    Rect tech;
    Rect marks;
    Rect hand;
} SeatLayout;

typedef struct {
    Rect sky;  /* all that the town's picture fills */
    Rect town; /* the TOWN_W x TOWN_H that the buildings stand in */
    Rect spaces[SAFE_COUNT];
    Rect saloon[SALOON_SPACES + 1]; /* and TOP_DISCARD */
    Rect trait_pile, job_pile;
    Rect sheriff, jail, notices[NOTICE_COUNT];
    Rect day, tools, prompt, log, buttons;
    Rect tray;      /* where a scouted safe is opened */
    Rect spotlight; /* where a card is held up */
    Seat home;      /* whose sheet lies along the bottom */
    SeatLayout seats[MAX_PLAYERS];
} TableLayout;

TableLayout table_layout(Rect screen, int player_count, Seat home);

/* A rectangle of the town's picture, on the screen. */
Rect layout_in_town(const TableLayout *layout, Rect rect);

/* The place of one of `count` safes that a player holds or has room for. */
Rect layout_held_safe(const TableLayout *layout, Seat seat, int index, int count);

/* Where a safe is now, in town or held. */
Rect layout_safe(const TableLayout *layout, const Table *table, const Deck *deck, SafeId safe);

/* How many places a player's row of safes shows. */
int layout_safe_places(const Table *table, const Deck *deck, Seat seat);

/* One of `count` cards in the home player's hand. */
Rect layout_hand_card(const TableLayout *layout, int position, int count);

/* One of the buttons along the top. */
Rect layout_tool(const TableLayout *layout, int index);

Rect layout_tray_safe(const TableLayout *layout);
Rect layout_prisoner(const TableLayout *layout, Seat seat, int player_count);
Rect layout_henchman(const TableLayout *layout, Seat seat, int index);

/* A doubter's henchman on a played card. */
Rect layout_doubter(const TableLayout *layout, Seat owner, Slot slot, SeatSet doubters, Seat seat);

#endif
