/* Where everything on the table lies. Drawing, pointing, focus and animation all read this.
 *
 *     ┌──────────────────────────────┬─────────────┐
 *     │ town                         │ day, tools  │
 *     │                              │ seat panels │
 *     ├──────────────────────────────┤             │
 *     │ claim                        │             │
 *     ├──────────────────────────────┴─────────────┤
 *     │ the home player's sheet                    │
 *     └────────────────────────────────────────────┘ */
#ifndef UI_TABLE_LAYOUT_H
#define UI_TABLE_LAYOUT_H

#include "engine/rules/table.h"
#include "ui/gfx/geometry.h"

enum { TOWN_W = 1320, TOWN_H = 612, TOOL_PLACES = 5 };

#define CARD_SHAPE (5.0F / 7)
#define SAFE_SHAPE (76.0F / 80)
#define HENCHMAN_SHAPE 0.75F

/* Parts of the town's picture, from the corner of its buildings. */
extern const Rect TOWN_LAND, TOWN_BUILDINGS, LOCATION_SIGNS[LOCATION_COUNT], SALOON_SIGN,
    SHERIFF_SIGN, JAIL_SIGN;

typedef enum { NOTICE_SELL, NOTICE_BAIL, NOTICE_BRIBE, NOTICE_COUNT } Notice;

typedef struct {
    bool sheet; /* the large one along the bottom, and not a panel in the column */
    Rect panel;
    Rect header; /* of a panel */
    Rect leader;
    Rect talent; /* the badge; in a panel, the name gives way to it */
    Rect name;
    Rect score, change; /* what has just moved it; of no height in the lowest panels */
    Rect crew[CREW_SPACES];
    Rect slots[LAST_SLOT + 1];
    Rect safes; /* the whole row */
    Rect money;
    Rect reputation;
    Rect henchmen;
    Rect marks;
    Rect hand;
    Rect peek; /* the button, where several share the screen */
} SeatLayout;

typedef struct {
    Rect panel;
    Rect leader, talent, name;
    Rect card;
    Rect words, deeds;      /* what is claimed, over what the turn has done */
    Rect heading;           /* those two and the card's place, before the card is down */
    Rect note;              /* for the log, a tip or an opened safe; or else cut in two: */
    Rect evidence, answers; /* the case for a doubt, and its buttons */
} ClaimLayout;

typedef struct {
    Rect sky;  /* all that the town's picture fills */
    Rect town; /* the TOWN_W x TOWN_H that the buildings stand in */
    Rect spaces[SAFE_COUNT];
    Rect saloon[SALOON_SPACES + 1]; /* and TOP_DISCARD */
    Rect trait_pile, job_pile;
    Rect sheriff, jail, notices[NOTICE_COUNT];
    Rect bank;                    /* where coins come from */
    Rect tray;                    /* where a safe is opened */
    Rect spotlight;               /* where a scoundrel is made */
    Rect banner;                  /* across the sky, over no piece */
    Rect today, tomorrow, sheets; /* the variants' news, also in the sky */
    Rect day, tools;
    Rect column; /* under those, for the panels */
    Rect goals;  /* of a stop, over the panels; otherwise of no height */
    Rect spare;  /* under the panels, where they leave room; otherwise of no height */
    ClaimLayout claim;
    Rect prompt; /* with the buttons that are cut from its right end */
    Seat home;   /* whose sheet lies along the bottom */
    SeatLayout seats[MAX_PLAYERS];
    bool shared;
    SeatLayout home_panel; /* if shared */
} TableLayout;

/* Where the sheet is `shared`, passing from person to person, every seat also has a panel of its
 * own, so that none ever moves. */
TableLayout table_layout(Rect screen, int player_count, Seat home, bool shared);

/* Moves the panels down, to make room for a stop's goals. */
void layout_add_goals(TableLayout *layout, int player_count, float height);

/* A rectangle of the town's picture, on the screen. */
Rect layout_in_town(const TableLayout *layout, Rect rect);

/* The rest are in places.c. */

/* The place of one of `count` safes that a player holds or has room for. */
Rect layout_held_safe(const TableLayout *layout, Seat seat, int index, int count);

/* Where a safe is now, in town or held. */
Rect layout_safe(const TableLayout *layout, const Table *table, const Deck *deck, SafeId safe);

/* How many safes a player may hold on a day, as far as is known now. */
int safe_limit_on(const Table *table, const Deck *deck, Seat seat, int day);

/* How many places a player's row of safes shows. */
int layout_safe_places(const TableLayout *layout, const Table *table, const Deck *deck, Seat seat);

/* A seat's mark on a safe that lies at `rect`. The fewer the marks, the larger they are. */
Rect layout_mark(Rect rect, const Safe *safe, Seat seat);
Rect layout_dial(Rect safe); /* which shows a known value */

/* One of `count` cards in the home player's hand. */
Rect layout_hand_card(const TableLayout *layout, int position, int count);

Rect layout_tool(const TableLayout *layout, int index);
Rect layout_tray_safe(const TableLayout *layout);
Rect layout_prisoner(const TableLayout *layout, Seat seat, int player_count);
Rect layout_henchman(const TableLayout *layout, Seat seat, int index);

/* A doubter's henchman on a card that lies at `card`. */
Rect layout_doubter(Rect card, SeatSet doubters, Seat seat);

#endif
