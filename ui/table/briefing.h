/* What the table tells its viewer beyond where the pieces lie. It is too much work for every
 * frame, so it is kept, and brought up to date as Events are shown. */
#ifndef UI_TABLE_BRIEFING_H
#define UI_TABLE_BRIEFING_H

#include "engine/odds/evidence.h"
#include "engine/odds/standing.h"
#include "engine/prompt/payout.h"
#include "engine/story/turn_so_far.h"
#include "ui/log/game_log.h"

typedef struct {
    TurnSoFar turn;
    Slot slot;
} PastTurn;

typedef struct {
    RunningScore standings[MAX_PLAYERS];
    ScoreChange changes[MAX_PLAYERS]; /* since each seat's last card, or the showdown's start */
    SeatSet front;                    /* who have the most tech */
    bool is_sure;                     /* one of them does, whatever the unseen safes hold */
    View view;                        /* this and the rest are what it was counted from */
    int event_count;
    bool estimate;
} Scoreboard;

typedef struct {
    Seat viewer;
    GameLog log; /* which counts the Events observed */
    CardWatch watches[MAX_PLAYERS];
    TurnSoFar turn;
    Seat chooser;      /* of today's first player; NONE on the first day */
    bool chose_on_tie; /* a rival had as much reputation */
    Scoreboard scores;
    PastTurn past[MAX_PLAYERS - 1]; /* today's latest, oldest first: one for each rival at most */
    int past_count;
    uint8_t claimed_yesterday[MAX_PLAYERS]; /* bit(slot) */
    View view;                              /* after the Events observed */
    View at_card[MAX_PLAYERS]; /* each seat's last, or dawn: to tell what has moved its score */
    Payout payouts[MAX_PLAYERS][LAST_SLOT + 1];
    Table priced; /* the table that those are for */
} Briefing;

/* Starts a zeroed briefing, or starts one over, for the viewer of the table as it lay before the
 * deal. The payouts stay until they are priced again. */
void briefing_start(Briefing *briefing, const View *before_deal, const Deck *deck);
void briefing_free(Briefing *briefing);

/* Call with each Event in order, as the viewer sees it. */
void briefing_observe(Briefing *briefing, const Event *event);

/* Brings the scores up to date. `estimate` is the aid for safes. */
void briefing_score(Briefing *briefing, const View *view, const Deck *deck, bool estimate);

/* Call between moves, when the table is one that the rules could go on from. */
void briefing_price(Briefing *briefing, const View *view, const Deck *deck);

#endif
