/* What a seat may choose at the table now: for each hotspot, the Move it makes, or why it cannot.
 */
#ifndef UI_TABLE_OFFERS_H
#define UI_TABLE_OFFERS_H

#include "engine/prompt/prompt.h"
#include "ui/core/hotspots.h"
#include "ui/table/hand_order.h"

/* The kinds of hotspot on the table, each with its two numbers. */
typedef enum {
    AT_SAFE = 1, /* SafeId */
    AT_SIGN,     /* Location */
    AT_SALOON,   /* space, or TOP_DISCARD */
    AT_PILES,
    AT_SHERIFF,
    AT_JAIL,
    AT_NOTICE, /* Notice; for bail, how many */
    AT_DAY,
    AT_RULE, /* RuleId; for a headline whether it is today's, and for a talent a BadgePlace */
    AT_CLAIM,
    AT_EVIDENCE,
    AT_HAND_CARD,  /* place */
    AT_MARK,       /* Mark, in the tray */
    AT_LEADER,     /* seat, as for all down to AT_PEEK */
    AT_CREW,       /* and space */
    AT_SLOT,       /* and slot */
    AT_SAFE_PLACE, /* and which */
    AT_HAND,
    AT_MONEY,
    AT_REPUTATION,
    AT_HENCHMEN,
    AT_TECH,
    AT_MARKS,
    AT_DOUBT, /* this and the rest are buttons, which explain themselves */
    AT_PEEK,
    AT_TALENT,    /* which of the leader's */
    AT_BUTTON,    /* MoveKind */
    AT_KIND_COUNT /* a scene that draws the table numbers its own kinds from here */
} TableHotspot;

/* Uses every ability that has no choice and no price. */
#define COLLECT_BUTTON HOTSPOT(AT_BUTTON, MOVE_USE_CREW, 0)

typedef struct {
    HotspotId hotspot;
    Move move;
    Refusal refusal;
    bool selects;      /* the first of two clicks: it is picked up, and makes no move yet */
    Shortcut shortcut; /* this and the rest are the Choice's */
    int cost;
    Payout payout;
} Offer;

enum { MAX_OFFERS = 64 };

typedef struct {
    Offer list[MAX_OFFERS];
    int count;
} Offers;

/* Adds all that the active player may choose. `selected` is the hotspot picked up. */
void offer_turn(Offers *offers, const Prompt *prompt, HandOrder order, HotspotId selected);

/* Adds a seat's doubt and, at the last call, their letting go. */
void offer_doubt(Offers *offers, const Prompt *prompt);

/* The offer at a hotspot, or NULL. */
const Offer *offers_find(const Offers *offers, HotspotId hotspot);

#endif
