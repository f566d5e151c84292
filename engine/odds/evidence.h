/* What a viewer has to go on when deciding whether to doubt a card. */
#ifndef ENGINE_ODDS_EVIDENCE_H
#define ENGINE_ODDS_EVIDENCE_H

#include "engine/odds/card_count.h"
#include "engine/rules/view.h"

/* The cards of one player that the viewer has seen played in this game, oldest first. */
typedef struct {
    int count;
    struct {
        uint8_t day;
        Slot slot;
        Card card;
        bool honest;
    } plays[MAX_DAYS * TURNS_PER_DAY];
} ShownPlays;

/* All that the viewer has noticed of one player's poker cards. */
typedef struct {
    CardCount count;
    CardOdds odds; /* read them through card_watch_odds() */
    bool odds_are_current;
    ShownPlays shown;
    uint8_t day;
    uint8_t swap_day; /* when they last swapped a card with their deck; 0 for never */
} CardWatch;

void card_watch_start(CardWatch *watch, Seat owner);

/* Call with every event of the game, in order, as event_seen_by() gives it to the viewer. */
void card_watch_observe(CardWatch *watch, const Event *event);

/* Counted again only after an event that changes them. */
const CardOdds *card_watch_odds(CardWatch *watch);

/* The chief reason for the chance that a player was dealt the card they claim. */
typedef enum {
    REASON_NOTHING_SEEN,     /* four of the seven cards are dealt each day */
    REASON_SEEN_HERE,        /* the viewer has seen this very card */
    REASON_SEEN_ELSEWHERE,   /* the claimed card lies in another of today's slots */
    REASON_SWAPPED,          /* a swap with the deck has blurred the cycle */
    REASON_PLAYED_YESTERDAY, /* and only one of yesterday's four comes back */
    REASON_OTHER_CAME_BACK,  /* likewise, and that one is known to be another */
    REASON_SAT_OUT,          /* it was not in yesterday's hand, so it is in today's */
    REASON_DUE_BACK,         /* played the day before yesterday, it has probably sat out since */
    REASON_OTHERS_YESTERDAY, /* others were seen yesterday, so it more likely sat out */
    REASON_EXCUSED,     /* another card is honest here too, which matters more than the count */
    REASON_OTHERS_SEEN, /* any other shift, from the cards seen */
} Reason;

/* What talents and headlines would add to one outcome of a doubt. */
typedef struct {
    int count;
    RuleId rules[3];       /* the claimant's talent, the doubter's, and today's headline */
    int money, reputation; /* to the doubter; what is taken counts in full */
    int freed, jailed;     /* of the doubter's henchmen */
} RuleStakes;

typedef struct {
    int gain;            /* tech for the doubter if it is a bluff; 0 at the top of the track */
    int steps;           /* of reputation, that make up that gain */
    int bounty;          /* and money */
    int loss;            /* tech that this doubt would cost a bluffer */
    bool doubted_before; /* a bluff costs its owner only once, so `loss` is 0 */
    bool jail_matters;   /* false on the last day, when the game ends with the showdown */
    bool last_henchman;  /* the doubter has no other to send */
    Scoundrel in_need;   /* one of the doubter's crew who would miss him, or NO_SCOUNDREL */
    Scoundrel fed; /* one of the claimant's who may yet profit from a doubt, or NO_SCOUNDREL */
    RuleStakes if_right, if_wrong;
} Stakes;

typedef struct {
    Seat owner;
    Slot slot;
    Card card;    /* NONE unless the viewer has seen it */
    bool honest;  /* if it has been seen */
    Card excused; /* one that a rule makes honest in this slot as well, or NONE */
    int percent;  /* that they hold the claimed card today; 0 and 100 are certain */
    Reason reason;
    ShownPlays shown;
    Stakes stakes;
} Evidence;

/* On the card that is down this turn, from its owner's watch. With NONE for `doubter`, the
 * stakes are those of somebody in the middle of the track. */
Evidence evidence_weigh(CardWatch *watch, const View *view, const Deck *deck, Seat doubter);

#endif
