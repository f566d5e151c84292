/* A player's whole score, as far as a viewer can tell it. */
#ifndef ENGINE_ODDS_STANDING_H
#define ENGINE_ODDS_STANDING_H

#include "engine/rules/view.h"

typedef struct {
    Score known;       /* without the safes that the viewer has not seen */
    int unseen;        /* how many of those the player holds */
    int unseen_tenths; /* what they are worth on average, with any marks that would be true */
    int total;         /* the two together, rounded; exact if none is unseen */
    int part_count;    /* how many lines of `known` this game is scored on */
} RunningScore;

RunningScore standing_of(const View *view, const Deck *deck, Seat seat);

/* Whether a seat is ahead of all the others. Unless unseen safes are to be estimated, nobody is
 * ahead of a player who holds one. */
bool standing_leads(const View *view, const Deck *deck, Seat seat, bool estimate);

#endif
