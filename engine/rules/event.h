/* An Event is one thing that happened. Every piece on the Table moves by way of one. */
#ifndef ENGINE_RULES_EVENT_H
#define ENGINE_RULES_EVENT_H

#include "engine/rules/table.h"

/* Each kind lists the fields it uses; the rest are 0. Those in [brackets] are secrets.
 * No viewer gets a kind or a field until event_fields.c declares it. */
typedef enum {
    EVENT_DAY_STARTED,   /* amount: the day; seat: its first player */
    EVENT_TURN_STARTED,  /* seat */
    EVENT_LAST_CALL,     /* seat: whose turn; only if somebody can still doubt */
    EVENT_TURN_ENDED,    /* seat */
    EVENT_SHOWDOWN,      /* the day's last turn is over */
    EVENT_DAY_ENDED,     /* seat: who chooses the next first player */
    EVENT_CARD_DRAWN,    /* seat, [card] */
    EVENT_CARD_BURIED,   /* seat, [card]: from the hand to under the deck */
    EVENT_CARD_PLAYED,   /* seat, slot, [card]; amount: 1 if it comes with a tell */
    EVENT_CARD_SEEN,     /* seat looks at rival's slot, [card], [rule]: which excuses it */
    EVENT_CARD_REVEALED, /* seat, slot, card, rule: turned up early by an ability */
    EVENT_VERDICT,       /* seat, slot, card, rule: at the showdown; see event_shows_honest() */
    EVENT_CARDS_CLEARED, /* seat: the played cards go under the deck */
    EVENT_DOUBTED,       /* seat's henchman goes onto rival's slot */
    EVENT_LET_GO,        /* seat */
    EVENT_DOUBT_WON,     /* seat's henchman comes home from rival's slot */
    EVENT_DOUBT_LOST,    /* seat's henchman goes to jail from rival's slot */
    EVENT_DOUBT_DROPPED, /* seat's henchman is sent home from rival's slot, with no verdict */
    EVENT_JAILED,        /* one of seat's free henchmen goes to jail */
    EVENT_FREED,         /* one of seat's henchmen leaves jail */
    EVENT_MONEY,         /* seat gains amount (or pays, if negative); rival: NONE for the bank */
    EVENT_REPUTATION,    /* seat, amount: the steps really moved, never 0 */
    EVENT_TECH,          /* seat, amount */
    EVENT_ICONS,         /* seat, space, scoundrel, amount: tech icons put on it */
    EVENT_ABILITY,       /* seat, space (or SOURCE_LEADER), slot, scoundrel */
    EVENT_COPIED,        /* seat, space: the copier; scoundrel: whose job it copies */
    EVENT_SWITCHED_ON,   /* seat, space */
    EVENT_SAFE_SEEN,    /* seat, safe, [piece], [rule]: its sheet; amount: 1 if it is new to them */
    EVENT_SAFE_SHOWN,   /* seat, safe, piece, rule: opened for everybody by an ability */
    EVENT_MARK_PLACED,  /* seat, safe, mark */
    EVENT_MARK_REMOVED, /* seat, safe, mark: by seat, or wiped off by the active player */
    EVENT_SAFE_STOLEN,  /* seat, safe, space: where in town it stood */
    EVENT_SAFE_PUT_BACK,   /* seat, safe, space */
    EVENT_SAFES_SWAPPED,   /* seat, space, other_space: in town */
    EVENT_SCOUNDREL_MADE,  /* scoundrel, space; any to the left of the gap first move right */
    EVENT_RUN_OUT,         /* seat, scoundrel: from saloon space to the discard pile */
    EVENT_HIRED,           /* seat, scoundrel: from other_space (or TOP_DISCARD) to crew space */
    EVENT_DISMISSED,       /* seat, scoundrel: from crew space to the discard pile */
    EVENT_CREW_SWAPPED,    /* seat, space, other_space */
    EVENT_RESHUFFLED,      /* the discard pile becomes the new trait and job piles */
    EVENT_SHERIFF,         /* seat walks in */
    EVENT_SOLD,            /* seat; this and the next two announce the events that follow */
    EVENT_BAILED,          /* seat, amount: how many */
    EVENT_BRIBED,          /* seat */
    EVENT_SAFE_OPENED,     /* seat, safe, piece, rule: at scoring */
    EVENT_SCORED,          /* seat, part, amount */
    EVENT_GAME_OVER,       /* seat: the winner */
    EVENT_SHEET_ADDED,     /* rule: it is in the game, on some safe */
    EVENT_HEADLINE,        /* rule; amount: the day that it is for */
    EVENT_TALENTS_OFFERED, /* seat: who is to choose */
    EVENT_TALENT_CHOSEN,   /* seat, rule */
    EVENT_RULE_FIRED,      /* seat, rule; amount: which clause, whose steps follow */
    EVENT_SHEET_SPRUNG,    /* seat, safe, rule: its steps follow */
    EVENT_HIDDEN,          /* never emitted: what a viewer gets for an undeclared kind */
    EVENT_KIND_COUNT
} EventKind;

typedef enum {
    SCORE_SAFES,
    SCORE_MARKS,
    SCORE_REPUTATION,
    SCORE_ICONS,
    SCORE_EARNED,
    SCORE_PART_COUNT
} ScorePart;

/* The rules' four lines of scoring. A deck of version 1 has a fifth. */
static inline int score_part_count(const Deck *deck)
{
    return deck->version == 1 ? SCORE_PART_COUNT : SCORE_EARNED;
}

typedef struct {
    uint8_t kind;       /* EventKind */
    SeatSet private_to; /* who may know the secrets; if 0, nobody may */
    Seat seat;
    Seat rival;
    Slot slot;
    Card card;
    SafeId safe;
    Piece piece;
    Mark mark;
    uint8_t space;
    uint8_t other_space;
    union {
        uint8_t part; /* ScorePart */
        RuleId rule;
    };
    Scoundrel scoundrel;
    int16_t amount;
} Event;

/* More than the longest chain of abilities, a showdown and the scoring put together. */
enum { MAX_EVENTS = 768 };

/* What one move did, in order, secrets and all. */
typedef struct {
    int count;
    Event events[MAX_EVENTS];
} EventLog;

/* The event as a seat, or SEAT_ROOM, witnesses it: a secret that is not theirs reads NONE, or -1
 * if it is an amount. */
Event event_seen_by(Event event, Seat viewer);

/* Whether the viewer witnesses all of it. */
bool event_is_known_to(const Event *event, Seat viewer);

/* For a card that is turned up: it matches its slot, or else `rule` excuses it. */
static inline bool event_shows_honest(const Event *event)
{
    return event->card == event->slot || event->rule != NO_RULE;
}

/* Whether the event showed anybody something that they did not know. Undo stops there. */
bool event_reveals(const Event *event);

/* Moves the pieces as the event says. This steps everything on the Table except `phase`,
 * `decision` and the bookkeeping of abilities in `turn`. */
void table_apply_event(Table *table, const Event *event);

#endif
