/* A player's whole score, as far as a viewer can tell it. */
#ifndef ENGINE_ODDS_STANDING_H
#define ENGINE_ODDS_STANDING_H

#include "engine/rules/view.h"

typedef struct {
    Score known;       /* without the safes that the viewer has not seen */
    int unseen;        /* how many of those the player holds */
    int unseen_tenths; /* what they are worth on average, with any marks that would be true */
    int total;         /* the two together, rounded; exact if none is unseen */
    int least, most;   /* that the total could be, in the classic game */
    int part_count;    /* how many lines of `known` this game is scored on */
    int marks_tenths;  /* the marks' share of `unseen_tenths` */
} RunningScore;

RunningScore standing_of(const View *view, const Deck *deck, Seat seat);

/* The seats with the most, or none if all are level. Unless unseen safes are to be estimated,
 * nobody is ahead of a player who holds one, or level with them. */
SeatSet standing_front(const View *view, const Deck *deck, bool estimate);

/* Whether a seat is ahead of every rival, whatever the unseen safes hold. */
bool standing_is_sure(const View *view, const Deck *deck, Seat seat);

/* Whether a seat is in front alone. */
bool standing_leads(const View *view, const Deck *deck, Seat seat, bool estimate);

/* What has moved a score between two Views of one viewer. */
typedef enum {
    CAUSE_SAFES,
    CAUSE_GUESS, /* what the viewer has learned of a rival's safes */
    CAUSE_MARKS,
    CAUSE_REPUTATION,
    CAUSE_CREW,
    CAUSE_COUNT
} Cause;

typedef struct {
    int by[CAUSE_COUNT];
    int total;
} ScoreChange;

ScoreChange standing_change(const View *then, const View *now, const Deck *deck, Seat seat,
                            bool estimate);

typedef enum { TIE_NONE, TIE_ON_MONEY, TIE_ON_TURN } TieBreak;

typedef struct {
    int place;    /* from 1 */
    TieBreak tie; /* the last that was needed to part the seat from a rival */
} Placing;

/* In a finished game. */
Placing final_placing(const Table *table, Seat seat);

#endif
